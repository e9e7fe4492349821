//! The rules that players can change.

use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub opener: Opener,
    #[serde(deserialize_with = "points_to_win")]
    pub points_to_win: u8,
    #[serde(deserialize_with = "round_limit")]
    pub round_limit: u8,
}

impl Options {
    pub const POINTS_TO_WIN: RangeInclusive<u8> = 1..=9;
    pub const ROUND_LIMIT: RangeInclusive<u8> = 1..=17;

    /// The round limit that goes with `points`: the most rounds that such a match can take.
    pub fn limit_for(points: u8) -> u8 {
        points.saturating_mul(2).saturating_sub(1)
    }

    /// Whether a match can end at the round limit, before anyone has the points to win.
    pub fn limit_can_cut_short(self) -> bool {
        // The fewest points that win at the limit, or in the deciding round after it.
        self.round_limit / 2 + 1 < self.points_to_win
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { opener: Opener::First, points_to_win: 3, round_limit: 5 }
    }
}

/// Who opens each round. Player 1 always opens the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opener {
    First,
    Alternating,
    Loser,
}

impl Opener {
    pub const ALL: [Self; 3] = [Self::First, Self::Alternating, Self::Loser];
}

fn points_to_win<'de, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    within(input, "points_to_win", Options::POINTS_TO_WIN)
}

fn round_limit<'de, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    within(input, "round_limit", Options::ROUND_LIMIT)
}

fn within<'de, D: Deserializer<'de>>(
    input: D,
    name: &str,
    range: RangeInclusive<u8>,
) -> Result<u8, D::Error> {
    let value = i64::deserialize(input)?;
    u8::try_from(value).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        D::Error::custom(tr!("{0} is {1} to {2}, not {3}", name, range.start(), range.end(), value))
    })
}
