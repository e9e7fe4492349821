//! The rounds between two players, in the solver's terms, and which of them are solved.

use engine::dice::Face;

use crate::rules::{Cost, Exact, Move, Ones, Rules, Terms};
use crate::solver::{BestResponse, MOST_RUNGS, RuleOfThumb, Rung, Strategy, Variant, usual_floor};

/// Dice Duel has no table for a longer line of bids. So two lines that are longer, and end in the
/// same so many bids, get the same answer.
pub const LONGEST_LINE: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    pub ones: Ones,
    /// The opener's, then the other player's: 1 to 5 each.
    pub dice: [u8; 2],
}

/// How both seats of a matchup play, after any line of bids.
pub struct Solution {
    pub variant: Variant,
    pub strategy: Strategy,
}

impl Solution {
    /// What a perfect counter-strategy wins.
    pub fn bound(&self) -> BestResponse {
        BestResponse::against(&self.strategy, &self.variant)
    }
}

impl Matchup {
    pub const DUEL: Self = Self { ones: Ones::Plain, dice: [5, 5] };

    /// `None` unless the book solves a round between these two cups under `rules`.
    /// Its rounds are only won or lost, so it knows nothing of a cost that varies.
    pub fn of(rules: Rules, dice: [u8; 2]) -> Option<Self> {
        let terms = rules.terms(&dice, false);
        let is_solved = matches!(terms.ones, Ones::Halving | Ones::Wild)
            && terms.exact == Exact::Off
            && terms.least_opening == 1
            && terms.most() == terms.dice
            && rules.cost != Cost::Difference;
        (is_solved || rules.is_duel()).then_some(Self { ones: terms.ones, dice })
    }

    /// The 25 under one rule.
    pub fn all(ones: Ones) -> impl Iterator<Item = Self> {
        (1..=5).flat_map(move |opener| (1..=5).map(move |second| Self { ones, dice: [opener, second] }))
    }

    pub fn terms(self) -> Terms {
        Rules { ones: self.ones, exact: Exact::Off, ..Rules::DUDO }.terms(&self.dice, false)
    }

    pub fn variant(self) -> Variant {
        let terms = self.terms();
        let wild = terms.has_wild_ones().then_some(Face::ONE);
        let may_open = |bid| terms.check(None, Move::Bid(bid)).is_ok();
        Variant::ordered(self.dice, wild, |bid| terms.rank(bid), may_open)
    }

    pub(super) fn longest_line(self) -> usize {
        if self == Self::DUEL { LONGEST_LINE } else { MOST_RUNGS }
    }

    /// The opener's lowest bid, or below which bid the second player takes an opening as a pass.
    /// The tables count on it, so a change needs new files.
    pub(super) fn floor(self, variant: &Variant, seat: usize) -> Rung {
        if self == Self::DUEL { 0 } else { usual_floor(variant, seat) }
    }

    /// The solution before it has any tables.
    pub(super) fn unsolved(self) -> Solution {
        let variant = self.variant();
        let (passes, fallback) = (self.floor(&variant, 1), self.rule_of_thumb(variant.clone()));
        Solution { variant, strategy: Strategy { passes, ..Strategy::new(Some(fallback)) } }
    }

    pub(super) fn rule_of_thumb(self, variant: Variant) -> RuleOfThumb {
        // The solver takes a bid outside its tree to be challenged. So with wild ones Hard raises
        // only a bid that it believes, or a counter-strategy would bluff there.
        RuleOfThumb::new(variant, if self == Self::DUEL { 0.85 } else { 0.1 })
    }
}

/// The matchups that are trained together, into one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Volume {
    Duel,
    Dudo,
}

impl Volume {
    pub const ALL: [Self; 2] = [Self::Duel, Self::Dudo];

    /// In the order of the file's pages.
    pub fn matchups(self) -> Vec<Matchup> {
        match self {
            Self::Duel => vec![Matchup::DUEL],
            Self::Dudo => [Ones::Halving, Ones::Wild].into_iter().flat_map(Matchup::all).collect(),
        }
    }

    /// The length of the run that makes the shipped file.
    pub fn usual_stages(self) -> u32 {
        match self {
            Self::Duel => 150,
            Self::Dudo => 32,
        }
    }
}
