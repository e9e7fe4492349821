//! The eleven ways in which six dice fall into groups.

use std::sync::LazyLock;

use super::{Dice, Pattern, Points, Scoring, Worth, groups};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(super) enum Shape {
    Pair,
    TwoPair,
    Triple,
    ThreePairs,
    FullHouse,
    Four,
    FourAndPair,
    TwoTriples,
    Five,
    Straight,
    Six,
}

/// How many dice show each face.
pub(super) type Counts = [u8; 6];

pub(super) fn counts(dice: Dice) -> Counts {
    let mut counts = [0; 6];
    dice.0.iter().for_each(|face| counts[face.index()] += 1);
    counts
}

/// The counts of [`groups::hands`].
pub(super) fn hands() -> &'static [Counts] {
    static HANDS: LazyLock<Vec<Counts>> =
        LazyLock::new(|| groups::hands().iter().copied().map(counts).collect());
    &HANDS
}

impl Shape {
    pub const ALL: [Self; 11] = {
        use Shape::*;
        [Pair, TwoPair, Triple, ThreePairs, FullHouse, Four, FourAndPair, TwoTriples, Five, Straight, Six]
    };

    pub fn of(counts: Counts) -> Self {
        let faces = counts.iter().filter(|&&count| count > 0).count();
        match (counts.into_iter().fold(0, u8::max), faces) {
            (6, _) => Self::Six,
            (5, _) => Self::Five,
            (4, 2) => Self::FourAndPair,
            (4, _) => Self::Four,
            (3, 2) => Self::TwoTriples,
            (3, 3) => Self::FullHouse,
            (3, _) => Self::Triple,
            (2, 3) => Self::ThreePairs,
            (2, 4) => Self::TwoPair,
            (2, _) => Self::Pair,
            _ => Self::Straight,
        }
    }

    pub fn pattern(self) -> Pattern {
        self.combinations(Scoring::Single)[0]
    }

    /// Those that count, the larger first.
    pub fn combinations(self, scoring: Scoring) -> &'static [Pattern] {
        match (self, scoring) {
            (Self::ThreePairs, Scoring::Added) => &[Pattern::TwoPair, Pattern::Pair],
            (Self::FullHouse, Scoring::Added) => &[Pattern::Triple, Pattern::Pair],
            (Self::FourAndPair, Scoring::Added) => &[Pattern::FourOfAKind, Pattern::Pair],
            (Self::Pair, _) => &[Pattern::Pair],
            (Self::TwoPair | Self::ThreePairs, _) => &[Pattern::TwoPair],
            (Self::Triple, _) => &[Pattern::Triple],
            (Self::FullHouse, _) => &[Pattern::FullHouse],
            (Self::Four | Self::FourAndPair, _) => &[Pattern::FourOfAKind],
            (Self::TwoTriples, _) => &[Pattern::TwoTriples],
            (Self::Five, _) => &[Pattern::FiveOfAKind],
            (Self::Straight, _) => &[Pattern::Straight],
            (Self::Six, _) => &[Pattern::SixOfAKind],
        }
    }

    pub fn worth(self, scoring: Scoring, table: &Points) -> Worth {
        let rows = || self.combinations(scoring).iter().map(|&combination| table.of(combination));
        Worth {
            points: rows().map(|row| row.points).sum(),
            multiplier: rows().map(|row| row.multiplier).sum(),
        }
    }

    /// How many dice are in no combination.
    pub fn spare_dice(self, scoring: Scoring) -> usize {
        Dice::COUNT - self.combinations(scoring).iter().map(|combination| combination.dice()).sum::<usize>()
    }

    pub fn title(self) -> String {
        match self {
            Self::ThreePairs => tr!("Three pairs"),
            Self::FourAndPair => tr!("Four and a pair"),
            _ => self.pattern().title(),
        }
    }
}
