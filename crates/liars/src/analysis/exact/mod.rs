//! The search for two players against a known strategy.

mod assumption;
mod model;
mod range;
mod rival;
mod search;
mod self_play;

#[cfg(test)]
mod tests;

pub use assumption::Assumption;
pub use model::Sound;
pub use range::{Held, Range, Split, Temper, as_rolled, mass};
pub use rival::forget_rivals;
pub use self_play::mover_wins;
