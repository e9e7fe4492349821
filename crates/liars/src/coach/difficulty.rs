//! How hard a drill is.

use serde::{Deserialize, Serialize};

const LEADS: [f64; 5] = [0.18, 0.16, 0.14, 0.12, 0.10];
const WIDEST_LEADS: [f64; 5] = [1.0, 0.32, 0.25, 0.20, 0.15];

/// From 1 to 5. The higher, the closer the wrong answers come to the right one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub struct Difficulty(u8);

impl Difficulty {
    pub const HIGHEST: u8 = LEADS.len() as u8;

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// The least by which an answer beats every other choice.
    pub fn lead(self) -> f64 {
        LEADS[usize::from(self.0)]
    }

    /// The most by which it beats the runner-up.
    pub(super) fn widest_lead(self) -> f64 {
        WIDEST_LEADS[usize::from(self.0)]
    }
}

/// The nearest that there is.
impl From<u8> for Difficulty {
    fn from(number: u8) -> Self {
        Self(number.clamp(1, Self::HIGHEST) - 1)
    }
}

impl From<Difficulty> for u8 {
    fn from(difficulty: Difficulty) -> Self {
        difficulty.number()
    }
}
