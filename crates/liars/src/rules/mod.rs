//! The rules as data, and what they allow. Dice Duel and Dudo are presets of them.

mod bid;
mod cup;
mod duel;
mod house;
mod odds;
mod position;
mod referee;
mod round;
mod terms;
mod view;

pub mod words;

pub use bid::{Bid, Move};
pub use cup::Cup;
pub use duel::DuelOptions;
pub use house::{Cost, Goal, Opener, Preset, Rules};
pub use odds::Odds;
pub use position::{Position, round_the_table};
pub use referee::{Liars, Refusal, Step};
pub use round::{Call, Ending, Round, Showdown};
pub use terms::{Exact, Illegal, Ones, Terms};
pub use view::View;
