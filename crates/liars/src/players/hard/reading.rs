//! Each player's dice as the bids suggest them, and the totals that follow.

use engine::dice::Face;

use super::clues::{self, Curve, curve};
use crate::players::situation::Situation;
use crate::rules::{Bid, Cup};

/// On the evidence for a count, so that no line of bids takes its chance out of range.
const LIMIT: Curve = Curve::from_array([30.0; 8]);

/// By player and face, the chance of each count. The mover's own is what the others can read.
pub struct Reading {
    counts: Vec<[Curve; 6]>,
    /// What all the cups can count.
    most: u8,
}

impl Reading {
    pub fn of(situation: &Situation, weights: &[f32]) -> Self {
        let mut evidence = vec![[Curve::ZERO; 6]; situation.cups.len()];
        clues::each(situation, |player, face, clue, curve| {
            evidence[player][face.index()] += curve * weights[clue];
        });
        for (faces, &dice) in evidence.iter_mut().zip(&situation.cups) {
            for (evidence, face) in faces.iter_mut().zip(Face::ALL) {
                let odds = situation.terms.cup_odds(face, dice);
                // No clue was learned from special hands. Beyond its range, it would take a bold bid for proof of one.
                let (learned, strong) = (evidence.to_array(), usize::from(dice.min(4)));
                *evidence = curve(|count| learned[if count > dice { strong } else { count.into() }]);
                let weighed =
                    curve(|count| odds.hit(count, 0) as f32) * evidence.max(-LIMIT).min(LIMIT).exp();
                *evidence = weighed / weighed.reduce_add();
            }
        }
        Self { counts: evidence, most: situation.terms.most() }
    }

    pub fn counts(&self, player: usize, face: Face) -> Curve {
        self.counts[player][face.index()]
    }

    pub fn totals(&self, face: Face) -> Totals {
        let with = |total: Total, player| total.plus(self.counts(player, face), self.most);
        let rest = (2..self.counts.len()).fold(Total::NOTHING, with);
        Totals { rest, others: with(rest, 1), all_but_next: with(rest, 0) }
    }
}

/// How many dice count towards one face.
pub struct Totals {
    /// Among all but the mover and the next player.
    pub rest: Total,
    pub others: Total,
    pub all_but_next: Total,
}

/// The chance of at least each count, from -7, so that adding a cup needs no special cases.
#[derive(Clone, Copy)]
pub struct Total([f32; Total::BELOW + Total::COUNTS]);

impl Total {
    const BELOW: usize = Cup::HIGHEST_COUNT as usize;
    /// From 0 to one past the most, in whole lanes.
    const COUNTS: usize = (Bid::MOST as usize + 2).next_multiple_of(8);
    const NOTHING: Self = {
        let mut at_least = [0.0; Self::BELOW + Self::COUNTS];
        let mut sure = 0;
        while sure <= Self::BELOW {
            at_least[sure] = 1.0;
            sure += 1;
        }
        Self(at_least)
    };

    fn plus(self, cup: Curve, most: u8) -> Self {
        let (mut sum, cup) = (self, cup.to_array());
        for (lanes, start) in sum.0[Self::BELOW..]
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip((Self::BELOW..=Self::BELOW + usize::from(most)).step_by(8))
        {
            let shifted = |count: usize| Curve::from(&self.0[start - count..][..8]) * cup[count];
            *lanes = (0..=Self::BELOW).map(shifted).fold(Curve::ZERO, |a, b| a + b).to_array();
        }
        sum
    }

    /// The chance that these dice and `known` more make `quantity`.
    pub fn reach(&self, quantity: u8, known: u8) -> f32 {
        self.0.get(Self::BELOW + usize::from(quantity.saturating_sub(known))).copied().unwrap_or(0.0)
    }
}
