//! What a hand scores, and why.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Dice, Pattern, Pick, Points, Worth};
use crate::engine::dice::Face;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// A spare pair counts as a combination of its own
    #[default]
    Added,
    /// One combination counts
    Single,
}

impl Scoring {
    pub const ALL: [Self; 2] = [Self::Added, Self::Single];

    pub fn title(self) -> String {
        match self {
            Self::Added => tr!("Added"),
            Self::Single => tr!("Single"),
        }
    }
}

/// One combination that counts, and the dice that form it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Part {
    pub combination: Pattern,
    pub dice: Pick,
    pub worth: Worth,
}

/// (`points` + `sum`) × `multiplier` = `damage`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    pub dice: Dice,
    pub pattern: Pattern,
    /// One or two.
    pub parts: Vec<Part>,
    pub points: u32,
    pub sum: u32,
    pub multiplier: u32,
    pub damage: u32,
}

impl Score {
    pub fn new(dice: Dice, scoring: Scoring, table: &Points) -> Self {
        let mut alike = Face::ALL.map(|face| dice.showing(face));
        // Among groups of one size, the higher face comes first.
        alike.reverse();
        alike.sort_by_key(|group| Reverse(group.count()));
        let [first, second, third, ..] = alike;
        let (pattern, formed_by) = match (first.count(), second.count()) {
            (6, _) => (Pattern::SixOfAKind, first),
            (5, _) => (Pattern::FiveOfAKind, first),
            (4, _) => (Pattern::FourOfAKind, first),
            (3, 3) => (Pattern::TwoTriples, Pick::ALL),
            (3, 2) => (Pattern::FullHouse, first.and(second)),
            (3, _) => (Pattern::Triple, first),
            (2, 2) => (Pattern::TwoPair, first.and(second)),
            (2, _) => (Pattern::Pair, first),
            _ => (Pattern::Straight, Pick::ALL),
        };
        let part = |combination, dice| Part { combination, dice, worth: table.of(combination) };
        let parts = match (scoring, [first, second, third].map(Pick::count)) {
            (Scoring::Added, [3, 2, _]) => vec![part(Pattern::Triple, first), part(Pattern::Pair, second)],
            (Scoring::Added, [4, 2, _] | [2, 2, 2]) => {
                vec![part(pattern, formed_by), part(Pattern::Pair, formed_by.others())]
            }
            _ => vec![part(pattern, formed_by)],
        };
        let points = parts.iter().map(|part| part.worth.points).sum();
        let multiplier = parts.iter().map(|part| part.worth.multiplier).sum();
        let sum = dice.sum();
        Self { dice, pattern, parts, points, sum, multiplier, damage: (points + sum) * multiplier }
    }

    /// The dice that are in a combination.
    pub fn lit(&self) -> Pick {
        self.parts.iter().fold(Pick::NONE, |lit, part| lit.and(part.dice))
    }
}
