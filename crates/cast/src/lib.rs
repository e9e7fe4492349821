//! Who the opponents are at the table. Nothing here is given any dice, so nothing is a tell.

#[macro_use]
extern crate text;

mod character;
mod lines;
mod mood;
mod occasion;
mod seating;
mod talk;
#[cfg(test)]
mod tests;

pub use character::{at, blurb, named, of, thinking_time};
pub use engine::player::Character;
use engine::player::Level;
pub use mood::Mood;
pub use occasion::Occasion;
pub use seating::{player, seat, without_habits};
pub use talk::{Cue, Line, Talk};

/// Of the level's first character.
pub fn name(level: Level) -> &'static str {
    at(level)[0].name()
}
