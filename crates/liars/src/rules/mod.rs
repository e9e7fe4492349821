//! The rules as data, and what they allow. Dice Duel and Dudo are presets of them.

mod bid;
mod bystander;
mod cup;
mod duel;
mod house;
mod ladder;
mod odds;
mod options;
mod position;
mod preset;
mod referee;
mod round;
mod step;
mod terms;
mod view;

pub mod words;

pub use bid::{Bid, Move};
pub use bystander::Bystander;
pub use cup::Cup;
pub use duel::{DuelOpener, DuelOptions};
pub use house::Rules;
pub use ladder::Illegal;
pub use odds::Odds;
pub use options::{Cost, Exact, ExactBy, Goal, Hands, Ones, Opener, Opening};
pub use position::{LivesLost, Position, round_the_table};
pub use preset::Preset;
pub use referee::{Liars, Refusal};
pub use round::{Call, Ending, Round, Showdown};
pub use step::Step;
pub use terms::{SpecialHand, Terms};
pub use view::View;
