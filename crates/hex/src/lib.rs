//! Die Die Dice: dice combat on a hex board.

#[macro_use]
extern crate text;

mod board;
mod combat;
mod event;
mod guided;
mod narration;
mod options;
mod position;
mod rules;
mod slots;
mod step;
mod view;
mod walk;

pub mod geometry;
pub mod opponents;
pub mod speech;

#[cfg(test)]
mod tests;

pub use board::{Cell, Direction, Tile, Tiles};
pub use combat::{Combat, Strength};
pub use event::Event;
pub use guided::{guided_goal, guided_steps};
pub use options::{Length, LengthChoice, Options};
pub use position::{Position, STARTING_HP};
pub use rules::Hex;
pub use slots::{BySlot, Slot, Tray};
pub use step::{Placement, Refusal, Setup, Step};
pub use view::{Phase, View};
pub use walk::Walk;
