//! Dice Roller: one player fights a line of enemies with six dice.

mod advisor;
mod enemies;
mod fight;
mod groups;
mod narration;
mod options;
mod perfect;
mod plan;
mod points;
mod ranking;
mod released;
mod rules;
mod score;
mod tuning;
mod view;

pub mod arena;
pub mod odds;

#[cfg(test)]
mod tests;

pub use crate::engine::six_dice::{Dice, Pick};
pub use advisor::{Advisor, Goal, Outlook, Slip};
pub use enemies::{Enemy, Roster};
pub use fight::{Counter, Fight};
pub use options::{Options, Setup};
pub use points::{Pattern, Points, Worth};
pub use ranking::Run;
pub use rules::Roller;
#[cfg(test)]
pub use rules::Step;
pub use score::{Score, Scoring};
pub use view::{Exchange, Throw, View};
