//! Dice Roller: one player fights a line of enemies with six dice.

#[macro_use]
extern crate text;

mod advisor;
mod charms;
mod conditions;
mod draws;
mod enemies;
mod fight;
mod forecast;
mod groups;
mod log;
mod narration;
mod options;
mod pays;
mod perfect;
mod plan;
mod points;
mod pool;
mod power;
mod ranking;
mod released;
mod rules;
mod score;
mod shape;
mod six_dice;
mod tuning;
mod view;

pub mod arena;
pub mod odds;
pub mod tray;

#[cfg(test)]
mod tests;

pub use advisor::{Advisor, Goal, Outlook, Slip};
pub use charms::{Charm, Charms};
pub use enemies::{Enemy, Roster};
pub use fight::{Counter, Fight};
pub use options::{Mode, Options, Setup};
pub use pays::Pay;
pub use points::{Pattern, Points, Worth};
pub use pool::Pool;
pub use ranking::Run;
pub use rules::{Roller, Step};
pub use score::{By, Score, Scoring};
pub use six_dice::{Dice, Pick};
pub use view::{Due, Exchange, Throw, View};
