//! How many dice of several cups count towards one face.

use super::range::Curve;
use crate::rules::Bid;

/// The place of the count 0.
const TOP: usize = (Bid::MOST as usize + 4).next_multiple_of(8);

/// The chance of at least each count, from the highest down to well below 0, so that no lookup is a special case.
#[derive(Clone, Copy)]
pub struct Total([f32; TOP + 32]);

impl Total {
    pub const NOTHING: Self = {
        let (mut at_least, mut place) = ([0.0; TOP + 32], TOP);
        while place < at_least.len() {
            at_least[place] = 1.0;
            place += 1;
        }
        Self(at_least)
    };

    /// With one more `cup`, where all of them count `most` at most.
    pub fn plus(mut self, cup: Curve, most: u8) -> Self {
        let (before, cup) = (self, cup.to_array());
        for start in (TOP - usize::from(most).next_multiple_of(8)..TOP).step_by(8) {
            let shifted = |count: usize| before.from(start + count) * cup[count];
            let sum = (1..cup.len()).fold(shifted(0), |sum, count| sum + shifted(count));
            self.0[start..][..8].copy_from_slice(&sum.to_array());
        }
        self
    }

    fn from(&self, place: usize) -> Curve {
        Curve::from_array(*self.0[place..].first_chunk().expect("there is room below 0"))
    }

    /// The chance that these dice and `known` more make `quantity`.
    pub fn reach(&self, quantity: u8, known: u8) -> f32 {
        (TOP + usize::from(known)).checked_sub(quantity.into()).map_or(0.0, |place| self.0[place])
    }

    /// Likewise, for each count of one more cup.
    pub fn curve(&self, quantity: u8, known: u8) -> Curve {
        self.from((TOP + usize::from(known)).saturating_sub(quantity.into()))
    }
}
