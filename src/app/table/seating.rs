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
    let tuned = |computer| cast::player((game.rival)(computer));
    let rival = tuned(chosen(settings, game));
    if settings.against == Against::Watch {
        return Ok(vec![tuned(second_chosen(settings, game)), rival]);
    }
    let mut players = distinct([Player::person(&own_name(settings)), rival])?;
    players.rotate_left(settings.seat.index());
    Ok(players)
}

/// Always with a character of its level. A game that lacks the chosen level offers its hardest.
pub fn chosen(settings: &Settings, game: &Adapter) -> Computer {
    let offered = Some(settings.computer).filter(|it| game.levels.contains(&it.level));
    in_line_up(offered.unwrap_or(Level::Hard.into()), line_up_of(settings))
}

/// In a match that is only watched. It is never the same character as the first.
pub fn second_chosen(settings: &Settings, game: &Adapter) -> Computer {
    let second = in_line_up(settings.second_computer, line_up_of(settings));
    let mut both = [chosen(settings, game), second].map(cast::player);
    cast::seat(&mut both);
    Computer { character: cast::of(&both[1]), ..second }
}

/// The lobby shows one character of each level at a time, and counts these line-ups from 0.
pub fn opponent(level: Level, line_up: usize) -> Character {
    let characters = cast::at(level);
    characters[line_up % characters.len()]
}

/// The first that shows the chosen character.
pub fn line_up_of(Settings { computer, other_cast, .. }: &Settings) -> usize {
    let place = cast::at(computer.level).into_iter().position(|who| Some(who) == computer.character);
    place.unwrap_or(usize::from(*other_cast))
}

fn in_line_up(computer: Computer, line_up: usize) -> Computer {
    Computer { character: computer.in_character().or(Some(opponent(computer.level, line_up))), ..computer }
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

/// The computers of an older record get their characters here.
pub fn rematch(record: &Record) -> Record {
    let mut fresh = record.rematch(Timestamp::now());
    cast::seat(&mut fresh.players);
    fresh
}

/// A new match at the table of `record`, as it was set before any opener was drawn.
pub fn as_set(record: &Record) -> Record {
    let mut fresh = rematch(record);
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
