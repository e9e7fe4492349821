//! Dice Duel's screens.

mod help;
mod lobby;
mod panel;
mod result;
mod reveal;
mod scene;
mod table;
mod talk;
mod watching;

pub mod picker;
pub mod stage;
pub mod tutorial;

pub use scene::{best_moves, verdict_note};
use table::DuelTable;

use crate::app::shell::App;
use crate::app::table::Adapter;
use crate::engine::player::Computer;
use crate::games::Kind;
use crate::games::duel::opponents;

pub const ADAPTER: Adapter = Adapter {
    tagline: || tr!("Liar's Dice for two. Bid, bluff, and call the lie."),
    connect,
    present: lobby::present,
    rival: |computer| Computer { bluff: Some(opponents::bluff_of(computer)), ..computer },
    dress_result: result::dress,
    has_review: true,
    has_drawers: true,
    has_wide_options: true,
    ..Adapter::of::<DuelTable, scene::DuelScene>(Kind::Duel)
};

fn connect(app: &App) {
    lobby::connect(app);
    picker::connect(app);
    watching::connect(app);
    on!(app, DuelTable::on_bid, |table: DuelTable, app| picker::bid(app)
        .into_iter()
        .for_each(|it| table.choose(app, it)));
    on!(app, DuelTable::on_challenge, |table: DuelTable, app| {
        picker::challenge(app).into_iter().for_each(|it| table.choose(app, it));
    });
    on!(app, DuelTable::on_proceed, |app| app.at(DuelTable::proceed));
    on!(app, DuelTable::on_cancel, |app| app.at(DuelTable::cancel_challenge));
    on!(app, DuelTable::on_take_turn, |app| app.at(DuelTable::take_turn));
    on!(app, DuelTable::on_peek, |app| app.at(DuelTable::peek));
    on!(app, DuelTable::on_hint, |app| app.at(DuelTable::hint));
    on!(app, DuelTable::on_toggle_pin, |table: DuelTable, app| {
        app.change_settings(|settings| settings.pin_log ^= true);
        table.show(app);
    });
}
