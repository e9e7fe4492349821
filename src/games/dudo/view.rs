//! A match as one viewer knows it, and all that follows from that knowledge.

use rpds::VectorSync;
use serde::Serialize;

use super::{Bid, Cup, Exact, Options, Position, Terms};
use crate::engine::dice::Face;
use crate::engine::game::Turn;
use crate::engine::seat::{BySeat, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub options: Options,
    /// Each seat's number of dice now.
    pub dice: BySeat<u8>,
    pub ranks: BySeat<Option<u8>>,
    pub rounds: VectorSync<Round>,
    /// Who opens the next round, and whether it is palifico. Of no meaning while a round is in play.
    pub next: (Seat, bool),
    pub resignations: Vec<Resignation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Resignation {
    pub seat: Seat,
    /// How many rounds had started.
    pub round: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Round {
    pub opener: Seat,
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

    /// Each seat's dice once the showdown is settled. Nobody holds more than `most`.
    pub fn dice_after(&self, most: u8) -> BySeat<u8> {
        let mut dice = self.dice.clone();
        let Some(showdown) = self.showdown() else { return dice };
        let caller = showdown.caller;
        match (showdown.call, showdown.is_caller_right()) {
            (_, false) => dice[caller] -= 1,
            (Call::Challenge, true) => dice[showdown.bidder] -= 1,
            (Call::Exact, true) if self.terms.exact == Exact::Regain => {
                dice[caller] = most.min(dice[caller] + 1)
            }
            (Call::Exact, true) => {
                dice.seats()
                    .filter(|&seat| seat != caller)
                    .for_each(|seat| dice[seat] = dice[seat].saturating_sub(1));
            }
        }
        dice
    }
}

impl View {
    /// The latest round, also once it is over.
    pub fn round(&self) -> Option<&Round> {
        self.rounds.last()
    }

    pub fn still_in(&self) -> usize {
        self.dice.iter().filter(|&&dice| dice > 0).count()
    }

    pub fn winner(&self) -> Option<Seat> {
        self.ranks.seats().find(|&seat| self.ranks[seat] == Some(1))
    }

    pub fn turn(&self) -> Turn {
        match self.round() {
            _ if self.winner().is_some() => Turn::Over,
            Some(round) if round.ending.is_none() => Turn::Seat(round.to_move()),
            _ => Turn::Chance,
        }
    }

    /// What the player to move knows, if the viewer knows it too.
    pub fn position(&self) -> Option<Position> {
        let (Turn::Seat(seat), Some(round)) = (self.turn(), self.round()) else { return None };
        Some(Position {
            options: self.options,
            dice: round.dice.clone(),
            opener: round.opener,
            palifico: round.terms.palifico,
            hand: round.hands[seat]?,
            bids: round.bids.clone(),
        })
    }
}
