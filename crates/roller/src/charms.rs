//! The charms of an expedition, as `assets/charms.json` defines them.

use std::sync::LazyLock;

use engine::json::{self, Object, Unreadable, within};
use serde::{Deserialize, Serialize};

use super::enemies::{FORMAT, label, shown};
use super::power::Power;
use super::tuning::{some, strict};

pub const MOST_CHARMS: usize = 60;
/// How many charms an offer holds.
pub const OFFERED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charm {
    #[serde(deserialize_with = "label")]
    pub(super) name: String,
    /// The stem of a file in `assets/art/`. A record may name one that this version lacks.
    #[serde(default)]
    pub picture: String,
    /// Added to the player's health and its limit when the charm is taken.
    #[serde(default, deserialize_with = "within::<_, _, 0, 100>")]
    pub(super) health: u32,
    #[serde(default)]
    pub(super) power: Power,
}

impl Charm {
    pub fn name(&self) -> String {
        shown("charm", &self.name)
    }

    pub fn description(&self) -> String {
        let power = self.power.description();
        match self.health {
            0 => power,
            health => {
                format!("{} {power}", tr!("Your health and its limit rise by {0}.", health)).trim().into()
            }
        }
    }
}

/// A whole charm file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Charms {
    format: u32,
    #[serde(deserialize_with = "some::<_, _, MOST_CHARMS>")]
    pub(super) charms: Vec<Charm>,
}

impl Charms {
    pub fn standard() -> &'static Self {
        static CHARMS: LazyLock<Charms> = LazyLock::new(|| {
            json::parse(include_bytes!("../../../assets/charms.json"))
                .and_then(Charms::from_json)
                .unwrap_or_else(|fault| panic!("built with a broken assets/charms.json: {fault}"))
        });
        &CHARMS
    }

    pub fn from_json(document: Object) -> Result<Self, Unreadable> {
        json::check_format(&document, FORMAT)?;
        Ok(strict(&document.into())?)
    }
}
