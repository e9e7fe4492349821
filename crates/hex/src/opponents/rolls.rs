//! The rolls of three dice, as Hard's searches go through them.

use std::sync::LazyLock;

/// The 56 rolls that differ, as face indices in rising order, each with its chance.
pub static ROLLS: LazyLock<Vec<([usize; 3], f32)>> = LazyLock::new(|| {
    let rolls = (0..6).flat_map(|a| (a..6).flat_map(move |b| (b..6).map(move |c| [a, b, c])));
    let ways = |[a, b, c]: [usize; 3]| [6.0, 3.0, 1.0][usize::from(a == b) + usize::from(b == c)];
    rolls.map(|roll| (roll, ways(roll) / 216.0)).collect()
});

/// One value for each face of a die.
pub type ByFace<T> = [T; 6];

pub fn raise(row: &mut ByFace<f32>, to: ByFace<f32>) {
    *row = std::array::from_fn(|face| larger(row[face], to[face]));
}

/// Quicker than `f32::max`, which also has to look for NaN.
pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
