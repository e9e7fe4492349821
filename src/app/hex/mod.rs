//! Die Die Dice's screens.

mod cast;
mod effects;
mod guide;
mod input;
mod panel;
mod result;
mod scene;
mod stage;
mod table;

use std::cell::RefCell;
use std::rc::Rc;

use ::cast::Character;
use engine::player::Level;
use hex::{Cell, LengthChoice, Slot, geometry};
use slint::ComponentHandle;
use store::games::Kind;
use table::HexTable;

use crate::app::models;
use crate::app::shell::{App, Screen};
use crate::app::table::{Adapter, new_record};
use crate::app::ui::{HexOptions, Lobby};

pub const ADAPTER: Adapter = Adapter {
    tagline: || tr!("Three dice, three choices: move, strike and guard."),
    connect,
    present,
    blurb,
    dress_result: result::dress,
    tutorial: Some(|app, _| Rc::new(RefCell::new(guide::table(app)))),
    has_long_results: true,
    new_record: |settings, players| {
        let people = players.iter().filter(|player| player.computer.is_none()).count();
        new_record::<hex::Hex>(settings.hex_length.among(people).into(), players)
    },
    ..Adapter::of::<HexTable, scene::HexScene>(Kind::Hex)
};

fn blurb(opponent: Character) -> String {
    match opponent.level() {
        Level::Easy => tr!("Charges in, and often misjudges a move."),
        Level::Normal => tr!("Makes the most of each turn, but looks no further."),
        Level::Hard | Level::Adaptive => tr!("Looks ahead over everything that you might roll."),
    }
}

fn present(app: &mut App) {
    app.ui.global::<HexOptions>().set_length(models::index_of(&LengthChoice::ALL, &app.settings.hex_length));
    if !app.settings.hex_played {
        app.ui.global::<Lobby>().set_invitation(tr!("New here? Learn it in one turn").into());
    }
}

fn connect(app: &App) {
    on!(app, HexOptions::on_pick_length, |app, index| {
        app.change_settings(|it| {
            it.hex_length = models::pick(&LengthChoice::ALL, index).unwrap_or(it.hex_length)
        });
        present(app);
    });
    on!(app, HexTable::on_proceed, |app| app.at(HexTable::proceed));
    on!(app, HexTable::on_reset, |app| app.at(HexTable::reset));
    on!(app, HexTable::on_finish, |app| app.at(HexTable::finish));
    on!(app, HexTable::on_hint, |app| app.at(HexTable::hint));
    on!(app, HexTable::on_result, |table: HexTable, app| table.back(app));
    on!(app, HexDice::on_select, |app, die| app.at(|it: &mut HexTable, app| it.select(app, die as usize)));
    on!(app, HexDice::on_place, |app, die, slot| {
        if let Some(slot) = models::pick(&Slot::ALL, slot) {
            app.at(|table: &mut HexTable, app| table.place(app, die.try_into().ok(), slot));
        }
    });
    on!(app, HexBoard::on_tap, |app, x, y| choose(app, geometry::pick([x, y])));
    on!(app, HexBoard::on_choose, |app, index| choose(app, Cell::all().nth(index as usize)));
    on!(app, HexBoard::on_move_cursor, |app, across, down| {
        app.at(|table: &mut HexTable, app| table.move_cursor(app, across, down));
    });
}

fn choose(app: &mut App, cell: Option<Cell>) {
    if let Some(cell) = cell {
        app.at(|table: &mut HexTable, app| table.walk_to(app, cell));
    }
}
