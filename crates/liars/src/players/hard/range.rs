//! The chance of each hand that one player may hold. Cups stay independent, whatever is bid.

use std::sync::{Arc, OnceLock};

use engine::dice::Face;
use wide::f32x8;

use crate::rules::{Cup, Hands, Terms};

/// A number for each count of one cup, from 0 to 7.
pub type Curve = f32x8;

pub const COUNTS: Curve = Curve::from_array([0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);
/// No line of bids rules a hand out.
const LEAST: f32 = 1e-9;

pub fn curve(of_count: impl Fn(u8) -> f32) -> Curve {
    Curve::from_array([0, 1, 2, 3, 4, 5, 6, 7].map(of_count))
}

#[derive(Clone)]
pub struct Range {
    /// What each hand of [`Cup::every`] counts towards each face.
    hands: &'static [[u8; 6]],
    pub chances: Arc<[f32]>,
    /// By face, the chance of each count.
    pub counts: [Curve; 6],
}

impl Range {
    /// Of a cup of which nothing has been said.
    pub fn unread(terms: Terms, dice: u8) -> &'static Self {
        const KINDS: usize = Hands::ALL.len() * 2 * Cup::MOST;
        static UNREAD: [OnceLock<Range>; KINDS] = [const { OnceLock::new() }; KINDS];
        let kind = terms.hands as usize * 2 + usize::from(terms.has_wild_ones());
        UNREAD[kind * Cup::MOST + usize::from(dice) - 1].get_or_init(|| {
            let every = Cup::every(dice).iter();
            let hands = every.clone().map(|&(cup, _)| Face::ALL.map(|face| terms.count(cup, face)));
            Self::of(Vec::from_iter(hands).leak(), every.map(|&(_, chance)| chance as f32).collect())
        })
    }

    fn of(hands: &'static [[u8; 6]], chances: Arc<[f32]>) -> Self {
        let mut counts = [[0.0; 8]; 6];
        for (hand, chance) in hands.iter().zip(&*chances) {
            (0..6).for_each(|face| counts[face][usize::from(hand[face] & 7)] += chance);
        }
        Self { hands, chances, counts: counts.map(Curve::from_array) }
    }

    /// By Bayes' rule. `evidence` is the logarithm of how well each count of each face fits.
    pub fn given(&self, evidence: [Curve; 6]) -> Self {
        let fits = evidence.map(|curve| curve.exp().to_array());
        let weigh = |(hand, chance): (&[u8; 6], &f32)| {
            (0..6).fold(chance + LEAST, |weight, face| weight * fits[face][usize::from(hand[face] & 7)])
        };
        let weights: Vec<f32> = self.hands.iter().zip(&*self.chances).map(weigh).collect();
        let scale = 1.0 / weights.iter().sum::<f32>();
        Self::of(self.hands, weights.iter().map(|weight| weight * scale).collect())
    }

    /// The same hands, counted as those of `unread` are.
    pub fn counted_like(&self, unread: &Self) -> Self {
        Self::of(unread.hands, self.chances.clone())
    }

    pub fn mean(&self, face: Face) -> f32 {
        (self.counts[face.index()] * COUNTS).reduce_add()
    }
}
