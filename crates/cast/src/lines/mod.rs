//! What each character can say. A line must fit any dice, score and opponent at a table of two to
//! eight, and must not speak of what is under the speaker's cup until the cups are lifted.
//!
//! `{0}` is the other's name, in a form of address that can be left out. `{1}` is the number of matches
//! that the speaker has won, and `{2}` the other's.

/// Only marks a line for the catalogues: it is remembered in English, and translated when it is shown.
macro_rules! tr {
    ($text:literal) => {
        $text
    };
}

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

pub fn lines(who: Character, occasion: Occasion) -> &'static [&'static str] {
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
