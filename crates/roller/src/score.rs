//! What a hand scores, and why.

use std::cmp::Reverse;

use engine::dice::Face;
use serde::{Deserialize, Serialize};

use super::power::signed;
use super::shape::{self, Shape};
use super::{Dice, Pattern, Pick, Points, Worth};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum By {
    /// Its place among the charms held.
    Charm(usize),
    Enemy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Alteration {
    Face(Face, Face),
    Points(i32),
    Multiplier(i32),
    Damage(i32),
}

/// One thing that a charm or the enemy's rule did to a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Effect {
    pub by: By,
    pub(super) alteration: Alteration,
}

impl Effect {
    /// "+20", "+2×", "1→6".
    pub fn label(&self) -> String {
        match self.alteration {
            Alteration::Face(from, to) => format!("{from}→{to}"),
            Alteration::Points(change) | Alteration::Damage(change) => signed(change),
            Alteration::Multiplier(change) => format!("{}×", signed(change)),
        }
    }
}

/// (`points` + `sum`) × `multiplier` = `damage`, but for what the enemy's armour blocks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Score {
    /// As they lie.
    pub dice: Dice,
    /// As they count, after any change of faces.
    pub counted: Dice,
    pub(super) shape: Shape,
    pub pattern: Pattern,
    /// One or two.
    pub parts: Vec<Part>,
    pub points: u32,
    pub sum: u32,
    pub multiplier: u32,
    pub damage: u32,
    pub effects: Vec<Effect>,
}

impl Score {
    /// With no charm and no rule bent.
    pub fn new(dice: Dice, scoring: Scoring, table: &Points) -> Self {
        let (shape, mut groups) = (Shape::of(shape::counts(dice)), alike(dice).into_iter());
        let part = |&combination: &Pattern| {
            let mut dice = Pick::NONE;
            while dice.count() < combination.dice() {
                dice = dice.and(groups.next().unwrap_or(Pick::ALL));
            }
            Part { combination, dice, worth: table.of(combination) }
        };
        let parts = shape.combinations(scoring).iter().map(part).collect();
        let (Worth { points, multiplier }, sum) = (shape.worth(scoring, table), dice.sum());
        let (pattern, damage, effects) = (shape.pattern(), (points + sum) * multiplier, Vec::new());
        Self { dice, counted: dice, shape, pattern, parts, points, sum, multiplier, damage, effects }
    }

    /// All six dice: the groups that score, the largest first, then each spare die, the highest first.
    /// A straight is six single dice in rising order.
    pub fn groups(&self) -> Vec<Pick> {
        if self.shape == Shape::Straight {
            return Face::ALL.map(|face| self.counted.showing(face)).into();
        }
        let lit = self.lit();
        let scoring = alike(self.counted).into_iter().filter(|group| group.dice().any(|die| lit.has(die)));
        let mut spare: Vec<_> = lit.others().dice().collect();
        spare.sort_by_key(|&die| Reverse(self.counted.0[die].pips()));
        scoring.chain(spare.into_iter().map(|die| Pick::NONE.toggled(die))).collect()
    }

    /// From 0 for a pair to 4 for six of a kind.
    pub fn rarity(&self) -> u8 {
        match self.parts[..] {
            [_, _] if self.shape == Shape::FourAndPair => 3,
            [_, _] => 2,
            _ => match self.pattern {
                Pattern::Pair => 0,
                Pattern::TwoPair | Pattern::Triple => 1,
                Pattern::FullHouse | Pattern::FourOfAKind => 2,
                Pattern::TwoTriples | Pattern::FiveOfAKind | Pattern::Straight => 3,
                Pattern::SixOfAKind => 4,
            },
        }
    }

    /// What the enemy's armour takes off.
    pub fn blocked(&self) -> u32 {
        (self.points + self.sum) * self.multiplier - self.damage
    }

    /// The dice that are in a combination.
    pub fn lit(&self) -> Pick {
        self.parts.iter().fold(Pick::NONE, |lit, part| lit.and(part.dice))
    }
}

/// The dice of each face: the largest group first, and among those of one size the higher face.
fn alike(dice: Dice) -> [Pick; 6] {
    let mut alike = Face::ALL.map(|face| dice.showing(face));
    alike.reverse();
    alike.sort_by_key(|group| Reverse(group.count()));
    alike
}
