//! A games night as plain values: who is there, how they stand, and what a room says of it.
//! Nothing here holds a token or a hidden die, so all of it may be stored and shown.

#[macro_use]
extern crate text;

mod chronicle;
mod company;
mod order;
mod people;
mod seating;
mod standings;

pub mod awards;
pub mod guess;
pub mod news;
pub mod pace;
pub mod talk;

#[cfg(test)]
mod tests;

pub use chronicle::{FORMAT, Match, Night, Setup};
pub use order::{Obstacle, Order, Reaction};
pub use people::{Kind, MOST_PEOPLE, Person, PersonId};
pub use standings::Standing;
