//! The adapters of Die Die Dice.

mod effects;
mod input;
mod panel;
mod scene;
mod stage;
mod table;

pub use scene::HexScene;
pub use table::HexTable;

use slint::ComponentHandle;

use super::table::at_table;
use super::{App, models};
use crate::games::hex::{Cell, Slot, geometry};

pub fn connect(app: &App) {
    on!(app, HexTable::on_proceed, |app| at_table(app, HexTable::proceed));
    on!(app, HexTable::on_reset, |app| at_table(app, HexTable::reset));
    on!(app, HexTable::on_finish, |app| at_table(app, HexTable::finish));
    on!(app, HexTable::on_hint, |app| at_table(app, HexTable::hint));
    on!(app, HexTable::on_result, |app| super::table::ask_to_leave(app));
    on!(app, HexDice::on_select, |app, die| at_table(app, |it: &mut HexTable, app| it
        .select(app, die as usize)));
    on!(app, HexDice::on_place, |app, die, slot| {
        if let Some(slot) = models::pick(&Slot::ALL, slot) {
            at_table(app, |table: &mut HexTable, app| table.place(app, die.try_into().ok(), slot));
        }
    });
    on!(app, HexBoard::on_tap, |app, x, y| choose(app, geometry::pick([x, y])));
    on!(app, HexBoard::on_choose, |app, index| choose(app, Cell::all().nth(index as usize)));
    on!(app, HexBoard::on_move_cursor, |app, across, down| {
        at_table(app, |table: &mut HexTable, app| table.move_cursor(app, across, down));
    });
}

fn choose(app: &mut App, cell: Option<Cell>) {
    if let Some(cell) = cell {
        at_table(app, |table: &mut HexTable, app| table.walk_to(app, cell));
    }
}
