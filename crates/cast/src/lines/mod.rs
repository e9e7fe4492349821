//! What each character can say. A line must fit any dice, score and opponent at a table of two to
//! eight, and must not speak of what is under the speaker's cup until the cups are lifted.

mod barnaby;
mod corvin;
mod greta;
mod hester;
mod juniper;
mod marlow;
mod odile;
mod pip;
mod rufus;
mod sable;
mod tilly;
mod vesper;

use super::{Character, Occasion};

pub fn lines(who: Character, occasion: Occasion) -> Vec<String> {
    match who {
        Character::Pip => pip::lines(occasion),
        Character::Juniper => juniper::lines(occasion),
        Character::Barnaby => barnaby::lines(occasion),
        Character::Tilly => tilly::lines(occasion),
        Character::Marlow => marlow::lines(occasion),
        Character::Odile => odile::lines(occasion),
        Character::Rufus => rufus::lines(occasion),
        Character::Greta => greta::lines(occasion),
        Character::Vesper => vesper::lines(occasion),
        Character::Corvin => corvin::lines(occasion),
        Character::Sable => sable::lines(occasion),
        Character::Hester => hester::lines(occasion),
    }
}
