//! Analyses in sentences. Each is said only where its figures bear it out.

mod help;
mod out_of_turn;
mod raise;
mod reason;
mod stake;
mod support;
mod verdict;

pub use reason::{Ground, Idea, Reason};
pub use stake::meaning_of_estimates;

/// A chance in whole points, to compare by.
pub fn whole_points(chance: f64) -> i32 {
    (100.0 * chance).round() as i32
}
