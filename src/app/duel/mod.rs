//! The adapters of Dice Duel.

mod help;
mod panel;
mod picker;
mod reveal;
mod scene;
mod table;

pub mod stage;
pub mod tutorial;

pub use picker::Picker;
pub use scene::{DuelScene, best_moves, verdict_note};
pub use table::DuelTable;

use slint::ComponentHandle;

use super::App;
use super::table::at_table;
use super::ui::Screen;

pub fn connect(app: &App) {
    picker::connect(app);
    on!(app, DuelTable::on_proceed, |app| at_table(app, DuelTable::proceed));
    on!(app, DuelTable::on_cancel, |app| at_table(app, DuelTable::cancel_challenge));
    on!(app, DuelTable::on_peek, |app| at_table(app, DuelTable::peek));
    on!(app, DuelTable::on_hint, |app| at_table(app, DuelTable::hint));
    on!(app, DuelTable::on_skip_tutorial, |app| app.open(Screen::Lobby));
}
