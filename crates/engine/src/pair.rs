//! The types of the games for two. The engine knows only seats.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::game::Standing;
use crate::seat::{BySeat, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The side of a seat at a table for two.
    pub fn of(seat: Seat) -> Self {
        Self::First.after(seat.index())
    }

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }

    /// Whose turn it is `turns` turns after this side's.
    pub fn after(self, turns: usize) -> Self {
        if turns.is_multiple_of(2) { self } else { self.other() }
    }
}

impl TryFrom<u64> for Side {
    type Error = String;

    fn try_from(index: u64) -> Result<Self, String> {
        match index {
            0 => Ok(Self::First),
            1 => Ok(Self::Second),
            _ => Err(tr!("a seat is 0 or 1, not {0}", index)),
        }
    }
}

impl From<Side> for Seat {
    fn from(side: Side) -> Self {
        Self::ALL[side.index()]
    }
}

impl From<Side> for u64 {
    fn from(side: Side) -> Self {
        side as u64
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair<T>(pub [T; 2]);

impl<T> Pair<T> {
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }
}

impl<T: Clone> Pair<T> {
    /// The values of a table for two.
    pub fn of(values: &BySeat<T>) -> Self {
        Self::from_fn(|side| values[side.into()].clone())
    }
}

impl<T> Index<Side> for Pair<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side.index()]
    }
}

impl<T> IndexMut<Side> for Pair<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side.index()]
    }
}

pub fn standing(score: Pair<u32>, winner: Option<Side>, round: usize, rounds_done: usize) -> Standing {
    let rank = |side| winner.map(|winner| if side == winner { 1 } else { 2 });
    let ranks = Side::BOTH.into_iter().map(rank).collect();
    Standing { score: score.0.into_iter().collect(), is_in_lives: false, ranks, round, rounds_done }
}
