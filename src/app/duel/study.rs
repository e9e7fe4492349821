//! Dice Duel's coach, as the felt and the analysis board ask it.

use engine::dice::{Face, Hand};
use engine::game::Game;
use engine::pair::{Pair, Side};
use engine::player::{Computer, Level, Player};
use engine::random::Random;
use engine::seat::Seat;
use liars::bidding::{self, Round};
use liars::duel::coach::Analysis;
use liars::duel::opponents::Policy;
use liars::duel::{Bid, Duel, Move, Options, Step, hands};
use rand::seq::IndexedRandom;

use crate::app::felt::{Holdings, Rated, Study};

/// The weight of a bid that sound play never makes with a hand, so that some hand fits any line.
const STRAY: f64 = 1e-3;

fn bids_of(round: &Round) -> Option<Vec<Bid>> {
    round.bids.iter().map(|bid| Bid::new(bid.quantity, bid.face)).collect()
}

fn hand_of(round: &Round, seat: Seat) -> Option<Hand> {
    round.hands[seat]?.to_vec().try_into().ok()
}

/// Against the very computer that sits opposite, or else against sound play.
pub fn of(round: &Round, players: &[Player]) -> Option<Analysis> {
    let (hand, bids) = (hand_of(round, round.to_move())?, bids_of(round)?);
    let computer = players.get(Side::of(round.to_move()).other().index())?.computer;
    computer.and_then(|it| Analysis::facing(it, hand, &bids)).or_else(|| Some(Analysis::new(hand, &bids)))
}

/// The first seat opens, as in any duel's first round.
pub fn deal(round: &Round, random: &mut Random) -> Option<Duel> {
    let (bids, sound) = (bids_of(round)?, Computer { level: Level::Hard, bluff: None });
    let mut hand = |side: Side| {
        hand_of(round, round.mover(side.index())).or_else(|| {
            let own_turns = (side.index()..bids.len()).step_by(2);
            let policies: Vec<_> =
                own_turns.map(|turn| (Policy::new(sound, &bids[..turn]), Move::Bid(bids[turn]))).collect();
            let fit = |sorted: &hands::SortedHand| {
                let moves = |policy: &Policy| policy.moves(hands::index_of(sorted.hand));
                let chance = |(policy, made): &(Policy, Move)| {
                    STRAY + moves(policy).iter().find(|it| it.0 == *made).map_or(0.0, |it| it.1)
                };
                sorted.chance * policies.iter().map(chance).product::<f64>()
            };
            Some(hands::all().choose_weighted(random, fit).ok()?.hand)
        })
    };
    let (mut game, roll) = (Duel::new(Options::default()), Pair([hand(Side::First)?, hand(Side::Second)?]));
    std::iter::once(Step::Roll(roll))
        .chain(bids.into_iter().map(Step::Bid))
        .try_for_each(|step| game.play(&step))
        .ok()?;
    Some(game)
}

impl Study for Analysis {
    fn moves(&self) -> Vec<Rated> {
        let moves = self.moves.iter();
        moves
            .map(|it| Rated {
                action: it.action.into(),
                chance: it.chance,
                chance_text: it.chance_text(),
                sound: it.sound,
            })
            .collect()
    }

    fn hint(&self) -> bidding::Move {
        self.hint.action.into()
    }

    fn hint_sentence(&self) -> String {
        self.hint_sentence()
    }

    fn reason_for(&self, action: bidding::Move) -> String {
        Move::from_common(action)
            .and_then(|action| self.judge(action))
            .map(|verdict| verdict.reason().text())
            .unwrap_or_default()
    }

    fn basis(&self) -> String {
        self.basis()
    }

    fn odds_sentence(&self) -> Option<String> {
        self.odds.map(|odds| odds.sentence())
    }

    fn warning(&self, action: bidding::Move) -> Option<String> {
        self.warning(Move::from_common(action)?)
    }

    fn holdings(&self) -> Holdings {
        let holdings = self.holdings();
        Holdings { expected: Face::ALL.map(|face| holdings.expected(face)), sentence: holdings.sentence() }
    }

    fn replies(&self, bid: bidding::Bid) -> Vec<(bidding::Move, f64)> {
        let replies = Bid::new(bid.quantity, bid.face).into_iter().flat_map(|bid| self.replies(bid));
        replies.map(|(reply, share)| (reply.into(), share)).collect()
    }
}
