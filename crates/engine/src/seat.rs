//! The places at a table.

use std::ops::{Deref, Index, IndexMut};

use serde::{Deserialize, Serialize};

/// Counted from 0. Whatever has room for every seat takes its size from [`Self::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Seat(u8);

impl Seat {
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
    pub const FIRST: Self = Self(0);

    /// The seats of a table for `count`.
    pub fn among(count: usize) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().take(count)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u64> for Seat {
    type Error = String;

    fn try_from(index: u64) -> Result<Self, String> {
        let seat = Self::ALL.into_iter().find(|&seat| u64::from(seat) == index);
        seat.ok_or_else(|| tr!("a seat is 0 to {0}, not {1}", Self::ALL.len() - 1, index))
    }
}

impl From<Seat> for u64 {
    fn from(seat: Seat) -> Self {
        seat.0.into()
    }
}

/// One value for each seat of a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct BySeat<T>(Box<[T]>);

impl<T> BySeat<T> {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<T> {
        Seat::among(self.len())
    }
}

impl<T> FromIterator<T> for BySeat<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self(values.into_iter().collect())
    }
}

impl<T> Deref for BySeat<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
