//! What a charm or an enemy's rule does, and the same in words.

use engine::dice::Face;
use engine::json::{signed_within, within};
use serde::{Deserialize, Deserializer, Serialize};

use super::Dice;
use super::shape::{Counts, Shape};
use super::tuning::some;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Power {
    /// How many times the next five numbers count for a hand.
    pub when: Trigger,
    #[serde(deserialize_with = "signed_within::<_, 200>")]
    pub points: i32,
    #[serde(deserialize_with = "signed_within::<_, 20>")]
    pub multiplier: i32,
    /// Taken off the damage dealt.
    #[serde(deserialize_with = "within::<_, _, 0, 2000>")]
    pub armour: u32,
    /// Taken off the enemy's strike.
    #[serde(deserialize_with = "signed_within::<_, 50>")]
    pub guard: i32,
    #[serde(deserialize_with = "within::<_, _, 0, 50>")]
    pub heal: u32,
    #[serde(deserialize_with = "within::<_, _, 0, 100>")]
    pub heal_on_kill: u32,
    #[serde(deserialize_with = "signed_within::<_, 3>")]
    pub rerolls: i32,
    pub face: Option<Change>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Trigger {
    #[default]
    Always,
    Each(#[serde(deserialize_with = "faces")] Vec<Face>),
    Alike(#[serde(deserialize_with = "within::<_, _, 2, 6>")] u32),
    InARow(#[serde(deserialize_with = "within::<_, _, 2, 6>")] u32),
    EachPair,
    EachTriple,
    EachSpareDie,
    NoSpareDie,
    EachRerollLeft,
    EachRerollUsed,
    EachKill,
    FirstAttack,
    Wounded,
}

/// In rising order, each once.
fn faces<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Face>, D::Error> {
    let named = some::<D, Face, 6>(input)?;
    Ok(Face::ALL.into_iter().filter(|face| named.contains(face)).collect())
}

/// Makes one face count as another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Change {
    pub from: Face,
    pub to: Face,
    /// Otherwise one die changes.
    #[serde(default)]
    every: bool,
}

/// All that a trigger can ask about an attack.
#[derive(Clone, Copy)]
pub(super) struct Facts {
    /// After any change of faces.
    pub counts: Counts,
    pub shape: Shape,
    pub sum: u32,
    pub spare_dice: usize,
    pub rerolls_left: usize,
    pub rerolls_used: usize,
    pub kills: usize,
    pub is_first_attack: bool,
    pub is_wounded: bool,
}

impl Trigger {
    #[inline]
    pub fn times(&self, facts: &Facts) -> i32 {
        let groups_of = |size| facts.counts.iter().filter(|&&count| count == size).count();
        let times = match self {
            Self::Always => 1,
            Self::Each(faces) => faces.iter().map(|face| usize::from(facts.counts[face.index()])).sum(),
            Self::Alike(least) => facts.counts.iter().any(|&count| u32::from(count) >= *least).into(),
            Self::InARow(length) => {
                facts.counts.windows(*length as usize).any(|row| !row.contains(&0)).into()
            }
            Self::EachPair => groups_of(2),
            Self::EachTriple => groups_of(3),
            Self::EachSpareDie => facts.spare_dice,
            Self::NoSpareDie => (facts.spare_dice == 0).into(),
            Self::EachRerollLeft => facts.rerolls_left,
            Self::EachRerollUsed => facts.rerolls_used,
            Self::EachKill => facts.kills,
            Self::FirstAttack => facts.is_first_attack.into(),
            Self::Wounded => facts.is_wounded.into(),
        };
        times as i32
    }

    pub fn counts_rerolls(&self) -> bool {
        matches!(self, Self::EachRerollLeft | Self::EachRerollUsed)
    }

    fn in_words(&self) -> Option<String> {
        Some(match self {
            Self::Always => return None,
            Self::Each(faces) => tr!("For each {0}", either(faces)),
            Self::Alike(least) => tr!("With {0} or more dice alike", least),
            Self::InARow(6) => tr!("With a straight"),
            Self::InARow(length) => tr!("With {0} numbers in a row", length),
            Self::EachPair => tr!("For each pair"),
            Self::EachTriple => tr!("For each triple"),
            Self::EachSpareDie => tr!("For each die outside a combination"),
            Self::NoSpareDie => tr!("With all six dice in combinations"),
            Self::EachRerollLeft => tr!("For each reroll you do not use"),
            Self::EachRerollUsed => tr!("For each reroll you use"),
            Self::EachKill => tr!("For each enemy defeated"),
            Self::FirstAttack => tr!("On your first attack in a fight"),
            Self::Wounded => tr!("While you have half your health or less"),
        })
    }
}

impl Change {
    pub fn apply(self, mut dice: Dice) -> Dice {
        let changing = dice.0.iter_mut().filter(|face| **face == self.from);
        changing.take(self.most().into()).for_each(|face| *face = self.to);
        dice
    }

    /// The same for a hand whose order does not matter.
    pub fn apply_to_counts(self, mut counts: Counts) -> Counts {
        let changed = counts[self.from.index()].min(self.most());
        counts[self.from.index()] -= changed;
        counts[self.to.index()] += changed;
        counts
    }

    fn most(self) -> u8 {
        if self.every { u8::MAX } else { 1 }
    }

    fn in_words(self) -> String {
        if self.every {
            tr!("every {0} counts as a {1}", self.from, self.to)
        } else {
            tr!("one {0} in your hand counts as a {1}", self.from, self.to)
        }
    }
}

impl Power {
    /// Made from the numbers, so that it stays true after a rebalance. Empty if it does nothing.
    pub fn description(&self) -> String {
        let Self { points, multiplier, armour, guard, heal, heal_on_kill, rerolls, .. } = *self;
        let each_time = [
            (points != 0).then(|| trn!("{0} point", "{0} points", points.unsigned_abs(), signed(points))),
            (multiplier != 0).then(|| tr!("{0} multiplier", signed(multiplier))),
            (armour > 0).then(|| tr!("you deal {0} less damage", armour)),
            (guard > 0).then(|| tr!("you take {0} less damage", guard)),
            (guard < 0).then(|| tr!("you take {0} more damage", -guard)),
            (heal > 0).then(|| tr!("you regain {0} health", heal)),
        ];
        let always = [
            self.face.map(Change::in_words),
            (heal_on_kill > 0).then(|| tr!("you regain {0} health after each kill", heal_on_kill)),
            (rerolls != 0).then(|| rerolls_in_words(rerolls)),
        ];
        let sentences = match self.when.in_words().or_else(|| (heal > 0).then(|| tr!("With each attack"))) {
            Some(when) => [list(each_time).map(|gains| format!("{when}: {gains}")), list(always)],
            None => [list(each_time.into_iter().chain(always)), None],
        };
        sentences.iter().flatten().map(|words| sentence(words)).collect::<Vec<_>>().join(" ")
    }
}

pub(super) fn rerolls_in_words(change: i32) -> String {
    trn!("{0} reroll a turn", "{0} rerolls a turn", change.unsigned_abs(), signed(change))
}

pub(super) fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { '−' } else { '+' }, number.abs())
}

/// "1, 3 or 5".
fn either(faces: &[Face]) -> String {
    let faces: Vec<_> = faces.iter().map(Face::to_string).collect();
    match &faces[..] {
        [first @ .., last] if !first.is_empty() => tr!("faces" => "{0} or {1}", first.join(", "), last),
        _ => faces.concat(),
    }
}

fn list(phrases: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    phrases.into_iter().flatten().reduce(|list, phrase| format!("{list}, {phrase}"))
}

fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
