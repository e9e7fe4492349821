//! The coach: review, help in play, practice and progress, all made of analyses.
//!
//! Whatever makes a result here may take milliseconds and belongs on a worker thread. The results
//! are plain data, and their methods make sentences in the language of the thread that asks.

mod difficulty;
mod digest;
mod drills;
mod fair_dice;
mod habits;
mod highlights;
mod maxims;
mod openings;
mod outlook;
mod practice;
mod practice_log;
mod progress;
mod rating;
mod recipes;
mod review;
mod skills;
mod slip;
mod words;

pub mod audit;
pub mod trials;

#[cfg(test)]
mod tests;

pub use difficulty::Difficulty;
pub use digest::{Digest, edition};
pub use fair_dice::Faces;
pub use habits::{Habit, Habits, Tell};
pub use maxims::{Maxim, Topic};
pub use openings::{OpeningBid, Openings, openings};
pub use outlook::{Event, Outlook};
pub use practice::{Answer, Puzzle, PuzzleKind, retries};
pub use practice_log::{Attempt, DrillScore, PracticeLog};
pub use progress::{HeadToHead, MatchError, Progress, Results};
pub use rating::{Rating, Trend};
pub use review::{Decision, Review, Summary, decisions, judge_latest};
pub use skills::{Skill, Weakness};
pub use slip::Slip;
pub use words::{Ground, Idea, Reason, meaning_of_estimates, whole_points};
