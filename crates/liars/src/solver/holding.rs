//! The hands that a cup can hold.

use engine::dice::Face;

use crate::rules::Cup;

/// A hand counts 0 to 7 towards a face.
pub const COUNTS: usize = Cup::HIGHEST_COUNT as usize + 1;

/// A sorted hand.
#[derive(Clone)]
pub struct Holding {
    /// What it counts towards each face.
    pub counts: [u8; 6],
    /// The same, once a bid has tamed the ones.
    tamed: [u8; 6],
    pub chance: f64,
}

impl Holding {
    /// In the order of [`Cup::every`]. `count` is told whether the ones are tamed.
    pub fn every(dice: u8, count: impl Fn(Cup, Face, bool) -> u8) -> Vec<Self> {
        let factorial = |n: usize| (1..=n).product::<usize>() as f64;
        let holding = |&(cup, _): &(Cup, f64)| {
            // One rounding only: the rule of thumb meets ties, which the last bit would break.
            let alike = cup.chunk_by(|a, b| a == b).map(|run| factorial(run.len()));
            let chance = factorial(cup.len()) / alike.product::<f64>() / f64::from(6_u32.pow(dice.into()));
            let [counts, tamed] =
                [false, true].map(|is_tamed| Face::ALL.map(|face| count(cup, face, is_tamed)));
            Self { counts, tamed, chance }
        };
        Cup::every(dice).iter().map(holding).collect()
    }

    #[inline]
    pub fn counting(&self, is_tamed: bool) -> &[u8; 6] {
        if is_tamed { &self.tamed } else { &self.counts }
    }
}

/// The highest count of each face that `hands` reach with more than the `least` chance.
pub fn highest_counts(hands: &[Holding], is_tamed: bool, least: f64) -> [u8; 6] {
    std::array::from_fn(|face| {
        let reaching = |count| hands.iter().filter(move |hand| hand.counting(is_tamed)[face] >= count);
        let is_reached = |&count: &u8| reaching(count).map(|hand| hand.chance).sum::<f64>() > least;
        (0..COUNTS as u8).rfind(is_reached).unwrap_or(0)
    })
}
