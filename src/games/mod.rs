//! The games, and the one place that finds a game by its name in a record.

pub mod duel;

use crate::game::{Game, LogLine, Standing, Viewer};
use crate::record::Record;
use crate::replay::{Invalid, play_through};

use duel::Duel;

/// Plays `record` through its game's rules.
pub fn check(record: &Record) -> Result<Standing, Invalid> {
    Ok(play_through::<Duel>(record, |_| {})?.standing())
}

/// The log as an onlooker sees it.
pub fn log(record: &Record) -> Result<Vec<LogLine>, Invalid> {
    let game = play_through::<Duel>(record, |_| {})?;
    Ok(Duel::log(&game.view(Viewer::Onlooker), &record.names()))
}
