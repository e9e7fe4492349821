//! A round as one viewer knows it, and what it costs.

use engine::dice::Face;
use engine::seat::{BySeat, Seat};
use serde::Serialize;

use super::bid::{Bid, Move};
use super::bystander::Bystander;
use super::cup::Cup;
use super::house::Rules;
use super::options::{Cost, Exact, ExactBy};
use super::position::{LivesLost, Position, round_the_table};
use super::terms::Terms;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Round {
    pub opener: Seat,
    pub rules: Rules,
    /// As they stand after the latest bid.
    pub terms: Terms,
    pub lives_lost: LivesLost,
    /// How many dice each seat rolled.
    pub dice: BySeat<u8>,
    /// `None` where the viewer may not know.
    pub hands: BySeat<Option<Cup>>,
    pub bids: Vec<Bid>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Showdown(Showdown),
    /// By a resignation. The cups stay down.
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Challenge,
    Exact,
}

/// The caller need not be the player after the bidder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Showdown {
    pub call: Call,
    pub caller: Seat,
    pub bid: Bid,
    pub bidder: Seat,
    /// How many dice count towards the bid.
    pub count: u8,
}

impl Showdown {
    pub fn bid_holds(self) -> bool {
        self.count >= self.bid.quantity
    }

    pub fn is_caller_right(self) -> bool {
        match self.call {
            Call::Challenge => !self.bid_holds(),
            Call::Exact => self.count == self.bid.quantity,
        }
    }

    /// Of a challenge. A call of exact counts as its caller's.
    pub fn loser(self) -> Seat {
        if self.call == Call::Challenge && self.is_caller_right() { self.bidder } else { self.caller }
    }

    pub fn winner(self) -> Seat {
        if self.is_caller_right() { self.caller } else { self.bidder }
    }

    /// Whether `seat` comes out of it unharmed. This is what the coach gives chances of.
    pub fn spares(self, rules: Rules, seat: Seat, has: u8) -> bool {
        match rules.cost {
            Cost::Point(_) | Cost::Shed => self.loser() != seat,
            _ => self.change(rules, seat, has) >= 0,
        }
    }

    /// What it does to the score of `seat`, who `has` so many lives, or else dice.
    pub fn change(self, rules: Rules, seat: Seat, has: u8) -> i8 {
        let (is_loser, miss) = (seat == self.loser(), self.count.abs_diff(self.bid.quantity));
        let loss = match (rules.cost, self.call, self.is_caller_right()) {
            (Cost::Point(_), ..) => return (seat == self.winner()).into(),
            (_, Call::Exact, true) if rules.exact == Exact::Regain => {
                return (seat == self.caller && has < rules.full_stake()).into();
            }
            (_, Call::Exact, true) => (seat != self.caller).into(),
            (Cost::Difference, Call::Challenge, _) if miss == 0 => (seat != self.bidder).into(),
            (Cost::Difference, Call::Challenge, _) => miss * u8::from(is_loser),
            (Cost::Shed, ..) => (!is_loser).into(),
            _ => u8::from(is_loser),
        };
        -(loss.min(has) as i8)
    }
}

impl Round {
    /// As the mover of `position` knows it.
    pub fn of(position: &Position) -> Self {
        let &Position { rules, ref dice, lives_lost, opener, hand, ref bids, .. } = position;
        let hands = dice.seats().map(|seat| (seat == position.to_move()).then_some(hand)).collect();
        Self {
            opener,
            rules,
            terms: position.terms(),
            lives_lost,
            dice: dice.clone(),
            hands,
            bids: bids.clone(),
            ending: None,
        }
    }

    pub fn standing_bid(&self) -> Option<Bid> {
        self.bids.last().copied()
    }

    /// Whose turn it is after so many `bids`.
    pub fn mover(&self, bids: usize) -> Seat {
        round_the_table(&self.dice, self.opener).nth(bids).unwrap_or(self.opener)
    }

    pub fn to_move(&self) -> Seat {
        self.mover(self.bids.len())
    }

    /// Each bid with its bidder.
    pub fn bidding(&self) -> impl Iterator<Item = (Seat, Bid)> {
        round_the_table(&self.dice, self.opener).zip(self.bids.iter().copied())
    }

    /// The bids and then the call, each with its maker.
    pub fn moves(&self) -> impl Iterator<Item = (Seat, Move)> {
        let call =
            |it: Showdown| (it.caller, if it.call == Call::Exact { Move::Exact } else { Move::Challenge });
        self.bidding().map(|(seat, bid)| (seat, Move::Bid(bid))).chain(self.showdown().map(call))
    }

    pub fn showdown(&self) -> Option<Showdown> {
        if let Some(Ending::Showdown(showdown)) = self.ending { Some(showdown) } else { None }
    }

    /// Every hand, if the viewer knows them all.
    pub fn open_hands(&self) -> Option<BySeat<Cup>> {
        self.hands.iter().copied().collect()
    }

    /// How many of all the dice count towards `face`, if the viewer can tell.
    pub fn count(&self, face: Face) -> Option<u8> {
        self.hands.iter().map(|hand| hand.map(|hand| self.terms.count(hand, face))).sum()
    }

    /// As they stood after so many `bids`.
    pub fn terms_after(&self, bids: usize) -> Terms {
        self.rules.terms(&self.dice, self.terms.palifico).after(&self.bids[..bids.min(self.bids.len())])
    }

    /// What a challenge of bid number `index`, from 0, would have counted, if the viewer can tell.
    pub fn count_for(&self, index: usize) -> Option<u8> {
        let (terms, face) = (self.terms_after(index + 1), self.bids.get(index)?.face);
        self.hands.iter().map(|hand| hand.map(|hand| terms.count(hand, face))).sum()
    }

    /// What the player to move after so many `bids` knew, if the viewer knows it too.
    pub fn position(&self, bids: usize) -> Option<Position> {
        self.as_known_by(self.mover(bids), bids)
    }

    fn as_known_by(&self, seat: Seat, bids: usize) -> Option<Position> {
        Some(Position {
            rules: self.rules,
            dice: self.dice.clone(),
            lives_lost: self.lives_lost,
            opener: self.opener,
            palifico: self.terms.palifico,
            hand: self.hands[seat]?,
            bids: self.bids.get(..bids)?.to_vec(),
        })
    }

    /// Whether `seat` may call exact out of turn on the latest bid, or could have.
    pub fn may_cut_in(&self, seat: Seat) -> bool {
        self.rules.exact_by == ExactBy::Anyone
            && self.terms.check(self.standing_bid(), Move::Exact).is_ok()
            && self.dice.get(seat.index()).is_some_and(|&dice| dice > 0)
            && ![self.mover(self.bids.len() - 1), self.to_move()].contains(&seat)
    }

    /// What such a seat knows, if the viewer knows it too.
    pub fn bystander(&self, seat: Seat) -> Option<Bystander> {
        self.may_cut_in(seat)
            .then(|| Some(Bystander { seat, position: self.as_known_by(seat, self.bids.len())? }))?
    }

    /// What each seat has to lose: its lives, or else its dice.
    pub fn stakes(&self) -> BySeat<u8> {
        self.rules.stakes(&self.dice, self.lives_lost)
    }

    /// What the showdown does to the score of `seat`, which is its points, its lives or its dice.
    pub fn change(&self, seat: Seat) -> i8 {
        self.showdown().map_or(0, |showdown| showdown.change(self.rules, seat, self.stakes()[seat]))
    }

    pub fn is_survived_by(&self, seat: Seat) -> bool {
        self.showdown().is_none_or(|showdown| showdown.spares(self.rules, seat, self.stakes()[seat]))
    }

    /// Each seat's lives, or else its dice, once the showdown is settled.
    pub fn stakes_after(&self) -> BySeat<u8> {
        let (stakes, is_duel) = (self.stakes(), self.rules.is_duel());
        stakes
            .seats()
            .map(|seat| stakes[seat].saturating_add_signed(if is_duel { 0 } else { self.change(seat) }))
            .collect()
    }

    /// Each seat's dice once the showdown is settled.
    pub fn dice_after(&self) -> BySeat<u8> {
        let dice = |&left: &u8| if self.rules.has_lives() && left > 0 { self.rules.dice } else { left };
        self.stakes_after().iter().map(dice).collect()
    }
}
