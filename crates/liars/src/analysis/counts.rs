//! The hands that a player may hold, and the counts that follow from them.

use engine::dice::Face;

use crate::mix::{Mix, sum_of_counts};
use crate::rules::{Bid, Cup, Terms};

/// Sorted hands with their chances.
pub type Range = Mix<Cup>;

/// For 0, 1, 2 and so on, the chance that some players together hold so many dice that count for a face.
#[derive(Clone, Debug, PartialEq)]
pub struct Counts(pub Vec<f64>);

impl Counts {
    /// Each player's bids depend on no hand but their own, so the ranges are independent.
    pub fn of(ranges: &[Range], terms: Terms, face: Face) -> Self {
        Self(ranges.iter().fold(vec![1.0], |so_far, range| {
            let mut own = vec![0.0; usize::from(terms.most_in(Cup::MOST as u8)) + 1];
            range.iter().for_each(|&(hand, chance)| own[usize::from(terms.count(hand, face))] += chance);
            sum_of_counts(&so_far, &own)
        }))
    }

    pub fn mean(&self) -> f64 {
        (0_u8..).zip(&self.0).map(|(count, chance)| f64::from(count) * chance).sum()
    }

    /// The chance that these dice and `known` more make `bid` true.
    pub fn reach(&self, bid: Bid, known: u8) -> f64 {
        self.0.iter().skip(bid.quantity.saturating_sub(known).into()).sum::<f64>().min(1.0)
    }

    /// The chance that they make it exact.
    pub fn hit(&self, bid: Bid, known: u8) -> f64 {
        let needed = bid.quantity.checked_sub(known);
        needed.and_then(|needed| self.0.get(usize::from(needed))).copied().unwrap_or(0.0)
    }
}
