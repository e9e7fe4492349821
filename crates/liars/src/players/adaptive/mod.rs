//! The opponent who learns you. With two left, it fits a model of a person to their revealed rounds and plays
//! a best response. At a larger table, Hard's network plays to a portrait of each person's quirks.

mod debrief;
mod dossier;
mod features;
mod forecast;
mod memory;
mod revealed;
mod search;
mod style;
mod weights;

#[cfg(test)]
mod tests;

pub use debrief::Debrief;
pub use dossier::{Adaptive, Dossier};
pub use memory::Memory;
