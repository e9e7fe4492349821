//! The rules that players can change.

use std::ops::RangeInclusive;

use engine::seat::Seat;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::cup::Cup;
use super::options::{Cost, Exact, ExactBy, Goal, Hands, Ones, Opener, Opening};
use super::terms::Terms;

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
    pub exact_by: ExactBy,
    pub opening: Opening,
    pub hands: Hands,
    pub cost: Cost,
    /// Used only with [`Cost::Life`].
    #[serde(deserialize_with = "lives")]
    pub lives: u8,
    pub opener: Opener,
}

impl Opener {
    /// After a round that `opener` opened. If the seat is out, the next one opens.
    pub fn after(self, opener: Seat, [loser, winner]: [Seat; 2], seats: usize) -> Seat {
        match self {
            Self::First => Seat::FIRST,
            Self::Rotate => Seat::ALL[(opener.index() + 1) % seats],
            Self::Loser => loser,
            Self::Winner => winner,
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
    pub const LIVES: RangeInclusive<u8> = 1..=9;
    /// What a record without options is played by.
    pub const DUDO: Self = Self {
        dice: 5,
        ones: Ones::Halving,
        palifico: true,
        exact: Exact::Regain,
        exact_by: ExactBy::Turn,
        opening: Opening::Any,
        hands: Hands::None,
        cost: Cost::Die,
        lives: 2,
        opener: Opener::Loser,
    };

    /// `None` unless the match is for points.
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

    pub fn has_lives(self) -> bool {
        self.cost == Cost::Life
    }

    /// How many dice a cup can hold in the course of a match.
    pub fn cups(self) -> RangeInclusive<u8> {
        (if self.is_duel() || self.has_lives() { self.dice } else { 1 })..=self.dice
    }

    /// With two left: the opener's dice and the other player's.
    pub fn pairs_of_cups(self) -> impl Iterator<Item = [u8; 2]> {
        self.cups().flat_map(move |opener| self.cups().map(move |second| [opener, second]))
    }

    /// Whether anyone can drop to one die.
    pub fn admits_palifico(self) -> bool {
        self.dice > 1 && !self.has_lives()
    }

    pub fn admits_exact(self) -> bool {
        self.cost != Cost::Shed
    }

    pub fn admits(self, hands: Hands) -> bool {
        hands != Hands::Leopard || usize::from(self.dice) == Cup::MOST
    }

    /// The same game, with each option that has no effect turned off.
    pub fn in_effect(self) -> Self {
        let exact = if self.admits_exact() { self.exact } else { Exact::Off };
        Self {
            palifico: self.palifico && self.admits_palifico(),
            exact,
            exact_by: if exact == Exact::Off { ExactBy::Turn } else { self.exact_by },
            hands: if self.admits(self.hands) { self.hands } else { Hands::None },
            lives: if self.has_lives() { self.lives } else { Self::DUDO.lives },
            ..self
        }
    }

    /// Those of a round in which each seat has so many `dice`, before its first bid.
    pub fn terms(self, dice: &[u8], palifico: bool) -> Terms {
        let mut cups = [0; Cup::MOST];
        dice.iter()
            .filter(|&&size| size > 0)
            .for_each(|&size| cups[usize::from(size).min(Cup::MOST) - 1] += 1);
        let players: u8 = cups.iter().sum();
        let has_exact = self.admits_exact() && !palifico && (players > 2 || self.exact != Exact::Regain);
        let ones = if palifico { Ones::Plain } else { self.ones };
        Terms {
            dice: dice.iter().sum(),
            cups,
            ones,
            are_ones_wild: ones != Ones::Plain,
            hands: self.hands,
            least_opening: if self.opening == Opening::Heads { players } else { 1 },
            palifico,
            exact: if has_exact { self.exact } else { Exact::Off },
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::DUDO
    }
}

fn lives<'de, D: Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    within(input, "lives", Rules::LIVES)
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
