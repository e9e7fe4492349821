//! The coach: review, help in play, practice and progress, all measured against the solved strategy.
//!
//! Whatever makes a result here may take milliseconds and belongs on a worker thread. The results
//! are plain data, and their methods make sentences in the language of the thread that asks.

mod analysis;
mod board;
mod course;
mod difficulty;
mod digest;
mod drills;
mod fair_dice;
mod grounds;
mod habits;
mod highlights;
mod maxims;
mod model;
mod openings;
mod practice;
mod progress;
mod range;
mod rating;
mod reading;
mod reason;
mod recipes;
mod review;
mod rival;
mod search;
mod skills;
mod slip;
mod training;
mod verdict;

pub mod audit;
pub mod trials;

#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Odds, Rated};
pub use course::{Event, Point};
pub use difficulty::Difficulty;
pub use digest::{Digest, edition};
pub use fair_dice::Faces;
pub use habits::{Habit, Habits, Tell};
pub use highlights::RoundEnd;
pub use maxims::{Maxim, Topic};
pub use openings::{OpeningBid, Openings, openings};
pub use practice::{Answer, Kind, Puzzle, retries};
pub use progress::{HeadToHead, MatchError, Progress, Results};
pub use rating::{Rating, Trend};
pub use reading::Holdings;
pub use reason::{Ground, Idea, Reason};
pub use review::{Decision, Review, Summary, judge_latest, review, review_against};
pub use rival::forget_rivals;
pub use skills::{Skill, Weakness};
pub use slip::Slip;
pub use text::estimate;
use text::percent;
pub use training::{Attempt, Tally, Training};
pub use verdict::Verdict;

pub use crate::bidding::Mark;

/// A chance in whole points, to compare by. Sentences take [`estimate`] or a `chance_text`.
pub fn whole_points(chance: f64) -> i32 {
    (100.0 * chance).round() as i32
}

/// What is `certain` is 0 or 1 but for the search's rounding.
fn figure(chance: f64, certain: bool) -> String {
    if certain { percent(chance.round()) } else { estimate(chance) }
}
