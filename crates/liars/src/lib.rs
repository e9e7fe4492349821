//! Liar's Dice, under any rules. Each module imports only those above it.
#[macro_use]
extern crate text;

pub mod mix;
pub mod rules;

pub mod events;
pub mod guide;
pub mod length;
pub mod narration;
pub mod story;

pub mod solver;

pub mod book;

pub mod players;

mod game;

mod tally;

pub mod arena;
pub mod mean;

pub mod analysis;

pub mod coach;

#[cfg(test)]
mod tests;

pub use rules::Liars;
