//! A round as one viewer knows it, and what it costs.

use engine::dice::Face;
use engine::seat::{BySeat, Seat};
use serde::Serialize;

use super::bid::{Bid, Move};
use super::cup::Cup;
use super::house::{Cost, Rules};
use super::position::{Position, round_the_table};
use super::terms::{Exact, Terms};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Round {
    pub opener: Seat,
    /// The match's, from which the round's own `terms` follow.
    pub rules: Rules,
    pub terms: Terms,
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
}

impl Round {
    /// As the mover of `position` knows it.
    pub fn of(position: &Position) -> Self {
        let &Position { rules, ref dice, opener, hand, ref bids, .. } = position;
        let hands = dice.seats().map(|seat| (seat == position.to_move()).then_some(hand)).collect();
        Self {
            opener,
            rules,
            terms: position.terms(),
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

    /// What the player to move after so many `bids` knew, if the viewer knows it too.
    pub fn position(&self, bids: usize) -> Option<Position> {
        Some(Position {
            rules: self.rules,
            dice: self.dice.clone(),
            opener: self.opener,
            palifico: self.terms.palifico,
            hand: self.hands[self.mover(bids)]?,
            bids: self.bids.get(..bids)?.to_vec(),
        })
    }

    /// What the showdown does to the score of `seat`, which is its points or its dice.
    pub fn change(&self, seat: Seat) -> i8 {
        let Some(showdown) = self.showdown() else { return 0 };
        let is_caller = seat == showdown.caller;
        match (self.rules.cost, showdown.call, showdown.is_caller_right()) {
            (Cost::Point(_), ..) => (seat == showdown.winner()).into(),
            (Cost::Die, Call::Exact, true) if self.terms.exact == Exact::Regain => {
                (is_caller && self.dice[seat] < self.rules.dice).into()
            }
            (Cost::Die, Call::Exact, true) => -i8::from(!is_caller && self.dice[seat] > 0),
            (Cost::Die, ..) => -i8::from(seat == showdown.loser()),
        }
    }

    /// Whether `seat` came out of the showdown unharmed. This is what the coach gives chances of.
    pub fn is_survived_by(&self, seat: Seat) -> bool {
        self.change(seat) >= self.rules.is_duel().into()
    }

    /// Each seat's dice once the showdown is settled.
    pub fn dice_after(&self) -> BySeat<u8> {
        let change = |seat| if self.rules.cost == Cost::Die { self.change(seat) } else { 0 };
        self.dice.seats().map(|seat| self.dice[seat].saturating_add_signed(change(seat))).collect()
    }
}
