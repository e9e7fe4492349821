//! The enemies and their ways of attacking, as `assets/enemies.json` defines them.

use std::sync::LazyLock;

use engine::json::{self, Mismatch, Object, Unreadable, within};
use engine::player::{Level, shortened, tidy_name};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use text::{isolated, translate};

use super::power::Power;
use super::tuning::{given, some, strict};
use super::{Options, Scoring, Setup};

pub const FORMAT: u32 = 1;
const MOST_LETTERS: usize = 30;
// The limits bound the length of a run, and so of its replay, whatever a record holds.
pub const MOST_ENEMIES: usize = 10;
pub const MOST_HEALTH: u32 = 200;
const MOST_ENEMY_HEALTH: u32 = 9999;
pub const MOST_TIER: u32 = 9;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    #[serde(deserialize_with = "label")]
    pub(super) name: String,
    /// The stem of a file in `assets/art/`. A record may name one that this version lacks.
    #[serde(default)]
    pub portrait: String,
    #[serde(deserialize_with = "within::<_, _, 1, MOST_ENEMY_HEALTH>")]
    pub health: u32,
    pub(super) attack: Attack,
    /// In an expedition only, like the rule.
    #[serde(default, deserialize_with = "given::<_, 0, MOST_TIER>", skip_serializing_if = "Option::is_none")]
    pub(super) tier: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) rule: Option<Power>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Attack {
    #[serde(deserialize_with = "label")]
    name: String,
    /// The damage of each strike in turn, repeating.
    #[serde(deserialize_with = "some::<_, _, 8>")]
    pub strikes: Vec<u8>,
    /// Added once for every earlier strike.
    #[serde(default)]
    pub growth: u8,
    /// Added for every 1 in the player's hand.
    #[serde(default)]
    pub per_one: u8,
    /// Added at half health or less.
    #[serde(default)]
    pub fury: u8,
    /// Health that the enemy regains from a strike that hurts.
    #[serde(default)]
    pub drain: u8,
}

impl Attack {
    /// Before anything that the player's hand adds.
    pub fn strike(&self, survived: u32, is_furious: bool) -> u32 {
        u32::from(self.strikes[survived as usize % self.strikes.len()])
            + u32::from(self.growth) * survived
            + if is_furious { self.fury.into() } else { 0 }
    }
}

impl Enemy {
    pub fn name(&self) -> String {
        shown("enemy", &self.name)
    }

    pub fn attack_name(&self) -> String {
        shown("attack", &self.attack.name)
    }

    /// The rule that it bends.
    pub fn rule(&self) -> Option<String> {
        self.rule.as_ref().map(Power::description).filter(|rule| !rule.is_empty())
    }

    /// With this share of its health, rounded to tens.
    pub(super) fn scaled(&self, percent: u32) -> Self {
        let tens = (self.health * percent + 500) / 1000;
        Self { health: (tens * 10).clamp(1, MOST_ENEMY_HEALTH), ..self.clone() }
    }

    /// How it attacks. Made from the numbers, so that it stays true after a rebalance.
    pub fn tactic(&self) -> String {
        let Attack { ref strikes, growth, per_one, fury, drain, .. } = self.attack;
        let strikes = match strikes[..] {
            [damage] => tr!("Strikes for {0}.", damage),
            _ => tr!(
                "Strikes for {0} in turn.",
                strikes.iter().map(u8::to_string).collect::<Vec<_>>().join(", ")
            ),
        };
        let extras = [
            (growth, tr!("Each strike is {0} harder than the last.", growth)),
            (per_one, tr!("Adds {0} for every 1 in your hand.", per_one)),
            (fury, tr!("Adds {0} at half health or less.", fury)),
            (drain, tr!("Regains {0} health with each strike.", drain)),
        ];
        extras
            .iter()
            .filter(|(amount, _)| *amount > 0)
            .fold(strikes, |text, (_, more)| format!("{text} {more}"))
    }
}

/// A record brings these names, so they get the same care as a player's.
pub(super) fn shown(context: &str, name: &str) -> String {
    isolated(&shortened(&translate(Some(context), name, &[])))
}

/// Braces are refused because a name goes through translation, where they mark placeholders.
pub(super) fn label<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let text = tidy_name(&String::deserialize(input)?);
    if (1..=MOST_LETTERS).contains(&text.chars().count()) && !text.contains(['{', '}']) {
        return Ok(text);
    }
    let wanted = tr!("a name of 1 to {0} letters without braces", MOST_LETTERS);
    Err(D::Error::custom(Mismatch::expected(wanted, &text.into())))
}

/// A whole enemy file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Roster {
    format: u32,
    #[serde(deserialize_with = "within::<_, _, 1, MOST_HEALTH>")]
    player_health: u32,
    health_percent: ByDifficulty,
    #[serde(deserialize_with = "some::<_, _, MOST_ENEMIES>")]
    enemies: Vec<Enemy>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct ByDifficulty {
    easy: ByScoring,
    normal: ByScoring,
    hard: ByScoring,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct ByScoring {
    #[serde(deserialize_with = "within::<_, _, 1, 1000>")]
    added: u32,
    #[serde(deserialize_with = "within::<_, _, 1, 1000>")]
    single: u32,
}

impl ByDifficulty {
    pub fn scale(&self, enemies: &[Enemy], setup: Setup) -> Vec<Enemy> {
        let percents = match setup.difficulty {
            Level::Easy => self.easy,
            Level::Normal => self.normal,
            Level::Hard | Level::Adaptive => self.hard,
        };
        let percent = match setup.scoring {
            Scoring::Added => percents.added,
            Scoring::Single => percents.single,
        };
        enemies.iter().map(|enemy| enemy.scaled(percent)).collect()
    }
}

impl Roster {
    pub fn standard() -> &'static Self {
        static ROSTER: LazyLock<Roster> = LazyLock::new(|| {
            json::parse(include_bytes!("../../../assets/enemies.json"))
                .and_then(Roster::from_json)
                .unwrap_or_else(|fault| panic!("built with a broken assets/enemies.json: {fault}"))
        });
        &ROSTER
    }

    pub fn from_json(document: Object) -> Result<Self, Unreadable> {
        json::check_format(&document, FORMAT)?;
        let roster: Self = strict(&document.into())?;
        match roster.enemies.iter().position(|enemy| enemy.tier.is_some() || enemy.rule.is_some()) {
            Some(place) => {
                let fault = Mismatch::new(tr!("only the enemies of an expedition have a tier or a rule"));
                Err(fault.within(&format!("enemies[{place}]")).into())
            }
            None => Ok(roster),
        }
    }

    /// Of a classic run.
    pub fn options(&self, setup: Setup) -> Options {
        Options::classic(setup, self.player_health, self.health_percent.scale(&self.enemies, setup))
    }
}
