//! What a player chooses for a run, and what its record keeps of it.

use serde::{Deserialize, Serialize};

use super::enemies::{MOST_ENEMIES, MOST_HEALTH};
use super::points::WrittenPoints;
use super::tuning::{given, some};
use super::{Enemy, Points, Roster, Scoring, released};
use crate::engine::player::Level;

/// Of a new run.
pub(super) const FIRST_REROLLS: u32 = 2;
pub(super) const REROLLS_PER_KILL: u32 = 1;
// The advisor's work grows with a turn's rerolls, which these keep to 23.
const MOST_FIRST_REROLLS: u32 = 5;
const MOST_REROLLS_PER_KILL: u32 = 2;

/// The choices in the lobby.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub difficulty: Level,
    pub scoring: Scoring,
}

/// Holds every number of the run, so that a record replays the same after a rebalance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written")]
pub struct Options {
    pub difficulty: Level,
    pub scoring: Scoring,
    /// The player's, at the start.
    pub health: u32,
    /// Never empty.
    pub enemies: Vec<Enemy>,
    pub points: Points,
    /// Of each turn before the first kill.
    pub first_rerolls: u32,
    pub rerolls_per_kill: u32,
}

impl From<Setup> for Options {
    fn from(setup: Setup) -> Self {
        Roster::standard().options(setup)
    }
}

impl Default for Options {
    fn default() -> Self {
        Setup::default().into()
    }
}

/// Whatever a record leaves out is as it was released, not as it is today.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Written {
    difficulty: Level,
    scoring: Scoring,
    #[serde(deserialize_with = "given::<_, 1, MOST_HEALTH>")]
    health: Option<u32>,
    #[serde(deserialize_with = "some::<_, _, MOST_ENEMIES>")]
    enemies: Vec<Enemy>,
    points: WrittenPoints,
    #[serde(deserialize_with = "given::<_, 0, MOST_FIRST_REROLLS>")]
    first_rerolls: Option<u32>,
    #[serde(deserialize_with = "given::<_, 0, MOST_REROLLS_PER_KILL>")]
    rerolls_per_kill: Option<u32>,
}

impl From<Written> for Options {
    fn from(written: Written) -> Self {
        let released = released::options(Setup { difficulty: written.difficulty, scoring: written.scoring });
        Self {
            health: written.health.unwrap_or(released.health),
            enemies: if written.enemies.is_empty() { released.enemies } else { written.enemies },
            points: written.points.over(released.points),
            first_rerolls: written.first_rerolls.unwrap_or(released.first_rerolls),
            rerolls_per_kill: written.rerolls_per_kill.unwrap_or(released.rerolls_per_kill),
            ..released
        }
    }
}
