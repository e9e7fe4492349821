//! Independent random streams, so that a hint or an animation never changes a roll.

use rand::rngs::{ChaCha12Rng, SysRng};
use rand::{SeedableRng, TryRng};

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
        None => Random::from_seed(system_seed()),
    };
    random.set_stream(purpose as u64);
    random
}

fn system_seed() -> [u8; 32] {
    let mut seed = [0; 32];
    if SysRng.try_fill_bytes(&mut seed).is_err() {
        // A board without an entropy source can still play.
        seed[..16].copy_from_slice(&jiff::Timestamp::now().as_nanosecond().to_le_bytes());
    }
    seed
}
