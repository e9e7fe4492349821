//! How long a game lasts, and the numbers of a brawl.

use engine::json::within;
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::STARTING_HP;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Options {
    pub length: Length,
    /// Counts only if that is the length.
    pub brawl: Brawl,
}

impl Options {
    pub(super) fn brawl(self) -> Option<Brawl> {
        (self.length == Length::Brawl).then_some(self.brawl)
    }
}

/// The options of a new game.
impl From<Length> for Options {
    fn from(length: Length) -> Self {
        Self { length, brawl: Brawl::FOR_NEW_GAMES }
    }
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let mut fields = output.serialize_map(None)?;
        fields.serialize_entry("length", &self.length)?;
        if let Some(brawl) = self.brawl() {
            fields.serialize_entry("brawl", &brawl)?;
        }
        fields.end()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Length {
    /// Until a player has no HP. A record that names no length means this one.
    #[default]
    Classic,
    /// The same, or until a player leads after 15 rounds or more.
    Timed,
    /// Until a player has no HP, with capped healing and growing attacks.
    Brawl,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Brawl {
    /// Healing stops here.
    #[serde(deserialize_with = "within::<_, _, STARTING_HP, 99>")]
    pub(super) most_hp: u32,
    /// What every Attack die gains after each period.
    #[serde(deserialize_with = "within::<_, _, 1, 9>")]
    growth: u32,
    /// In rounds.
    #[serde(deserialize_with = "within::<_, _, 1, 99>")]
    period: u32,
}

/// Frozen, because a record that leaves a number out means this one.
impl Default for Brawl {
    fn default() -> Self {
        Self { most_hp: 21, growth: 1, period: 2 }
    }
}

impl Brawl {
    /// Each growth reaches the first player first. With a period of 2, that player wins about 55%.
    const FOR_NEW_GAMES: Self = Self { most_hp: 21, growth: 1, period: 4 };

    pub(super) fn in_words(self) -> String {
        trn!(
            "In this brawl, healing stops at {0} HP, and every round each Attack die counts {1} more.",
            "In this brawl, healing stops at {0} HP, and every {n} rounds each Attack die counts {1} more.",
            self.period,
            self.most_hp,
            self.growth
        )
    }

    pub(super) fn bonus_after(self, rounds: usize) -> u32 {
        u32::try_from(rounds / self.period as usize).unwrap_or(u32::MAX).saturating_mul(self.growth)
    }

    /// The first round after `rounds + 1` with a higher bonus, and that bonus.
    pub(super) fn growth_after(self, rounds: usize) -> (usize, u32) {
        let over = (rounds + 1).next_multiple_of(self.period as usize);
        (over + 1, self.bonus_after(over))
    }
}

/// The length as the lobby offers it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LengthChoice {
    /// Older settings call the default `usual`.
    #[default]
    #[serde(alias = "usual")]
    Brawl,
    Timed,
    Classic,
}

impl LengthChoice {
    pub const ALL: [Self; 3] = [Self::Brawl, Self::Timed, Self::Classic];

    pub fn among(self, people: usize) -> Length {
        match (self, people) {
            (Self::Brawl, _) => Length::Brawl,
            // Two computers would play a classic game until its record is too large to open.
            (Self::Timed, _) | (Self::Classic, 0) => Length::Timed,
            (Self::Classic, _) => Length::Classic,
        }
    }
}
