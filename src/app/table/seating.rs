//! Who sits down for a new match, and where.

use cast::Character;
use engine::player::{Computer, Level, Player, local_name, look_alike};
use engine::record::Record;
use engine::seat::Seat;
use jiff::Timestamp;
use store::settings::{Against, Settings};

use super::Adapter;

/// That of the profile in use.
pub fn own_name(settings: &Settings) -> String {
    name_in(settings, 0)
}

/// One of the lobby's two names.
pub fn name_in(settings: &Settings, field: usize) -> String {
    local_name(&Player::person(&settings.names[field]).shown_name(Seat::ALL[field]))
}

pub fn alone(settings: &Settings, _: &Adapter) -> Result<Vec<Player>, String> {
    Ok(vec![Player::person(&own_name(settings))])
}

pub fn pair(settings: &Settings, _: &Adapter) -> Result<Vec<Player>, String> {
    distinct([0, 1].map(|field| Player::person(&name_in(settings, field))))
}

pub fn with_computer(settings: &Settings, game: &Adapter) -> Result<Vec<Player>, String> {
    let computer = chosen(settings, game);
    let rival = opponent(settings, computer.level).player((game.rival)(computer));
    if settings.against == Against::Watch {
        return Ok(vec![second_opponent(settings).player((game.rival)(settings.second_computer)), rival]);
    }
    let mut players = distinct([Player::person(&own_name(settings)), rival])?;
    players.rotate_left(settings.seat.index());
    Ok(players)
}

/// A game that lacks the chosen level offers its hardest.
pub fn chosen(settings: &Settings, game: &Adapter) -> Computer {
    Some(settings.computer).filter(|it| game.levels.contains(&it.level)).unwrap_or(Computer {
        level: Level::Hard,
        bluff: None,
        character: None,
    })
}

pub fn opponent(settings: &Settings, level: Level) -> Character {
    Character::at(level)[usize::from(settings.other_cast)]
}

/// In a match that is only watched. Two of one level are its two characters.
pub fn second_opponent(settings: &Settings) -> Character {
    let level = settings.second_computer.level;
    Character::at(level)[usize::from(settings.other_cast != (level == settings.computer.level))]
}

fn distinct(players: [Player; 2]) -> Result<Vec<Player>, String> {
    if look_alike(&players[0].name, &players[1].name) {
        return Err(tr!(
            "Both players are called {0}. Please change a name.",
            text::isolated(&players[0].name)
        ));
    }
    Ok(players.into())
}

/// Lets the player in seat `opener` open. Everyone keeps their place on the screen.
pub fn rotate(players: &mut [Player], opener: usize) {
    players.iter_mut().zip(Seat::ALL).for_each(|(player, place)| player.place = Some(place));
    players.rotate_left(opener);
}

/// A new match at the table of `record`, as it was set before any opener was drawn.
pub fn as_set(record: &Record) -> Record {
    let mut fresh = record.rematch(Timestamp::now());
    let back = fresh.players.len().min(1);
    fresh.players.rotate_right(back);
    fresh.players.sort_by_key(|player| player.place);
    fresh
}

/// The seats in the order of their places on the screen.
pub fn by_place(players: &[Player]) -> impl Iterator<Item = Seat> + use<> {
    let count = players.len();
    let head = players.iter().position(|player| player.place == Some(Seat::FIRST)).unwrap_or(0);
    Seat::among(count).cycle().skip(head).take(count)
}

/// The seat to draw nearest to whoever looks at the screen.
pub fn near_seat(players: &[Player]) -> Seat {
    let person = by_place(players).find(|seat| players[seat.index()].computer.is_none());
    person.or(by_place(players).next()).unwrap_or(Seat::FIRST)
}
