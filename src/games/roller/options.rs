//! What a player chooses for a run, and what its record keeps of it.

use serde::{Deserialize, Serialize};

use super::enemies::{MOST_ENEMIES, MOST_HEALTH};
use super::tuning::{some, within};
use super::{Enemy, Roster, Scoring};
use crate::engine::player::Level;

/// The choices in the lobby.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub difficulty: Level,
    pub scoring: Scoring,
}

/// Holds the enemies themselves, so that a record replays the same after a rebalance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written")]
pub struct Options {
    pub difficulty: Level,
    pub scoring: Scoring,
    /// The player's, at the start.
    pub health: u32,
    /// Never empty.
    pub enemies: Vec<Enemy>,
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

/// A record written by hand may leave out the health and the enemies, and then gets today's.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Written {
    difficulty: Level,
    scoring: Scoring,
    #[serde(deserialize_with = "within::<_, 1, MOST_HEALTH>")]
    health: u32,
    #[serde(deserialize_with = "some::<_, _, MOST_ENEMIES>")]
    enemies: Vec<Enemy>,
}

impl From<Written> for Options {
    fn from(Written { difficulty, scoring, health, enemies }: Written) -> Self {
        let today = Self::from(Setup { difficulty, scoring });
        Self {
            health: if health == 0 { today.health } else { health },
            enemies: if enemies.is_empty() { today.enemies } else { enemies },
            ..today
        }
    }
}
