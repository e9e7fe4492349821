//! What the taverns give.

use crate::route::{Tavern, translated};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Cup,
    Dice,
    Cloth,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Cup, Self::Dice, Self::Cloth];

    /// As a journey stores it.
    pub fn id(self) -> &'static str {
        ["cup", "dice", "cloth"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gift {
    pub tavern: &'static Tavern,
    pub kind: Kind,
}

impl Gift {
    pub fn all() -> impl Iterator<Item = Self> {
        Tavern::all().iter().flat_map(|tavern| Kind::ALL.map(|kind| Self { tavern, kind }))
    }

    pub fn name(self) -> String {
        translated(&self.tavern.gifts[self.kind as usize])
    }

    /// How many of its tavern's stars it takes. `None` for the one that the champion's table gives.
    pub fn stars(self) -> Option<usize> {
        let tables = self.tavern.tables.len();
        match self.kind {
            Kind::Cup => None,
            Kind::Dice => Some((3 * tables).div_ceil(2)),
            Kind::Cloth => Some(5 * tables / 2),
        }
    }

    pub fn condition(self) -> String {
        match self.stars() {
            None => tr!("Get past {0}, the champion", self.tavern.champion().name()),
            Some(stars) => tr!("Earn {0} stars at {1}", stars, self.tavern.name()),
        }
    }
}
