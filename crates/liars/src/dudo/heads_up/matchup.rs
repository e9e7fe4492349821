//! A round between two players, in the solver's terms.

use engine::dice::Face;

use crate::dudo::{Bid, Exact, Move, Ones, Options, Terms};
use crate::solver::{Action, Claim, RuleOfThumb, Variant};

/// The solver takes a bid outside its tree to be challenged. So off the tables Hard raises only a
/// bid that it believes, or a counter-strategy would bluff there.
const RAISE_WORTH: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    pub ones: Ones,
    /// The opener's, then the other player's: 1 to 5 each.
    pub dice: [u8; 2],
}

impl Matchup {
    /// The rules that have tables. No preset has plain ones without exact.
    const SOLVED: [Ones; 2] = [Ones::Halving, Ones::Wild];

    /// The 25 under one rule.
    pub fn all(ones: Ones) -> impl Iterator<Item = Self> {
        Options::DICE
            .flat_map(move |opener| Options::DICE.map(move |second| Self { ones, dice: [opener, second] }))
    }

    pub fn solved() -> impl Iterator<Item = Self> {
        Self::SOLVED.into_iter().flat_map(Self::all)
    }

    /// Both seats of every solved matchup, in the asset's order.
    pub fn seats() -> impl Iterator<Item = (Self, usize)> {
        Self::solved().flat_map(|matchup| [(matchup, 0), (matchup, 1)])
    }

    pub fn terms(self) -> Terms {
        Terms { dice: self.dice[0] + self.dice[1], ones: self.ones, palifico: false, exact: Exact::Off }
    }

    pub fn variant(self) -> Variant {
        let (terms, bid) = (self.terms(), |Claim { quantity, face }| Bid { quantity, face });
        let wild = terms.has_wild_ones().then_some(Face::ONE);
        Variant::ordered(
            self.dice,
            wild,
            |claim| terms.rank(bid(claim)),
            |claim| terms.check(None, Move::Bid(bid(claim))).is_ok(),
        )
    }
}

pub fn fallback(variant: &Variant) -> RuleOfThumb<Action> {
    RuleOfThumb::new(variant.clone(), RAISE_WORTH)
}
