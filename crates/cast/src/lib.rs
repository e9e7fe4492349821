//! Who the opponents are at the table. Nothing here is given any dice, so nothing is a tell.

#[macro_use]
extern crate text;

mod character;
mod lines;
mod mood;
mod occasion;
mod talk;
#[cfg(test)]
mod tests;

pub use character::Character;
use engine::player::{Computer, Level, Player};
pub use mood::Mood;
pub use occasion::Occasion;
pub use talk::Talk;

/// Of the level's first character.
pub fn name(level: Level) -> &'static str {
    Character::at(level)[0].name()
}

/// The computer as its level's first character.
pub fn player(computer: Computer) -> Player {
    Character::at(computer.level)[0].player(computer)
}
