//! What a player chooses for a run, and what its record keeps of it.

use engine::json::Mismatch;
use engine::player::Level;
use serde::{Deserialize, Serialize};

use super::charms::MOST_CHARMS;
use super::enemies::{MOST_ENEMIES, MOST_HEALTH};
use super::points::WrittenPoints;
use super::pool::{self, Leg, MOST_IN_POOL};
use super::tuning::{counted, given};
use super::{Charm, Charms, Enemy, Points, Pool, Roster, Scoring, released};

/// Of a new run.
const FIRST_REROLLS: u32 = 2;
const REROLLS_PER_KILL: u32 = 1;
/// The advisor's work grows with a turn's rerolls. The next two limits keep a classic run within this one.
pub(super) const MOST_REROLLS: usize = 23;
const MOST_FIRST_REROLLS: u32 = 5;
const MOST_REROLLS_PER_KILL: u32 = 2;
/// Four sixes beat this, and three do not.
const GUIDED_ENEMY_HEALTH: u32 = 350;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Expedition,
    Classic,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Expedition, Self::Classic];

    fn is_classic(&self) -> bool {
        *self == Self::Classic
    }
}

/// The choices in the lobby.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub difficulty: Level,
    pub scoring: Scoring,
    pub mode: Mode,
}

/// Holds every number of the run, so that a record replays the same after a rebalance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written")]
pub struct Options {
    #[serde(skip_serializing_if = "Mode::is_classic")]
    pub mode: Mode,
    pub difficulty: Level,
    pub scoring: Scoring,
    /// The player's, at the start.
    pub health: u32,
    /// The line of a classic run, or the pool of an expedition. Never empty.
    pub enemies: Vec<Enemy>,
    pub points: Points,
    /// Of each turn before the first kill.
    pub first_rerolls: u32,
    pub rerolls_per_kill: u32,
    /// Empty in a classic run, like the charms.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fights: Vec<Leg>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub charms: Vec<Charm>,
}

impl Options {
    pub(super) fn classic(
        Setup { difficulty, scoring, .. }: Setup,
        health: u32,
        enemies: Vec<Enemy>,
    ) -> Self {
        Self {
            mode: Mode::Classic,
            difficulty,
            scoring,
            health,
            enemies,
            points: Points::STANDARD,
            first_rerolls: FIRST_REROLLS,
            rerolls_per_kill: REROLLS_PER_KILL,
            fights: Vec::new(),
            charms: Vec::new(),
        }
    }

    pub(super) fn unusual_rerolls(&self) -> Option<String> {
        let (first, more) = (self.first_rerolls, self.rerolls_per_kill);
        ((first, more) != (FIRST_REROLLS, REROLLS_PER_KILL)).then(|| {
            tr!("Rerolls a turn in this run: {0} at the start, and {1} more for each kill.", first, more)
        })
    }

    /// An easy expedition that always starts with the pool's first enemy, for the guided first turn.
    pub fn guided() -> Self {
        let setup = Setup { difficulty: Level::Easy, scoring: Scoring::Added, mode: Mode::Expedition };
        let mut options = Self::from(setup);
        options.fights[0] = Leg { tier: 0, health_percent: 100 };
        (options.enemies[0].tier, options.enemies[0].health) = (Some(0), GUIDED_ENEMY_HEALTH);
        // The next enemy must not take away the reroll that the guide points out.
        options.enemies.retain(|enemy| enemy.rule.as_ref().is_none_or(|rule| rule.rerolls == 0));
        options
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// How many enemies a run has.
    pub fn length(&self) -> usize {
        if self.mode.is_classic() { self.enemies.len() } else { self.fights.len() }
    }
}

impl From<Setup> for Options {
    fn from(setup: Setup) -> Self {
        match setup.mode {
            Mode::Classic => Roster::standard().options(setup),
            Mode::Expedition => {
                Pool::standard().options(setup, Charms::standard()).expect("the tests play the shipped files")
            }
        }
    }
}

/// A classic run, as a record that names no mode is.
impl Default for Options {
    fn default() -> Self {
        Setup { mode: Mode::Classic, ..Setup::default() }.into()
    }
}

/// Whatever a record leaves out is as it was released, not as it is today.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Written {
    mode: Option<Mode>,
    difficulty: Level,
    scoring: Scoring,
    #[serde(deserialize_with = "given::<_, 1, MOST_HEALTH>")]
    health: Option<u32>,
    enemies: Option<Vec<Enemy>>,
    points: WrittenPoints,
    #[serde(deserialize_with = "given::<_, 0, MOST_FIRST_REROLLS>")]
    first_rerolls: Option<u32>,
    #[serde(deserialize_with = "given::<_, 0, MOST_REROLLS_PER_KILL>")]
    rerolls_per_kill: Option<u32>,
    fights: Option<Vec<Leg>>,
    charms: Option<Vec<Charm>>,
}

impl TryFrom<Written> for Options {
    type Error = Mismatch;

    fn try_from(written: Written) -> Result<Self, Mismatch> {
        let mode = written.mode.unwrap_or(Mode::Classic);
        let released =
            released::options(Setup { difficulty: written.difficulty, scoring: written.scoring, mode });
        let mut options = Self {
            mode,
            health: written.health.unwrap_or(released.health),
            points: written.points.over(released.points),
            first_rerolls: written.first_rerolls.unwrap_or(released.first_rerolls),
            rerolls_per_kill: written.rerolls_per_kill.unwrap_or(released.rerolls_per_kill),
            ..released
        };
        if mode == Mode::Expedition {
            options.enemies = list("enemies", written.enemies, MOST_IN_POOL)?;
            options.fights = list("fights", written.fights, MOST_ENEMIES)?;
            options.charms = list("charms", written.charms, MOST_CHARMS)?;
            pool::check(&options)?;
        } else if written.enemies.is_some() {
            let enemies = list("enemies", written.enemies, MOST_ENEMIES)?.into_iter();
            options.enemies = enemies.map(|enemy| Enemy { tier: None, rule: None, ..enemy }).collect();
        }
        Ok(options)
    }
}

fn list<T>(field: &str, items: Option<Vec<T>>, most: usize) -> Result<Vec<T>, Mismatch> {
    let items = items.ok_or_else(|| Mismatch::new(tr!("the field \"{0}\" is missing", field)))?;
    counted(items, most).map_err(|fault| fault.within(field))
}
