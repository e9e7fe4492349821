//! The rules that players can change.

use std::ops::RangeInclusive;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Exact, Ones, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// How many each player starts with.
    #[serde(deserialize_with = "dice")]
    pub dice: u8,
    pub ones: Ones,
    pub palifico: bool,
    pub exact: Exact,
}

impl Options {
    pub const DICE: RangeInclusive<u8> = 1..=5;

    /// The preset that these rules are, with any number of dice.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| Self { dice: self.dice, ..preset.options() } == self)
    }
}

impl Default for Options {
    fn default() -> Self {
        Preset::Dudo.options()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Dudo,
    Wild,
    SpotOn,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::Dudo, Self::Wild, Self::SpotOn];

    pub fn options(self) -> Options {
        let (ones, palifico, exact) = match self {
            Self::Dudo => (Ones::Halving, true, Exact::Regain),
            Self::Wild => (Ones::Wild, false, Exact::Off),
            Self::SpotOn => (Ones::Plain, false, Exact::OthersLose),
        };
        Options { dice: 5, ones, palifico, exact }
    }
}

impl Terms {
    /// `dice` is each seat's number.
    pub fn new(options: Options, dice: &[u8], palifico: bool) -> Self {
        let is_two_left = dice.iter().filter(|&&count| count > 0).count() <= 2;
        let has_exact = !(palifico || (is_two_left && options.exact == Exact::Regain));
        Self {
            dice: dice.iter().sum(),
            ones: if palifico { Ones::Plain } else { options.ones },
            palifico,
            exact: if has_exact { options.exact } else { Exact::Off },
        }
    }
}

fn dice<'de, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    let (value, range) = (i64::deserialize(input)?, Options::DICE);
    u8::try_from(value).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        D::Error::custom(tr!("{0} is {1} to {2}, not {3}", "dice", range.start(), range.end(), value))
    })
}
