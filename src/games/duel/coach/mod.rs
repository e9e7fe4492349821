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

use crate::text::percent;

pub use analysis::{Analysis, Odds, Rated};
pub use course::{Event, Point};
pub use fair_dice::Faces;
pub use habits::{Habit, Habits, Tell};
pub use practice::{Answer, Kind, Puzzle, retries};
pub use progress::{MatchError, Progress, Results};
pub use review::{Decision, Review, Summary, judge_latest, review};
pub use verdict::{Mark, Verdict};

/// A chance in whole points, to compare by. Sentences take [`estimate`] or a `chance_text`.
pub fn whole_points(chance: f64) -> i32 {
    (100.0 * chance).round() as i32
}

/// A figure that rests on a model or a sample, and so is never "0%" or "100%".
pub fn estimate(chance: f64) -> String {
    percent(chance.clamp(f64::EPSILON, 1.0 - f64::EPSILON))
}

/// What is `certain` is 0 or 1 but for the search's rounding.
fn figure(chance: f64, certain: bool) -> String {
    if certain { percent(chance.round()) } else { estimate(chance) }
}
