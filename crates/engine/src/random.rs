//! Independent random streams, so that a hint or an animation never changes a roll.

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;

/// A portable generator: one seed gives the same numbers on every platform.
pub type Random = ChaCha12Rng;

#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Dice,
    Computer,
    Animation,
}

/// The stream for one purpose, seeded by the system unless `seed` is given.
pub fn stream(purpose: Stream, seed: Option<u64>) -> Random {
    let mut random = match seed {
        Some(seed) => Random::seed_from_u64(seed),
        None => rand::make_rng(),
    };
    random.set_stream(purpose as u64);
    random
}
