//! The nine combinations and what they are worth.

use serde::{Deserialize, Serialize};

use super::tuning::{strict, unknown_field, within};
use crate::json::{self, Mismatch, Object};

/// In the order of the table in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    Pair,
    TwoPair,
    Triple,
    FullHouse,
    FourOfAKind,
    TwoTriples,
    FiveOfAKind,
    Straight,
    SixOfAKind,
}

impl Pattern {
    pub const ALL: [Self; 9] = [
        Self::Pair,
        Self::TwoPair,
        Self::Triple,
        Self::FullHouse,
        Self::FourOfAKind,
        Self::TwoTriples,
        Self::FiveOfAKind,
        Self::Straight,
        Self::SixOfAKind,
    ];

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        self as usize
    }

    /// Its name in files and in JSON output.
    pub fn key(self) -> &'static str {
        match self {
            Self::Pair => "pair",
            Self::TwoPair => "two_pair",
            Self::Triple => "triple",
            Self::FullHouse => "full_house",
            Self::FourOfAKind => "four_of_a_kind",
            Self::TwoTriples => "two_triples",
            Self::FiveOfAKind => "five_of_a_kind",
            Self::Straight => "straight",
            Self::SixOfAKind => "six_of_a_kind",
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Pair => tr!("Pair"),
            Self::TwoPair => tr!("Two pair"),
            Self::Triple => tr!("Triple"),
            Self::FullHouse => tr!("Full house"),
            Self::FourOfAKind => tr!("Four of a kind"),
            Self::TwoTriples => tr!("Two triples"),
            Self::FiveOfAKind => tr!("Five of a kind"),
            Self::Straight => tr!("Straight"),
            Self::SixOfAKind => tr!("Six of a kind"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worth {
    #[serde(deserialize_with = "within::<_, 0, 10_000>")]
    pub points: u32,
    #[serde(deserialize_with = "within::<_, 0, 1000>")]
    pub multiplier: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points([Worth; 9]);

impl Points {
    pub const STANDARD: Self = {
        const fn worth(points: u32, multiplier: u32) -> Worth {
            Worth { points, multiplier }
        }
        Self([
            worth(20, 2),
            worth(25, 3),
            worth(30, 4),
            worth(35, 5),
            worth(35, 6),
            worth(45, 8),
            worth(45, 8),
            worth(50, 10),
            worth(70, 16),
        ])
    };

    pub fn of(&self, combination: Pattern) -> Worth {
        self.0[combination.index()]
    }

    /// The standard table with the rows that `changes` holds.
    pub fn changed(changes: &Object) -> Result<Self, Mismatch> {
        let mut table = Self::STANDARD;
        let keys = Pattern::ALL.map(Pattern::key);
        let places: Object = keys.iter().map(|&key| (key.to_owned(), ().into())).collect();
        keys.iter().try_for_each(|key| json::field(changes, key).map(drop))?;
        for (key, row) in changes {
            let known = json::find_key(&places, key);
            let place = keys.iter().position(|key| known.is_some_and(|known| known == key));
            let place = place.ok_or_else(|| unknown_field(key, keys.into_iter()))?;
            table.0[place] = strict(row).map_err(|fault| fault.within(key))?;
        }
        Ok(table)
    }
}
