//! The enemies and fights of an expedition, as `assets/expedition.json` defines them.

use std::sync::LazyLock;

use engine::json::{self, Mismatch, Object, Unreadable, within};
use serde::{Deserialize, Serialize};

use super::charms::OFFERED;
use super::enemies::{ByDifficulty, FORMAT, MOST_ENEMIES, MOST_HEALTH, MOST_TIER};
use super::tuning::{some, strict};
use super::{Charms, Enemy, Mode, Options, Setup};

pub const MOST_IN_POOL: usize = 40;

/// One fight of an expedition, before its enemy is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    #[serde(deserialize_with = "within::<_, _, 0, MOST_TIER>")]
    pub(super) tier: u32,
    #[serde(deserialize_with = "within::<_, _, 1, 1000>")]
    pub(super) health_percent: u32,
}

/// A whole expedition file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pool {
    format: u32,
    #[serde(deserialize_with = "within::<_, _, 1, MOST_HEALTH>")]
    player_health: u32,
    health_percent: ByDifficulty,
    #[serde(deserialize_with = "some::<_, _, MOST_ENEMIES>")]
    fights: Vec<Leg>,
    #[serde(deserialize_with = "some::<_, _, MOST_IN_POOL>")]
    enemies: Vec<Enemy>,
}

impl Pool {
    pub fn standard() -> &'static Self {
        static POOL: LazyLock<Pool> = LazyLock::new(|| {
            json::parse(include_bytes!("../../../assets/expedition.json"))
                .and_then(Pool::from_json)
                .unwrap_or_else(|fault| panic!("built with a broken assets/expedition.json: {fault}"))
        });
        &POOL
    }

    pub fn from_json(document: Object) -> Result<Self, Unreadable> {
        json::check_format(&document, FORMAT)?;
        Ok(strict(&document.into())?)
    }

    pub fn options(&self, setup: Setup, charms: &Charms) -> Result<Options, Mismatch> {
        let enemies = self.health_percent.scale(&self.enemies, setup);
        let options = Options {
            mode: Mode::Expedition,
            fights: self.fights.clone(),
            charms: charms.charms.clone(),
            ..Options::classic(setup, self.player_health, enemies)
        };
        check(&options).map(|()| options)
    }
}

/// That every line and offer of an expedition can be drawn, and named in its record.
pub(super) fn check(Options { enemies, fights, charms, .. }: &Options) -> Result<(), Mismatch> {
    let fault = |cause, list, place| Err(Mismatch::new(cause).within(&format!("{list}[{place}]")));
    let enemy_names: Vec<_> = enemies.iter().map(|enemy| &enemy.name).collect();
    let charm_names = charms.iter().map(|charm| &charm.name).collect();
    for (list, names) in [("enemies", enemy_names), ("charms", charm_names)] {
        if let Some(place) = (0..names.len()).find(|&place| names[..place].contains(&names[place])) {
            return fault(tr!("the name \"{0}\" is used twice", names[place]), list, place);
        }
    }
    if let Some(place) = enemies.iter().position(|enemy| enemy.tier.is_none()) {
        return fault(tr!("the field \"{0}\" is missing", "tier"), "enemies", place);
    }
    for (place, &Leg { tier, .. }) in fights.iter().enumerate() {
        let needed = fights[..=place].iter().filter(|leg| leg.tier == tier).count();
        if enemies.iter().filter(|enemy| enemy.tier == Some(tier)).count() < needed {
            return fault(tr!("no enemy of tier {0} is left for this fight", tier), "fights", place);
        }
    }
    if let Some(place) = charms.iter().position(|charm| charm.description().is_empty()) {
        return fault(tr!("this charm does nothing"), "charms", place);
    }
    // The last offer comes before the last fight, and leaves out the charms that are held by then.
    let needed = fights.len() + OFFERED - 2;
    if charms.len() < needed {
        let cause = tr!("these fights need at least {0} charms, not {1}", needed, charms.len());
        return Err(Mismatch::new(cause).within("charms"));
    }
    Ok(())
}
