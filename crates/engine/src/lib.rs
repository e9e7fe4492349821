//! What all games share: dice, seats, records, replays and the host. It names no game.

#[macro_use]
extern crate text;

pub mod arena;
pub mod credits;
pub mod dice;
pub mod game;
pub mod host;
pub mod json;
pub mod moved_by;
pub mod pair;
pub mod player;
pub mod playouts;
pub mod random;
pub mod record;
pub mod replay;
pub mod seat;
pub mod session;
pub mod steps;

#[cfg(test)]
mod tests;
