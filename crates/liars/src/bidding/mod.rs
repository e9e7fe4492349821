//! One round of Liar's Dice, under any house rules. It knows nothing of what a round wins or loses.

mod bid;
mod cup;
mod mark;
mod options;
mod round;
mod terms;

pub mod words;

pub use bid::{Bid, Move};
pub use cup::Cup;
pub use mark::Mark;
pub use options::{Options, Preset};
pub use round::{Call, Ending, Round, Showdown, round_the_table};
pub use terms::{Exact, Illegal, Ones, Terms};
