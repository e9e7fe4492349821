//! Dudo: Liar's Dice with wild ones and lost dice, for two to six.

mod bid;
mod cup;
mod narration;
mod options;
mod position;
mod rules;
mod terms;
mod view;

pub mod heads_up;

pub mod opponents;

#[cfg(test)]
mod tests;

pub use bid::{Bid, Move};
pub use cup::Cup;
pub use options::{Exact, Ones, Options, Preset};
pub use position::Position;
pub use rules::{Dudo, Step};
pub use terms::{Illegal, Terms};
pub use view::{Call, Ending, Round, Showdown, View};
