//! The coach: review, help in play, practice and progress, all made of analyses.
//!
//! Whatever makes a result here may take milliseconds and belongs on a worker thread. The results
//! are plain data, and their methods make sentences in the language of the thread that asks.

mod difficulty;
mod digest;
mod draft;
mod drills;
mod fair_dice;
mod habits;
mod openings;
mod outlook;
mod packing;
mod practice;
mod practice_log;
mod progress;
mod rating;
mod recipes;
mod review;
mod ruleset;
mod skills;
mod slip;
mod words;

pub mod audit;
pub mod lessons;
pub mod trials;

#[cfg(test)]
mod tests;

pub use difficulty::Difficulty;
pub use digest::{Digest, MOST_ROUNDS, edition};
pub use draft::{Draft, read_moves};
pub use drills::Dealer;
pub use fair_dice::Faces;
pub use habits::{Habits, Rate};
pub use openings::{OpeningBid, Openings, openings};
pub use outlook::{Event, Outlook};
pub use packing::Glossary;
pub use practice::{Puzzle, PuzzleKind, retries};
pub use practice_log::{Attempt, DrillScore, PracticeLog};
pub use progress::{HeadToHead, MatchError, Progress, Results, Scope};
pub use rating::{Rating, Trend};
pub use review::{Decision, Review, Summary, decisions, decisions_by_round, is_own_move};
pub use ruleset::Ruleset;
pub use skills::{Skill, Weakness};
pub use slip::Slip;
pub use words::{meaning_of_figures, whole_points};
