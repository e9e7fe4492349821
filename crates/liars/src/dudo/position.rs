//! What the player to move knows of the round.

use engine::seat::{BySeat, Seat};

use super::{Bid, Cup, Move, Options, Terms};
use crate::bidding::round_the_table;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub options: Options,
    /// Each seat's number of dice.
    pub dice: BySeat<u8>,
    pub opener: Seat,
    pub palifico: bool,
    /// The mover's.
    pub hand: Cup,
    pub bids: Vec<Bid>,
}

impl Position {
    pub fn terms(&self) -> Terms {
        Terms::new(self.options, &self.dice, self.palifico)
    }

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

    pub fn legal_moves(&self) -> Vec<Move> {
        self.terms().moves(self.standing_bid())
    }
}
