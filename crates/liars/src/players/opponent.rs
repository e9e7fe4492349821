//! What every computer player is.

use engine::random::Random;

use crate::mix::{Mix, draw};
use crate::rules::{Move, Position};

/// Different moves, each with a chance above 0. The chances add up to 1.
pub type Moves = Mix<Move>;

pub trait Opponent {
    /// In the order of [`Position::legal_moves`]. `position` is one that can arise.
    fn moves(&self, position: &Position) -> Moves;

    fn choose(&self, position: &Position, random: &mut Random) -> Move {
        draw(&self.moves(position), random).expect("a seat on turn has a move")
    }
}
