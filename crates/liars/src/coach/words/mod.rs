//! Analyses in sentences. Each is said only where its figures bear it out.

mod help;
mod raise;
mod reason;
mod support;
mod verdict;

pub use reason::{Ground, Idea, Reason};

/// A chance in whole points, to compare by.
pub fn whole_points(chance: f64) -> i32 {
    (100.0 * chance).round() as i32
}
