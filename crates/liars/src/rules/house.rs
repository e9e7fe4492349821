//! The rules that players can change.

use std::ops::RangeInclusive;

use engine::seat::Seat;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::terms::{Exact, Ones, Terms};

/// It reads as the options of a Dudo record. Those of a duel are [`super::DuelOptions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    /// How many each player starts with.
    #[serde(deserialize_with = "dice")]
    pub dice: u8,
    pub ones: Ones,
    pub palifico: bool,
    pub exact: Exact,
    #[serde(skip)]
    pub cost: Cost,
    #[serde(skip)]
    pub opener: Opener,
}

/// What a round costs its loser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// The last player with dice wins.
    Die,
    /// Between two: the other player scores, and nobody loses dice.
    Point(Goal),
}

/// What wins a match for points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub points: u8,
    /// After so many rounds the higher score wins, and level scores go to a deciding round.
    pub round_limit: u8,
}

/// Who opens each round after the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opener {
    First,
    Alternating,
    /// After a call of exact, the caller.
    Loser,
}

impl Opener {
    pub const ALL: [Self; 3] = [Self::First, Self::Alternating, Self::Loser];

    /// After a round that `opener` opened. If the seat is out, the next one opens.
    pub fn after(self, opener: Seat, loser: Seat, seats: usize) -> Seat {
        match self {
            Self::First => Seat::FIRST,
            Self::Alternating => Seat::ALL[(opener.index() + 1) % seats],
            Self::Loser => loser,
        }
    }
}

impl Goal {
    /// Whether a match can end at the round limit, before anyone has the points.
    pub fn can_cut_short(self) -> bool {
        // The fewest points that win at the limit, or in the deciding round after it.
        self.round_limit / 2 + 1 < self.points
    }

    pub fn winner_at(self, score: &[u32]) -> Option<Seat> {
        let rounds: u32 = score.iter().sum();
        let wins =
            |own: u32| own >= self.points.into() || (rounds >= self.round_limit.into() && 2 * own > rounds);
        Seat::among(score.len()).find(|seat| wins(score[seat.index()]))
    }
}

impl Rules {
    pub const DICE: RangeInclusive<u8> = 1..=5;

    /// `None` where a round costs dice.
    pub fn goal(self) -> Option<Goal> {
        if let Cost::Point(goal) = self.cost { Some(goal) } else { None }
    }

    /// Dice Duel is the one preset that is played for points.
    pub fn is_duel(self) -> bool {
        self.goal().is_some()
    }

    pub fn seats(self) -> RangeInclusive<usize> {
        2..=if self.is_duel() { 2 } else { Seat::ALL.len() }
    }

    /// The preset of Dudo that these rules are, with any number of dice.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| Self { dice: self.dice, ..preset.rules() } == self)
    }

    /// Those of a round in which each seat has so many `dice`.
    pub fn terms(self, dice: &[u8], palifico: bool) -> Terms {
        let is_two_left = dice.iter().filter(|&&count| count > 0).count() <= 2;
        let has_exact = !(palifico || (is_two_left && self.exact == Exact::Regain));
        Terms {
            dice: dice.iter().sum(),
            ones: if palifico { Ones::Plain } else { self.ones },
            palifico,
            exact: if has_exact { self.exact } else { Exact::Off },
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::Dudo.rules()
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

    pub fn rules(self) -> Rules {
        let (ones, palifico, exact) = match self {
            Self::Dudo => (Ones::Halving, true, Exact::Regain),
            Self::Wild => (Ones::Wild, false, Exact::Off),
            Self::SpotOn => (Ones::Plain, false, Exact::OthersLose),
        };
        Rules { dice: 5, ones, palifico, exact, cost: Cost::Die, opener: Opener::Loser }
    }

    pub fn title(self) -> String {
        match self {
            Self::Dudo => tr!("Dudo"),
            Self::Wild => tr!("Wild ones"),
            Self::SpotOn => tr!("preset" => "Spot on"),
        }
    }
}

fn dice<'de, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    within(input, "dice", Rules::DICE)
}

pub(super) fn within<'de, D: Deserializer<'de>>(
    input: D,
    name: &str,
    range: RangeInclusive<u8>,
) -> Result<u8, D::Error> {
    let value = i64::deserialize(input)?;
    u8::try_from(value).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        D::Error::custom(tr!("{0} is {1} to {2}, not {3}", name, range.start(), range.end(), value))
    })
}
