//! The six dice, and a choice among them.

use std::fmt;

use engine::dice::Face;
use rand::Rng;
use serde::{Deserialize, Serialize};

/// Each die keeps its place for the whole turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Dice(pub [Face; Dice::COUNT]);

impl Dice {
    pub const COUNT: usize = 6;

    pub fn roll(random: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| Face::roll(random)))
    }

    pub fn reroll(self, pick: Pick, random: &mut impl Rng) -> Self {
        self.with(pick, std::iter::repeat_with(|| Face::roll(random)))
    }

    /// The picked dice take `faces`, in order.
    pub fn with(mut self, pick: Pick, faces: impl IntoIterator<Item = Face>) -> Self {
        for (die, face) in pick.dice().zip(faces) {
            self.0[die] = face;
        }
        self
    }

    pub fn sum(self) -> u32 {
        self.0.iter().map(|face| u32::from(face.pips())).sum()
    }

    pub fn showing(self, face: Face) -> Pick {
        Pick::from_fn(|die| self.0[die] == face)
    }

    /// The faces of the picked dice, with spaces between them.
    pub fn faces_of(self, pick: Pick) -> String {
        pick.dice().map(|die| self.0[die].to_string()).collect::<Vec<_>>().join(" ")
    }

    /// A hand from its digits, such as `"333446"`.
    #[cfg(test)]
    pub fn of(digits: &str) -> Self {
        Self(std::array::from_fn(|die| Face::new(digits.as_bytes()[die] - b'0').unwrap()))
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.faces_of(Pick::ALL))
    }
}

/// Some of the six dice. They count from 0 here, and from 1 in records and sentences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<i64>", into = "Vec<i64>")]
pub struct Pick(u8);

impl Pick {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b11_1111);

    /// All 64, starting with [`Self::NONE`].
    pub fn every() -> impl Iterator<Item = Self> {
        (0..=Self::ALL.0).map(Self)
    }

    pub fn from_fn(mut has: impl FnMut(usize) -> bool) -> Self {
        Self((0..Dice::COUNT).map(|die| u8::from(has(die)) << die).sum())
    }

    pub fn has(self, die: usize) -> bool {
        die < Dice::COUNT && self.0 >> die & 1 == 1
    }

    pub fn toggled(self, die: usize) -> Self {
        Self::from_fn(|other| self.has(other) != (other == die))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn others(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn dice(self) -> impl Iterator<Item = usize> {
        (0..Dice::COUNT).filter(move |&die| self.has(die))
    }
}

impl TryFrom<Vec<i64>> for Pick {
    type Error = String;

    fn try_from(numbers: Vec<i64>) -> Result<Self, String> {
        numbers.into_iter().try_fold(Self::NONE, |pick, number| match number {
            1..=6 if pick.has(number as usize - 1) => Err(tr!("die {0} is picked twice", number)),
            1..=6 => Ok(pick.toggled(number as usize - 1)),
            _ => Err(tr!("the dice are numbered 1 to 6, not {0}", number)),
        })
    }
}

impl From<Pick> for Vec<i64> {
    fn from(pick: Pick) -> Self {
        pick.dice().map(|die| die as i64 + 1).collect()
    }
}

/// The dice's numbers, such as "1, 4, 5".
impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.dice().map(|die| (die + 1).to_string()).collect::<Vec<_>>().join(", "))
    }
}
