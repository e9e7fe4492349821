//! The solved strategies for two players. `docs/opponents.md` says how they are made and what they
//! guarantee.

mod family;
mod file;
mod impromptu;
mod matchup;
mod page;
mod recipe;
mod shipped;
mod training;
mod whole_match;

#[cfg(test)]
mod tests;

pub use family::{Family, Volume};
pub use file::{BadFile, Contents};
pub use impromptu::Impromptu;
pub use matchup::{INCREDIBLE, LONGEST_LINE, Matchup, Solution};
pub use shipped::{bound, forget_unpacked, in_play, solution};
pub use training::Training;
pub use whole_match::{match_bounds, stakes};
