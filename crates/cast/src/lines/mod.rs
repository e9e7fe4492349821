//! What each character can say. A line must fit any dice, score and opponent at a table of two to
//! six, and must not speak of what is under the speaker's cup until the cups are lifted.

mod corvin;
mod hester;
mod juniper;
mod marlow;
mod odile;
mod pip;
mod vesper;

use super::{Character, Occasion};

pub fn lines(who: Character, occasion: Occasion) -> Vec<String> {
    match who {
        Character::Pip => pip::lines(occasion),
        Character::Marlow => marlow::lines(occasion),
        Character::Vesper => vesper::lines(occasion),
        Character::Juniper => juniper::lines(occasion),
        Character::Odile => odile::lines(occasion),
        Character::Corvin => corvin::lines(occasion),
        Character::Hester => hester::lines(occasion),
    }
}
