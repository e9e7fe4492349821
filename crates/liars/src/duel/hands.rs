//! The 252 sorted hands, which are all that a strategy needs to tell apart.

use std::sync::LazyLock;

use engine::dice::{Face, Hand};

pub const HANDS: usize = 252;

pub struct SortedHand {
    pub hand: Hand,
    /// How many of each face it holds.
    pub counts: [u8; 6],
    /// The chance of rolling it.
    pub chance: f64,
}

/// From `11111`, `11112`, … to `66666`.
pub fn all() -> &'static [SortedHand] {
    static ALL: LazyLock<Vec<SortedHand>> = LazyLock::new(|| {
        let roll = |number: usize| Hand([1296, 216, 36, 6, 1].map(|place| Face::ALL[number / place % 6]));
        let factorial = |n: u8| f64::from((1..=n).product::<u8>());
        let sorted = (0..7776).map(roll).filter(|hand| hand.0.is_sorted());
        sorted
            .map(|hand| {
                let counts = Face::ALL.map(|face| hand.count(face));
                let orders = 120.0 / counts.map(factorial).iter().product::<f64>();
                SortedHand { hand, counts, chance: orders / 7776.0 }
            })
            .collect()
    });
    &ALL
}

/// Where `hand` stands in [`all`].
pub fn index_of(hand: Hand) -> usize {
    let sorted = hand.sorted().0;
    all().partition_point(|entry| entry.hand.0 < sorted)
}
