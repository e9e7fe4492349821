//! The adapters of Dice Roller.

mod easel;
mod panel;
mod scene;
mod stage;
mod table;

pub mod lobby;
pub mod odds;

pub use easel::Easel;
pub use scene::RollerScene;
pub use table::RollerTable;

use slint::ComponentHandle;

use super::App;
use super::table::at_table;

pub fn connect(app: &App) {
    app.easel.connect(&app.ui);
    lobby::connect(app);
    on!(app, OddsChart::on_show, |app| odds::enter(app));
    on!(app, RollerTable::on_proceed, |app| at_table(app, RollerTable::proceed));
    on!(app, RollerTable::on_pick_best, |app| at_table(app, RollerTable::pick_best));
    on!(app, RollerTable::on_toggle_advisor, |app| {
        app.change_settings(|settings| settings.advisor ^= true);
        at_table(app, RollerTable::consult);
    });
    on!(app, RollerStage::on_tap, |app, x, y, aspect| {
        if let Some(die) = app.easel.die_at(x, y, aspect) {
            at_table(app, |table: &mut RollerTable, app| table.toggle(app, die));
        }
    });
    on!(app, RollerStage::on_toggle, |app, die| {
        at_table(app, |table: &mut RollerTable, app| table.toggle(app, die as usize));
    });
}
