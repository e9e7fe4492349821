//! The seven opponents. The two of a level play alike, and differ in looks, talk and pace.

use std::time::Duration;

use engine::player::{Computer, Level, Player};
use rand::{Rng, RngExt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    Pip,
    Marlow,
    Vesper,
    Juniper,
    Odile,
    Corvin,
    Hester,
}

impl Character {
    pub const ALL: [Self; 7] =
        [Self::Pip, Self::Marlow, Self::Vesper, Self::Juniper, Self::Odile, Self::Corvin, Self::Hester];

    /// The first stands for the level wherever one face is enough.
    pub fn at(level: Level) -> [Self; 2] {
        match level {
            Level::Easy => [Self::Pip, Self::Juniper],
            Level::Normal => [Self::Marlow, Self::Odile],
            Level::Hard => [Self::Vesper, Self::Corvin],
            Level::Adaptive => [Self::Hester; 2],
        }
    }

    /// `None` for a person. A record may hold any name, so an unknown one is the level's first.
    pub fn of(player: &Player) -> Option<Self> {
        let pair = Self::at(player.computer?.level);
        Some(Self::named(&player.name).filter(|who| pair.contains(who)).unwrap_or(pair[0]))
    }

    /// A namesake at the same table is stored as "Odile II".
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|who| Some(who.name()) == name.split(' ').next())
    }

    /// The player for a level's computer number `nth` at one table, from 0. Namesakes get a numeral.
    pub fn nth_player(computer: Computer, nth: usize) -> Player {
        let player = Self::at(computer.level)[nth % 2].player(computer);
        Player { name: format!("{}{}", player.name, ["", " II", " III", " IV"][nth / 2 % 4]), ..player }
    }

    /// The same in every language, because records store it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pip => "Pip",
            Self::Marlow => "Marlow",
            Self::Vesper => "Vesper",
            Self::Juniper => "Juniper",
            Self::Odile => "Odile",
            Self::Corvin => "Corvin",
            Self::Hester => "Hester",
        }
    }

    pub fn level(self) -> Level {
        match self {
            Self::Pip | Self::Juniper => Level::Easy,
            Self::Marlow | Self::Odile => Level::Normal,
            Self::Vesper | Self::Corvin => Level::Hard,
            Self::Hester => Level::Adaptive,
        }
    }

    pub fn blurb(self) -> String {
        match self {
            Self::Pip => tr!("A cheerful young fox with eyes only for his own dice."),
            Self::Marlow => tr!("An old sailor who listens to every bid you make."),
            Self::Vesper => tr!("An unreadable owl who has worked the whole game out."),
            Self::Juniper => tr!("A quick young hare who leaps before she looks."),
            Self::Odile => tr!("A tabby innkeeper who has heard every tall tale."),
            Self::Corvin => tr!("A dapper raven card-sharp who knows all the odds."),
            Self::Hester => tr!("An elephant archivist who never forgets how you play."),
        }
    }

    pub fn thinking_time(self, random: &mut impl Rng) -> Duration {
        Duration::from_millis(random.random_range(match self {
            Self::Pip => 600..1100,
            Self::Marlow => 900..1600,
            Self::Vesper => 800..1300,
            Self::Juniper => 500..900,
            Self::Odile => 800..1400,
            Self::Corvin => 700..1400,
            Self::Hester => 900..1500,
        }))
    }

    /// Under this name and at this character's own level, so that [`Character::of`] finds it again.
    pub fn player(self, computer: Computer) -> Player {
        Player { computer: Some(Computer { level: self.level(), ..computer }), ..Player::person(self.name()) }
    }
}
