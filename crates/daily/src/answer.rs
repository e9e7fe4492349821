//! The move that was chosen in a position, and its score.

use engine::json::within;
use liars::coach::Puzzle;
use liars::rules::Move;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    #[serde(rename = "move", serialize_with = "write_move", deserialize_with = "read_move")]
    pub action: Move,
    #[serde(deserialize_with = "within::<_, u8, 0, { Answer::MOST_POINTS as u32 }>")]
    pub points: u8,
}

impl Answer {
    pub const MOST_POINTS: u8 = 20;

    /// Every three points of chance that `action` gives away cost two. `None` if it is not on offer.
    pub fn of(puzzle: &Puzzle, action: Move) -> Option<Self> {
        let lost = (100.0 * puzzle.judge(action)?.loss).round() as u8;
        Some(Self { action, points: Self::MOST_POINTS.saturating_sub((2 * lost).div_ceil(3)) })
    }
}

fn write_move<S: Serializer>(action: &Move, output: S) -> Result<S::Ok, S::Error> {
    output.collect_str(action)
}

fn read_move<'de, D: Deserializer<'de>>(input: D) -> Result<Move, D::Error> {
    String::deserialize(input)?.trim().to_lowercase().parse().map_err(D::Error::custom)
}
