//! How each opponent is introduced, how long it thinks, and which one a player is.

use std::time::Duration;

use engine::player::{Character, Level, Player};
use rand::{Rng, RngExt};

/// The first stands for the level wherever one face is enough.
pub fn at(level: Level) -> Vec<Character> {
    Character::ALL.into_iter().filter(|who| who.level() == level).collect()
}

/// `None` for a person. A computer without a character goes by its name, or is the level's first.
pub fn of(player: &Player) -> Option<Character> {
    let computer = player.computer?;
    let by_name = || named(&player.name).filter(|who| who.level() == computer.level);
    Some(computer.character.or_else(by_name).unwrap_or_else(|| at(computer.level)[0]))
}

/// Older records number namesakes, as in "Odile II".
pub fn named(name: &str) -> Option<Character> {
    Character::ALL.into_iter().find(|who| Some(who.name()) == name.split(' ').next())
}

/// Hints at a habit, and leaves it to be found.
pub fn blurb(who: Character) -> String {
    match who {
        Character::Pip => tr!("A cheerful young fox with eyes only for his own dice."),
        Character::Juniper => tr!("A quick young hare who leaps before she looks."),
        Character::Barnaby => tr!("A sleepy badger who thinks the best of everyone."),
        Character::Tilly => tr!("A jumpy squirrel who sees a hawk in every shadow."),
        Character::Marlow => tr!("An old sailor who goes where the wind blows."),
        Character::Odile => tr!("A tabby innkeeper who gives full measure."),
        Character::Rufus => tr!("A showy rooster who loves a grand entrance."),
        Character::Greta => tr!("A stubborn mountain goat who keeps to her own path."),
        Character::Vesper => tr!("An unreadable owl who has worked the whole game out."),
        Character::Corvin => tr!("A dapper raven card-sharp who knows all the odds."),
        Character::Sable => tr!("A silky panther who keeps changing the subject."),
        Character::Hester => tr!("An elephant archivist who never forgets how you play."),
    }
}

pub fn thinking_time(who: Character, random: &mut impl Rng) -> Duration {
    Duration::from_millis(random.random_range(match who {
        Character::Pip => 600..1100,
        Character::Juniper => 500..900,
        Character::Barnaby => 1100..1600,
        Character::Tilly => 500..800,
        Character::Marlow => 900..1600,
        Character::Odile => 800..1400,
        Character::Rufus => 600..1200,
        Character::Greta => 900..1200,
        Character::Vesper => 800..1300,
        Character::Corvin => 700..1400,
        Character::Sable => 600..1500,
        Character::Hester => 900..1500,
    }))
}
