//! Dudo's card in the lobby, and its tutorial.

mod lobby;
mod options;
mod presets;
mod tutorial;

use std::cell::RefCell;
use std::rc::Rc;

use cast::Character;
use engine::json::lenient_object;
use engine::seat::Seat;
use liars::Liars;
#[cfg(feature = "phones")]
pub use lobby::tuned;
pub use options::{Row as OptionRow, columns as options};
#[cfg(feature = "phones")]
pub use presets::rules_tile;
pub use presets::{menu as presets, seats as table_size, summary};
use store::games::Kind;

use crate::app::felt;
use crate::app::table::{Adapter, new_record};

pub const ADAPTER: Adapter = Adapter {
    tagline: || tr!("Liar's Dice for two to eight, under your house rules."),
    players: |settings, _| lobby::players(settings),
    draws_opener: Some(|settings| !settings.dudo_fixed_order),
    phones: Seat::ALL.len(),
    connect: lobby::connect,
    present: lobby::present,
    demonstrators: || {
        let seats = [Character::Vesper, Character::Pip, Character::Marlow, Character::Odile];
        seats.map(|who| cast::player(who.into())).into()
    },
    explain: |app, record| felt::explain(app, lenient_object(&record.options).unwrap_or_default()),
    tutorial: Some(|app, number| Rc::new(RefCell::new(tutorial::table(app, number)))),
    has_long_results: true,
    new_record: |settings, players| new_record::<Liars>(settings.dudo, players),
    ..felt::adapter(Kind::Dudo)
};
