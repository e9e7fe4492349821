//! What all games share: dice, seats, records, replays and the host. It names no game.

pub mod arena;
pub mod credits;
pub mod dice;
pub mod game;
pub mod host;
pub mod moved_by;
pub mod player;
#[cfg(test)]
pub mod playouts;
pub mod random;
pub mod record;
pub mod replay;
pub mod seat;
pub mod session;
pub mod six_dice;
pub mod steps;

#[cfg(test)]
mod tests;
