//! The one place that lists each game's adapters.

use super::screens::replay::Scene;
use super::table::{self, AnyTable, Live, Table};
use super::ui::GameKind;
use super::{App, duel, hex, roller};
use crate::engine::game::Game;
use crate::engine::player::Player;
use crate::engine::record::Record;
use crate::engine::replay::Invalid;
use crate::store::MatchId;
use crate::store::settings::{GameChoice, Settings};

type Opened<T> = Result<Box<T>, Invalid>;

pub struct Adapter {
    pub name: &'static str,
    pub choice: GameChoice,
    pub kind: GameKind,
    pub title: fn() -> String,
    pub tagline: fn() -> String,
    pub connect: fn(&App),
    pub start: fn(&mut App, Vec<Player>),
    pub table: fn(Record, MatchId) -> Opened<dyn AnyTable>,
    pub demonstration: fn(&Settings) -> Box<dyn AnyTable>,
    pub scene: fn(&Record) -> Opened<dyn Scene>,
    pub dress_result: fn(&mut App, &Record),
}

pub static ADAPTERS: [Adapter; 3] = [
    adapter::<duel::DuelTable, duel::DuelScene>(GameChoice::Duel, GameKind::Duel, duel::connect),
    adapter::<roller::RollerTable, roller::RollerScene>(
        GameChoice::Roller,
        GameKind::Roller,
        roller::connect,
    ),
    adapter::<hex::HexTable, hex::HexScene>(GameChoice::Hex, GameKind::Hex, hex::connect),
];

const fn adapter<T: Table, S: Scene + 'static>(
    choice: GameChoice,
    kind: GameKind,
    connect: fn(&App),
) -> Adapter {
    Adapter {
        name: T::Game::NAME,
        choice,
        kind,
        title: T::Game::title,
        tagline: T::tagline,
        connect,
        start: |app, players| table::start::<T::Game>(app, T::options(&app.settings, &players), players),
        table: |record, id| Ok(Box::new(T::new(Live::new(record, Some(id))?))),
        demonstration: table::demonstration::<T>,
        scene: |record| Ok(Box::new(S::new(record)?)),
        dress_result: T::dress_result,
    }
}

/// For any other name it is the first, which then refuses the record.
pub fn named(name: &str) -> &'static Adapter {
    ADAPTERS.iter().find(|adapter| adapter.name == name).unwrap_or(&ADAPTERS[0])
}

/// Every game, or those that a kiosk's operator has chosen.
pub fn offered(app: &App) -> Vec<&'static Adapter> {
    match app.operator() {
        Some(operator) => operator.games.iter().copied().map(chosen).collect(),
        None => ADAPTERS.iter().collect(),
    }
}

pub fn chosen(choice: GameChoice) -> &'static Adapter {
    &ADAPTERS[choice as usize]
}
