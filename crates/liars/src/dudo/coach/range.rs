//! The hands that a player may hold, and the counts that follow from them.

use engine::dice::Face;

use crate::dudo::{Bid, Cup, Terms};
use crate::mix::{Mix, normalised, tidied};

/// Sorted hands with their chances.
pub type Range = Mix<Cup>;

/// Every hand of so many dice, with its chance of being rolled.
pub fn rolled(dice: u8) -> Range {
    let one_more = |hands: Range, _| {
        let with_each_face = |(hand, ways): (Cup, f64)| {
            Face::ALL.map(|face| (hand.iter().copied().chain([face]).collect::<Cup>().sorted(), ways))
        };
        let digits = |hand: Cup| hand.iter().fold(0, |number, die| 6 * number + die.index());
        tidied(hands.into_iter().flat_map(with_each_face).collect(), digits)
    };
    normalised((0..dice).fold(vec![(Cup::of(""), 1.0)], one_more))
}

/// For 0, 1, 2 and so on, the chance that some players together hold so many dice that count for a face.
#[derive(Clone, Debug, PartialEq)]
pub struct Counts(Vec<f64>);

impl Counts {
    /// Each player's bids depend on no hand but their own, so the ranges are independent.
    pub fn of(ranges: &[Range], terms: Terms, face: Face) -> Self {
        Self(ranges.iter().fold(vec![1.0], |so_far, range| {
            let mut own = [0.0; Cup::MOST + 1];
            range.iter().for_each(|&(hand, chance)| own[usize::from(terms.count(hand, face))] += chance);
            let mut together = vec![0.0; so_far.len() + Cup::MOST];
            for (count, chance) in so_far.iter().enumerate() {
                together[count..].iter_mut().zip(own).for_each(|(sum, more)| *sum += chance * more);
            }
            together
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

/// A range in order of its support for one face, so that evenly spread draws meet each count in its share.
pub struct Ladder(Vec<(Cup, f64)>);

impl Ladder {
    pub fn of(range: &Range, terms: Terms, face: Face) -> Self {
        let mut rungs = range.clone();
        rungs.sort_by_cached_key(|&(hand, _)| {
            let others = Face::ALL.into_iter().filter(|&other| other != face);
            (terms.count(hand, face), others.map(|other| (terms.count(hand, other), other)).max())
        });
        let mut below = 0.0;
        for (_, chance) in &mut rungs {
            below += *chance;
            *chance = below;
        }
        Self(rungs)
    }

    /// The hand at `height`, from 0 to 1.
    pub fn at(&self, height: f64) -> Cup {
        self.0[self.0.partition_point(|rung| rung.1 <= height).min(self.0.len() - 1)].0
    }
}
