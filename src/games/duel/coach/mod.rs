//! The coach: review, help in play, practice and progress, all measured against the solved strategy.
//!
//! Whatever makes a result here may take milliseconds and belongs on a worker thread. The results
//! are plain data, and their methods make sentences in the language of the thread that asks.

mod analysis;
mod course;
mod fair_dice;
mod habits;
mod model;
mod practice;
mod progress;
mod range;
mod review;
mod search;
mod verdict;

pub mod audit;

#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Odds, Rated};
pub use course::{Event, Point};
pub use fair_dice::Faces;
pub use habits::{Habit, Habits, Tell};
pub use practice::{Answer, Kind, Puzzle};
pub use progress::{MatchError, Progress, Results};
pub use review::{Decision, Review, Summary, review};
pub use verdict::{Mark, Verdict};

/// A chance in whole points, as every sentence gives it.
pub fn percent(chance: f64) -> i32 {
    (100.0 * chance).round() as i32
}
