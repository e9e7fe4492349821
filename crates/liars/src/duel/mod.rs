//! Dice Duel: Liar's Dice for two.

mod bid;
mod common;
mod narration;
mod options;
mod rules;
mod view;

pub mod adaptive;
pub mod coach;
pub mod hands;
pub mod hard;
pub mod odds;
pub mod opponents;
pub mod solver;
pub mod story;

#[cfg(test)]
mod tests;

pub use bid::{Bid, Move};
pub use common::{OPTIONS, TERMS};
pub use narration::{end_at_limit, verdict};
pub use options::{Opener, Options};
pub use rules::{Duel, Refusal, Step};
pub use view::{Outcome, Round, View};
