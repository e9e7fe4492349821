//! Entry points for `benches/`, which cannot reach the private modules.

pub mod hex;
pub mod roller;
pub mod solver;
pub mod storage;
