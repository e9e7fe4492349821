//! The rounds between two players, in the solver's terms, and which of them are solved.

use super::{Family, Volume, whole_match};
use crate::rules::{Rules, Terms};
use crate::solver::{BestResponse, Refuges, RuleOfThumb, Rung, Stakes, Strategy, Variant, usual_floor};

/// Dice Duel has no table for a longer line of bids. So two lines that are longer, and end in the
/// same so many bids, get the same answer.
pub const LONGEST_LINE: usize = 7;

/// Beyond the simple families, Hard always challenges a bid that is less likely on its own dice.
pub const INCREDIBLE: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    pub family: Family,
    /// The opener's, then the other player's: 1 to 5 each.
    pub dice: [u8; 2],
}

/// How both seats of a matchup play, after any line of bids.
pub struct Solution {
    pub variant: Variant,
    pub strategy: Strategy,
}

impl Solution {
    /// The share of rounds that a perfect counter-strategy wins, which cares nothing for the margin.
    pub fn bound(&self) -> BestResponse {
        BestResponse::against(&self.strategy, &self.variant)
    }
}

impl Matchup {
    pub const DUEL: Self = Self { family: Family::Duel, dice: [5, 5] };
    /// Here alone Hard, with the three dice, may claim one more than its own make possible. Otherwise
    /// its raises tell the single die when to call exact, and no strategy has a bound under 51.7%.
    pub const DARING: Self = Self { family: Family::SpotOn, dice: [1, 3] };

    /// `None` unless the book solves a round between these two cups under `rules`.
    pub fn of(rules: Rules, dice: [u8; 2]) -> Option<Self> {
        let family = Family::of(rules.terms(&dice, false), rules.cost)?;
        let cups = family.rules().cups();
        dice.iter().all(|dice| cups.contains(dice)).then_some(Self { family, dice })
    }

    pub fn all(family: Family) -> impl Iterator<Item = Self> {
        family.rules().pairs_of_cups().map(move |dice| Self { family, dice })
    }

    pub fn terms(self) -> Terms {
        self.family.rules().terms(&self.dice, false)
    }

    pub fn variant(self) -> Variant {
        let variant = Variant::of(self.terms(), self.dice);
        match self {
            _ if self.family.is_simple() => variant,
            Self::DARING => variant.doubting(INCREDIBLE).daring(1),
            _ => variant.doubting(INCREDIBLE),
        }
    }

    pub(super) fn stakes(self) -> Stakes {
        whole_match::stakes(self.dice, self.family.rules().cost)
    }

    pub(super) fn longest_line(self) -> usize {
        if self == Self::DUEL { LONGEST_LINE } else { usize::MAX }
    }

    /// The opener's lowest bid, or below which bid the second player takes an opening as a pass.
    /// The tables count on it, so a change needs new files.
    pub(super) fn floor(self, variant: &Variant, seat: usize) -> Rung {
        match (self.family, usize::from(self.terms().dice)) {
            (Family::Duel, _) | (Family::SpotOn, ..=4) => 0,
            // Found by trial: from one 4 among five dice to two 4s among ten.
            (Family::SpotOn, dice) => (4 * dice - 11) / 3,
            // The usual floor is a bid on ones, which would tame them.
            (Family::ChuiNiu, _) if seat == 0 => usual_floor(variant, seat) - 1,
            (Family::ChuiNiu, _) => variant.first_taming().unwrap_or_default(),
            _ => usual_floor(variant, seat),
        }
    }

    /// The solution before it has any tables.
    pub(super) fn unsolved(self) -> Solution {
        let variant = self.variant();
        let (passes, fallback) =
            (variant.passes_below(self.floor(&variant, 1)), self.rule_of_thumb(variant.clone()));
        let refuges = Some(Refuges::new(variant.clone()));
        Solution { variant, strategy: Strategy { passes, refuges, ..Strategy::new(Some(fallback)) } }
    }

    pub(super) fn rule_of_thumb(self, variant: Variant) -> RuleOfThumb {
        RuleOfThumb::new(variant, if self == Self::DUEL { 0.85 } else { RuleOfThumb::WARY })
    }
}

impl Volume {
    /// In the order of the file's pages.
    pub fn matchups(self) -> Vec<Matchup> {
        self.families().iter().copied().flat_map(Matchup::all).collect()
    }
}
