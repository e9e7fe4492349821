//! The rules by which results, ratings and drills are kept apart.

use serde::{Deserialize, Serialize};

use crate::rules::{Preset, Rules};

/// Dice Duel, one preset, or all house rules together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruleset(pub(super) usize);

impl Ruleset {
    pub const DUEL: Self = Self(0);

    pub fn of(rules: Rules) -> Self {
        let name = Preset::of(rules).map(|preset| preset.name);
        let preset = Preset::ALL.iter().position(|preset| Some(preset.name) == name);
        if rules.is_duel() { Self::DUEL } else { Self(1 + preset.unwrap_or(Preset::ALL.len())) }
    }

    fn preset(self) -> Option<&'static Preset> {
        Preset::ALL.get(self.0.checked_sub(1)?)
    }

    /// As files spell it.
    pub fn key(self) -> &'static str {
        self.preset().map_or(if self == Self::DUEL { "duel" } else { "house" }, |preset| preset.name)
    }

    pub fn title(self) -> String {
        match self.preset() {
            Some(preset) => (preset.title)(),
            None if self == Self::DUEL => tr!("Dice Duel"),
            None => tr!("House rules"),
        }
    }

    /// Those of Dice Duel and of each preset, and then `own` if they are none of these.
    pub fn offered(own: Rules) -> Vec<Rules> {
        let mut all: Vec<Rules> =
            [Rules::DUEL].into_iter().chain(Preset::ALL.iter().map(|it| it.rules)).collect();
        match all.get_mut(Self::of(own).0) {
            Some(usual) => *usual = own,
            None => all.push(own),
        }
        all
    }
}
