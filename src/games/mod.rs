//! The games, and the one place that finds a game by its name in a record.

pub mod duel;
pub mod hex;
pub mod roller;

use crate::engine::game::{Game, LogLine, Standing, Viewer};
use crate::engine::record::Record;
use crate::engine::replay::{Invalid, play_through};

/// What can be done with a record without knowing its game's types.
pub struct Entry {
    pub name: &'static str,
    pub title: fn() -> String,
    check: fn(&Record) -> Result<Standing, Invalid>,
    log: fn(&Record) -> Result<Vec<LogLine>, Invalid>,
}

pub static ALL: &[Entry] = &[entry::<duel::Duel>(), entry::<roller::Roller>(), entry::<hex::Hex>()];

const fn entry<G: Game>() -> Entry {
    Entry {
        name: G::NAME,
        title: G::title,
        check: |record| Ok(play_through::<G>(record, |_| {})?.standing()),
        log: |record| Ok(G::log(&play_through::<G>(record, |_| {})?.view(Viewer::Onlooker), &record.names())),
    }
}

pub fn named(name: &str) -> Result<&'static Entry, Invalid> {
    ALL.iter().find(|entry| entry.name == name).ok_or_else(|| Invalid::Game(name.to_owned()))
}

/// Plays `record` through its game's rules.
pub fn check(record: &Record) -> Result<Standing, Invalid> {
    (named(&record.game)?.check)(record)
}

/// The log as an onlooker sees it.
pub fn log(record: &Record) -> Result<Vec<LogLine>, Invalid> {
    (named(&record.game)?.log)(record)
}
