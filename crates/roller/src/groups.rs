//! Every unordered group of up to six dice. Order never matters to a score, so exact odds need only
//! these 924 groups, of which the first 462 are whole hands.

use std::cmp::Reverse;
use std::hint::select_unpredictable;
use std::sync::LazyLock;

use engine::dice::Face;

use super::{Dice, Pick};

pub const HANDS: usize = 462;
pub const GROUPS: usize = 924;
/// The group of no dice, from which a turn starts.
pub const NOTHING: usize = GROUPS - 1;

/// A number for each group.
pub type ByGroup = [f64; GROUPS];

/// A group's code is its count of each face, as digits in base 7.
const DIGIT: [usize; 6] = [1, 7, 49, 343, 2401, 16807];
const CODES: usize = 7 * DIGIT[5];

struct Table {
    by_code: Vec<u16>,
    hands: Vec<Dice>,
    /// For each face, the group with one such die more; the group itself where there is none.
    larger: Vec<[u16; 6]>,
    /// The same with one die less.
    smaller: Vec<[u16; 6]>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let count = |code: usize, face: usize| code / DIGIT[face] % 7;
    let size = |code: usize| (0..6).map(|face| count(code, face)).sum::<usize>();
    let mut codes: Vec<usize> = (0..CODES).filter(|&code| size(code) <= Dice::COUNT).collect();
    codes.sort_by_key(|&code| Reverse(size(code)));
    let mut by_code = vec![0; CODES];
    for (group, &code) in (0..).zip(&codes) {
        by_code[code] = group;
    }
    let hand = |&code: &usize| {
        let faces =
            Face::ALL.into_iter().flat_map(|face| std::iter::repeat_n(face, count(code, face.index())));
        Dice(Face::ALL).with(Pick::ALL, faces)
    };
    let larger =
        |&code: &usize| DIGIT.map(|digit| by_code[code + digit * usize::from(size(code) < Dice::COUNT)]);
    let smaller =
        |&code: &usize| std::array::from_fn(|face| by_code[code - DIGIT[face] * count(code, face).min(1)]);
    Table {
        hands: codes[..HANDS].iter().map(hand).collect(),
        larger: codes.iter().map(larger).collect(),
        smaller: codes.iter().map(smaller).collect(),
        by_code,
    }
});

/// One hand for each of the first [`HANDS`] groups.
pub fn hands() -> &'static [Dice] {
    &TABLE.hands
}

/// The group that stays when `pick` is taken out of `dice`.
pub fn kept(dice: Dice, pick: Pick) -> usize {
    TABLE.by_code[pick.others().dice().map(|die| DIGIT[dice.0[die].index()]).sum::<usize>()].into()
}

/// From the values of the hands, gives every smaller group the mean value of throwing the rest.
pub fn average(values: &mut ByGroup) {
    for (group, larger) in TABLE.larger.iter().enumerate().skip(HANDS) {
        values[group] = larger.iter().map(|&other| values[usize::from(other)]).sum::<f64>() / 6.0;
    }
}

/// Gives every group the highest value of any part of it.
pub fn keep_best(values: &mut ByGroup) {
    for (group, smaller) in TABLE.smaller.iter().enumerate().rev() {
        let parts = smaller.iter().map(|&other| values[usize::from(other)]);
        // `f64::max` is slower, for its care of NaN.
        values[group] = parts.fold(values[group], |best, value| if value > best { value } else { best });
    }
}

/// For each hand, its part of the highest value, short of the whole.
pub fn best_parts(values: &ByGroup) -> [usize; GROUPS] {
    let (mut best, mut highest) = ([NOTHING; GROUPS], *values);
    highest[..HANDS].fill(f64::MIN);
    for (group, smaller) in TABLE.smaller.iter().enumerate().rev() {
        best[group] = group;
        let (mut part, mut value) = (group, highest[group]);
        for &other in smaller {
            let is_better = highest[usize::from(other)] > value;
            part = select_unpredictable(is_better, other.into(), part);
            value = select_unpredictable(is_better, highest[usize::from(other)], value);
        }
        (best[group], highest[group]) = (best[part], value);
    }
    best
}

/// Throws the missing dice of every group, which leaves all the chance on whole hands.
pub fn throw_the_rest(chances: &mut ByGroup) {
    for (group, larger) in TABLE.larger.iter().enumerate().skip(HANDS).rev() {
        let share = std::mem::take(&mut chances[group]) / 6.0;
        for &other in larger {
            chances[usize::from(other)] += share;
        }
    }
}

/// The chances of the hands after throwing what `group` lacks.
pub fn chances_from(group: usize) -> ByGroup {
    let mut chances = [0.0; GROUPS];
    chances[group] = 1.0;
    throw_the_rest(&mut chances);
    chances
}

/// The chances of the hands after one more reroll, of the dice that `pick` chooses.
pub fn reroll(chances: &ByGroup, pick: impl Fn(Dice) -> Pick) -> ByGroup {
    let mut next = [0.0; GROUPS];
    for (&dice, &chance) in hands().iter().zip(chances).filter(|(_, chance)| **chance > 0.0) {
        next[kept(dice, pick(dice))] += chance;
    }
    throw_the_rest(&mut next);
    next
}
