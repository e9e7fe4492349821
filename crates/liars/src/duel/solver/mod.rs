//! Dice Duel in the terms of [`crate::solver`], and the making of Hard's asset.

pub mod asset;
mod checkpoint;
mod training;

#[cfg(test)]
mod tests;

use engine::dice::Hand;
pub use training::{STAGES, Training};

use super::{Bid, Move};
use crate::solver::{self, Choice, Play, RuleOfThumb, Rung};
pub use crate::solver::{BestResponse, Line, TEMPTATION, Variant};

pub type Strategy = solver::Strategy<Move>;

/// See [`RuleOfThumb`].
const RAISE_WORTH: f64 = 0.85;

/// The game that the window plays. A bid's rung is its index.
pub fn variant() -> Variant {
    Variant::new([Hand::SIZE as u8; 2], None)
}

/// A strategy with no tables yet.
fn rule_of_thumb() -> Strategy {
    Strategy::new(Some(RuleOfThumb::new(variant(), RAISE_WORTH)))
}

impl Line {
    pub fn of(bids: &[Bid]) -> Self {
        bids.iter().fold(Self::default(), |line, bid| line.then(bid.index()))
    }
}

impl Play for Move {
    const SURE_CHALLENGE: &[Choice<Self>] = &[(Self::Challenge, 1.0)];

    fn of(raise: Option<Rung>) -> Self {
        raise.and_then(Bid::from_index).map_or(Self::Challenge, Self::Bid)
    }

    fn raise(self) -> Option<Rung> {
        match self {
            Self::Bid(bid) => Some(bid.index()),
            Self::Challenge => None,
        }
    }
}
