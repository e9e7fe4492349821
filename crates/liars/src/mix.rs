//! Moves, or hands, with their chances.

use rand::{Rng, RngExt};

pub type Mix<M> = Vec<(M, f64)>;

pub fn draw<M: Copy>(mix: &[(M, f64)], random: &mut impl Rng) -> Option<M> {
    let mut left: f64 = random.random();
    let drawn = mix.iter().find(|(_, chance)| {
        left -= chance;
        left < 0.0
    });
    // Rounding can leave the sum a hair under 1.
    drawn.or(mix.last()).map(|&(chosen, _)| chosen)
}

/// Plays `other` with chance `share`, and `usual` otherwise.
pub fn blend<M>(usual: Mix<M>, other: Mix<M>, share: f64) -> Mix<M> {
    scaled(usual, 1.0 - share).chain(scaled(other, share)).collect()
}

/// Plays what `other` gives for a move, where it gives one, `share` of the time.
pub fn swapped<M: Copy>(mix: Mix<M>, share: f64, other: impl Fn(M) -> Option<M>) -> Mix<M> {
    let swap = |&(chosen, chance): &(M, f64)| (other(chosen).unwrap_or(chosen), chance);
    let swaps = mix.iter().map(swap).collect();
    blend(mix, swaps, share).into_iter().filter(|&(_, chance)| chance > 0.0).collect()
}

pub fn normalised<M>(weights: Mix<M>) -> Mix<M> {
    let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
    scaled(weights, 1.0 / total).collect()
}

pub fn scaled<M>(mix: Mix<M>, factor: f64) -> impl Iterator<Item = (M, f64)> {
    mix.into_iter().map(move |(chosen, chance)| (chosen, chance * factor))
}

/// Each move that has a chance, once, in the order of `place`.
pub fn tidied<M: Copy + PartialEq, K: Ord>(mut mix: Mix<M>, place: impl Fn(M) -> K) -> Mix<M> {
    mix.retain(|&(_, chance)| chance > 0.0);
    mix.sort_by_key(|&(chosen, _)| place(chosen));
    mix.dedup_by(|later, kept| {
        let same = later.0 == kept.0;
        kept.1 += if same { later.1 } else { 0.0 };
        same
    });
    mix
}

pub fn share_of<M: PartialEq>(mix: &[(M, f64)], chosen: M) -> f64 {
    mix.iter().find(|choice| choice.0 == chosen).map_or(0.0, |choice| choice.1)
}

/// The chance of each sum of two independent counts, from the chances of 0, 1, 2 and so on.
pub fn sum_of_counts(first: &[f64], second: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; first.len() + second.len() - 1];
    for (count, chance) in first.iter().enumerate() {
        sums[count..].iter_mut().zip(second).for_each(|(sum, more)| *sum += chance * more);
    }
    sums
}
