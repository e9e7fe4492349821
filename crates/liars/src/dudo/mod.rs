//! Dudo: Liar's Dice with wild ones and lost dice, for two to six.

mod narration;
mod position;
mod rules;
mod view;

pub mod coach;
pub mod heads_up;
pub mod opponents;
pub mod story;

#[cfg(test)]
mod tests;

pub use position::Position;
pub use rules::{Dudo, Step};
pub use view::View;

pub use crate::bidding::{
    Bid, Call, Cup, Ending, Exact, Illegal, Move, Ones, Options, Preset, Round, Showdown, Terms,
};
