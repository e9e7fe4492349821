//! The preset Dice Duel, and the options that its records and settings hold.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};

use super::house::{Rules, within};
use super::options::{Cost, Exact, Goal, Ones, Opener};

/// The openers that a duel can have, as its records name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelOpener {
    First,
    Alternating,
    Loser,
}

impl DuelOpener {
    pub const ALL: [Self; 3] = [Self::First, Self::Alternating, Self::Loser];

    const fn rule(self) -> Opener {
        [Opener::First, Opener::Rotate, Opener::Loser][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DuelOptions {
    pub opener: DuelOpener,
    #[serde(deserialize_with = "points_to_win")]
    pub points_to_win: u8,
    #[serde(deserialize_with = "round_limit")]
    pub round_limit: u8,
}

impl DuelOptions {
    pub const POINTS_TO_WIN: RangeInclusive<u8> = 1..=9;
    pub const ROUND_LIMIT: RangeInclusive<u8> = 1..=17;
    const USUAL: Self = Self { opener: DuelOpener::First, points_to_win: 3, round_limit: 5 };

    /// The round limit that goes with `points`: the most rounds that such a match can take.
    pub fn limit_for(points: u8) -> u8 {
        points.saturating_mul(2).saturating_sub(1)
    }

    pub const fn rules(self) -> Rules {
        let cost = Cost::Point(Goal { points: self.points_to_win, round_limit: self.round_limit });
        Rules {
            ones: Ones::Plain,
            palifico: false,
            exact: Exact::Off,
            cost,
            opener: self.opener.rule(),
            ..Rules::DUDO
        }
    }

    pub fn of(rules: Rules) -> Option<Self> {
        let Goal { points, round_limit } = rules.goal()?;
        let opener = DuelOpener::ALL.into_iter().find(|opener| opener.rule() == rules.opener)?;
        Some(Self { opener, points_to_win: points, round_limit })
    }
}

impl Default for DuelOptions {
    fn default() -> Self {
        Self::USUAL
    }
}

impl Rules {
    pub const DUEL: Self = DuelOptions::USUAL.rules();
}

fn points_to_win<'de, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    within(input, "points_to_win", DuelOptions::POINTS_TO_WIN)
}

fn round_limit<'de, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    within(input, "round_limit", DuelOptions::ROUND_LIMIT)
}
