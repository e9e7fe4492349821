//! A round as one viewer knows it.

use engine::dice::Face;
use engine::seat::{BySeat, Seat};
use serde::Serialize;

use super::{Bid, Cup, Options, Terms};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Round {
    pub opener: Seat,
    /// The match's, from which the round's own `terms` follow.
    pub options: Options,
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

    /// Who opens the next round, if they are still in: a challenge's loser, or the caller of exact.
    pub fn opener(self) -> Seat {
        if self.call == Call::Challenge && self.is_caller_right() { self.bidder } else { self.caller }
    }
}

/// The seats with dice in the order of play, from `seat` or the next after it, round and round.
pub fn round_the_table(dice: &[u8], seat: Seat) -> impl Iterator<Item = Seat> + use<> {
    let mut order: Vec<Seat> = Seat::among(dice.len()).filter(|seat| dice[seat.index()] > 0).collect();
    let before = order.iter().filter(|&&other| other < seat).count();
    order.rotate_left(before);
    order.into_iter().cycle()
}

impl Round {
    pub fn standing_bid(&self) -> Option<Bid> {
        self.bids.last().copied()
    }

    /// Who makes the round's move number `index`, from 0.
    pub fn mover(&self, index: usize) -> Seat {
        round_the_table(&self.dice, self.opener).nth(index).unwrap_or(self.opener)
    }

    pub fn to_move(&self) -> Seat {
        self.mover(self.bids.len())
    }

    /// Each bid with its bidder.
    pub fn bidding(&self) -> impl Iterator<Item = (Seat, Bid)> {
        round_the_table(&self.dice, self.opener).zip(self.bids.iter().copied())
    }

    pub fn showdown(&self) -> Option<Showdown> {
        if let Some(Ending::Showdown(showdown)) = self.ending { Some(showdown) } else { None }
    }

    /// How many of all the dice count towards `face`, if the viewer can tell.
    pub fn count(&self, face: Face) -> Option<u8> {
        self.hands.iter().map(|hand| hand.map(|hand| self.terms.count(hand, face))).sum()
    }
}
