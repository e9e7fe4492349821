//! Dice Duel and Dudo in the one shape that the guest's page draws.

use engine::dice::{Face, Hand};
use engine::pair::Side;
use engine::seat::Seat;
use liars::dudo::{self, Call, Cup, Dudo};
use liars::duel::{self, Duel};
use serde_json::json;

use super::sight::{Bidding, Felt, Reveal, Served};

impl Served for Duel {
    fn read_move(notation: &str) -> Option<duel::Step> {
        match notation {
            "challenge" => Some(duel::Step::Challenge),
            bid => bid.parse().ok().map(duel::Step::Bid),
        }
    }

    fn write_move(step: &duel::Step) -> Option<String> {
        match step {
            duel::Step::Bid(bid) => Some(bid.to_string()),
            duel::Step::Challenge => Some("challenge".to_owned()),
            duel::Step::Roll(_) | duel::Step::Resign(_) => None,
        }
    }

    fn felt(view: &duel::View, seat: Option<Seat>) -> Felt {
        let faces = |hand: Option<Hand>| hand.map(|hand| hand.0.to_vec()).unwrap_or_default();
        let bidding = |round: &duel::Round| Bidding {
            number: view.rounds.len(),
            wild: false,
            palifico: false,
            bids: (0..).zip(&round.bids).map(|(at, bid)| (round.mover(at).into(), bid.to_string())).collect(),
        };
        let reveal = |(index, round): (usize, &duel::Round)| {
            round.outcome.map(|outcome| Reveal {
                round: index + 1,
                wild: false,
                hands: round.hands.0.map(faces).into(),
                bid: outcome.bid.to_string(),
                bidder: outcome.bidder.into(),
                is_exact: false,
                caller: outcome.bidder.other().into(),
                count: outcome.count,
                is_caller_right: !outcome.bid_holds(),
                change: Side::BOTH.map(|side| (side == outcome.winner()).into()).into(),
            })
        };
        Felt {
            options: json!(view.options),
            hand: faces(view.round().zip(seat).and_then(|(round, seat)| round.hands[Side::of(seat)])),
            dice: vec![Hand::SIZE as u8; Side::BOTH.len()],
            resigned: view.resigned.map(Seat::from).into_iter().collect(),
            round: view.round().map(bidding),
            reveal: view.rounds.iter().enumerate().rev().find_map(reveal),
        }
    }
}

impl Served for Dudo {
    fn read_move(notation: &str) -> Option<dudo::Step> {
        match notation {
            "challenge" => Some(dudo::Step::Challenge),
            "exact" => Some(dudo::Step::Exact),
            bid => bid.parse().ok().map(dudo::Step::Bid),
        }
    }

    fn write_move(step: &dudo::Step) -> Option<String> {
        match step {
            dudo::Step::Bid(bid) => Some(bid.to_string()),
            dudo::Step::Challenge => Some("challenge".to_owned()),
            dudo::Step::Exact => Some("exact".to_owned()),
            dudo::Step::Roll(_) | dudo::Step::Resign(_) => None,
        }
    }

    fn felt(view: &dudo::View, seat: Option<Seat>) -> Felt {
        let faces = |cup: Option<Cup>| cup.map(Vec::<Face>::from).unwrap_or_default();
        let bidding = |round: &dudo::Round| Bidding {
            number: view.rounds.len(),
            wild: round.terms.has_wild_ones(),
            palifico: round.terms.palifico,
            bids: round.bidding().map(|(seat, bid)| (seat, bid.to_string())).collect(),
        };
        let reveal = |(index, round): (usize, &dudo::Round)| {
            let after = round.dice_after(view.options.dice);
            round.showdown().map(|showdown| Reveal {
                round: index + 1,
                wild: round.terms.has_wild_ones(),
                hands: round.hands.iter().copied().map(faces).collect(),
                bid: showdown.bid.to_string(),
                bidder: showdown.bidder,
                is_exact: showdown.call == Call::Exact,
                caller: showdown.caller,
                count: showdown.count,
                is_caller_right: showdown.is_caller_right(),
                change: after.seats().map(|at| i16::from(after[at]) - i16::from(round.dice[at])).collect(),
            })
        };
        let mut latest_first = view.rounds.iter().enumerate().rev();
        Felt {
            options: json!(view.options),
            hand: faces(view.round().zip(seat).and_then(|(round, seat)| round.hands[seat])),
            dice: view.dice.to_vec(),
            resigned: view.resignations.iter().map(|left| left.seat).collect(),
            round: view.round().map(bidding),
            reveal: latest_first.find(|(_, round)| round.ending.is_some()).and_then(reveal),
        }
    }
}
