//! The list of the games' adapters.

use store::games::{self, Kind};

use crate::app::shell::App;
use crate::app::table::Adapter;
use crate::app::{dudo, duel, hex, roller};

pub static ADAPTERS: &[Adapter] = &[duel::ADAPTER, dudo::ADAPTER, roller::ADAPTER, hex::ADAPTER];

pub fn of(kind: Kind) -> &'static Adapter {
    ADAPTERS.iter().find(|adapter| adapter.kind == kind).expect("the tests open every game")
}

pub fn named(name: &str) -> Result<&'static Adapter, String> {
    games::named(name).map(|entry| of(entry.kind)).map_err(|invalid| invalid.to_string())
}

/// Every game, or those that a kiosk's operator has chosen.
pub fn offered(app: &App) -> Vec<&'static Adapter> {
    match app.kiosk() {
        Some(kiosk) => kiosk.games.iter().copied().map(of).collect(),
        None => ADAPTERS.iter().collect(),
    }
}
