//! Dice Roller's screens.

mod best;
mod blow;
mod easel;
mod guide;
mod lobby;
mod odds;
mod panel;
mod result;
mod scene;
mod stage;
mod table;

use std::cell::RefCell;
use std::rc::Rc;

use easel::Easel;
use engine::player::{Level, Player};
pub use odds::OddsChart;
use store::games::Kind;
use table::RollerTable;

use crate::app::shell::{App, Screen};
use crate::app::table::{Adapter, new_record, seating};

pub const ADAPTER: Adapter = Adapter {
    tagline: || tr!("Six dice against a line of enemies."),
    players: seating::alone,
    connect,
    present: lobby::present,
    demonstrators: || vec![Player::person(cast::name(Level::Hard))],
    dress_result: result::dress,
    tally: result::tally,
    tutorial: Some(|app, _| Rc::new(RefCell::new(guide::table(app)))),
    has_long_results: true,
    new_record: |settings, players| new_record::<roller::Roller>(settings.roller.into(), players),
    ..Adapter::of::<RollerTable, scene::RollerScene>(Kind::Roller)
};

fn connect(app: &App) {
    lobby::connect(app);
    on!(app, OddsChart::on_show, |app| app.at(OddsChart::enter));
    on!(app, RollerTable::on_proceed, |app| app.at(RollerTable::proceed));
    on!(app, RollerTable::on_reroll_spare, |app| app.at(RollerTable::reroll_spare));
    on!(app, RollerStage::on_take, |table: RollerTable, app, place| table.take(app, place as usize));
    on!(app, RollerTable::on_pick_best, |app| app.at(RollerTable::pick_best));
    on!(app, RollerTable::on_toggle_advisor, |table: RollerTable, app| {
        app.change_settings(|settings| settings.advisor ^= true);
        table.consult(app);
    });
    on!(app, RollerStage::on_tap, |table: RollerTable, app, x, y, aspect| {
        if let Some(die) = table.easel.die_at(x, y, aspect) {
            table.toggle(app, die);
        }
    });
    on!(app, RollerStage::on_toggle, |table: RollerTable, app, die| table.toggle(app, die as usize));
}
