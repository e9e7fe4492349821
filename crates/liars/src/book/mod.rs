//! The solved strategies for two players. `docs/opponents.md` says how they are made and what they
//! guarantee.

mod file;
mod matchup;
mod page;
mod recipe;
mod shipped;
mod training;

#[cfg(test)]
mod tests;

pub use file::{BadFile, Contents};
pub use matchup::{LONGEST_LINE, Matchup, Solution, Volume};
pub use shipped::{forget_unpacked, solution};
pub use training::Training;
