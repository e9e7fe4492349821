//! The decisions that a showdown has laid open. Nothing else is learned from.

use engine::seat::Seat;

use crate::players::solved::Solved;
use crate::rules::{Move, Position, Round};

/// One that the solved strategy covers, since a person is measured against that.
pub struct Revealed {
    pub position: Position,
    pub solved: Solved,
    pub made: Move,
}

impl Revealed {
    pub fn new(position: Position, made: Move) -> Option<Self> {
        Some(Self { solved: Solved::in_simple_round(&position)?, position, made })
    }

    /// Empty for a round without a showdown, even in a view that holds its dice.
    pub fn all(round: &Round, seat: Seat) -> impl Iterator<Item = Self> {
        let own =
            round.moves().enumerate().filter(move |(_, made)| made.0 == seat && round.showdown().is_some());
        own.filter_map(|(index, (_, made))| Self::new(round.position(index)?, made))
    }
}
