//! The coach of Dudo: help in play, review, and the analysis board. `docs/dudo-coach.md` gives the method.
//!
//! Whatever makes a result here takes milliseconds and belongs on a worker thread. The results are
//! plain data, and their methods make sentences in the language of the thread that asks.

mod advice;
mod analysis;
mod board;
mod grounds;
mod marks;
mod playouts;
mod prospects;
mod range;
mod reading;
mod reason;
mod review;
mod table;

pub mod audit;

#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Rated};
pub use board::{deal, replies};
pub use review::{Decision, Review, review};

pub use crate::bidding::Mark;
