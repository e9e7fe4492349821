//! Estimates for any table: the bids are read by each player's strategy, and each raise is played out.

mod lineup;
mod playouts;
mod prospects;
mod ranges;
mod spread;

pub use lineup::Lineup;
pub use playouts::Playouts;
pub use prospects::{Estimate, of_waiting, prospects};
pub use ranges::{Ranges, impression};
