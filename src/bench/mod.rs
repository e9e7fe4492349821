//! Entry points for `benches/` and `fuzz/`, which cannot reach the private modules.

pub mod coach;
pub mod dudo;
pub mod fuzz;
pub mod hex;
pub mod roller;
pub mod solver;
#[cfg(feature = "sound")]
pub mod sound_board;
pub mod storage;
