//! Whether the faces that one side rolled are what fair dice give.

use std::f64::consts::PI;

use serde::{Deserialize, Serialize};
use text::percent;

use crate::rules::Cup;

/// The chi-squared test needs five of each face to be expected.
const ENOUGH_DICE: u32 = 30;

/// How often each face came up, from 1 to 6.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Faces(pub [u32; 6]);

impl Faces {
    pub(super) fn add(&mut self, hand: Cup) {
        for face in hand.iter() {
            self.0[face.index()] += 1;
        }
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(count, more)| *count += more);
    }

    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    /// Of each face.
    pub fn expected(&self) -> f64 {
        f64::from(self.total()) / 6.0
    }

    /// How often fair dice are at least this uneven; `None` with too few dice to say.
    pub fn p_value(&self) -> Option<f64> {
        let expected = self.expected();
        let chi_squared = self.0.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum();
        (self.total() >= ENOUGH_DICE).then(|| upper_tail(chi_squared))
    }

    pub fn sentence(&self) -> String {
        match self.p_value() {
            None => tr!("Too few dice to judge yet: it takes {0}.", ENOUGH_DICE),
            Some(p @ 0.05..) => {
                tr!("Nothing unusual: fair dice are at least this uneven {0} of the time.", percent(p))
            }
            Some(p @ 0.001..) => {
                tr!("Uneven, but it happens: fair dice do this about 1 time in {0}.", (1.0 / p).round())
            }
            Some(_) => tr!("Very uneven: fair dice do this less than 1 time in 1000."),
        }
    }
}

/// Of the chi-squared distribution with five degrees of freedom, by the series for the incomplete
/// gamma function. Beyond 100 the tail is below what an `f64` can tell from 1.
fn upper_tail(chi_squared: f64) -> f64 {
    let x = chi_squared.min(100.0) / 2.0;
    let mut term = x.powf(2.5) * (-x).exp() / (15.0 / 8.0 * PI.sqrt());
    let mut lower = 0.0;
    for n in 0..200 {
        lower += term;
        term *= x / (3.5 + f64::from(n));
    }
    (1.0 - lower).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tail_matches_the_printed_table() {
        for (chi_squared, tail) in
            [(0.0, 1.0), (1.145, 0.95), (4.351, 0.5), (11.070, 0.05), (20.515, 0.001), (1e9, 0.0)]
        {
            assert!((upper_tail(chi_squared) - tail).abs() < 1e-4, "{chi_squared}");
        }
    }

    #[test]
    fn the_verdict_follows_the_evidence() {
        for (faces, start) in [
            ([0; 6], "Too few"),
            ([29, 0, 0, 0, 0, 0], "Too few"),
            ([9, 11, 10, 8, 12, 10], "Nothing unusual"),
            ([20, 8, 8, 8, 8, 8], "Uneven, but it happens: fair dice do this about 1 time in 29."),
            ([60, 0, 0, 0, 0, 0], "Very uneven"),
        ] {
            assert!(Faces(faces).sentence().starts_with(start), "{faces:?}");
        }
    }
}
