//! The opponent who learns you. It fits a model of one person to their revealed rounds, and leaves
//! the solved strategy where a best response to that model gains. `docs/opponents.md` has the method.

mod debrief;
mod features;
mod forecast;
mod memory;
mod quirks;
mod revealed;
mod search;
mod style;
mod weights;

#[cfg(test)]
mod tests;

pub use debrief::Debrief;
pub use memory::{Adaptive, Memory};
