//! Estimates for any table: the bids are read for what they say of the dice, and each raise is played out.

mod creeping;
mod endings;
mod lineup;
mod manners;
mod playouts;
mod ranges;
mod spread;
mod testimony;
mod trials;

pub use endings::Ending;
pub use lineup::Lineup;
pub use playouts::Playouts;
pub use ranges::Ranges;
pub use trials::{Estimate, Trials, of_waiting};
