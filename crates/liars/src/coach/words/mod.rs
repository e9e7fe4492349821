//! Analyses in sentences. Each is said only where its figures bear it out.

mod facts;
mod faults;
mod help;
mod stake;
mod verdict;

pub use stake::meaning_of_figures;

/// A chance in whole points, to compare by.
pub fn whole_points(chance: f64) -> i32 {
    (100.0 * chance).round() as i32
}
