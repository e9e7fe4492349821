//! Liar's Dice.

#[macro_use]
extern crate text;

pub mod bidding;
pub mod dudo;
pub mod duel;
pub mod mean;
pub mod mix;
pub mod slider;
pub mod solver;
