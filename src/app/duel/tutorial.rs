//! One scripted round at the real table. It is not stored.

use std::rc::Rc;

use engine::player::{Character, Player};
use liars::coach::lessons::duel_tutorial;

use super::ADAPTER;
use crate::app::felt::{FeltTable, Lesson};
use crate::app::shell::{App, Place, Seating};
use crate::app::table::seating::own_name;

const TEACHER: Character = Character::Pip;

pub fn table(app: &App) -> FeltTable {
    let lesson = Lesson {
        onward: tr!("Now play {0}", TEACHER.name()),
        graduate: Rc::new(graduate),
        ..Lesson::default()
    };
    FeltTable::staging(app, duel_tutorial(), TEACHER.level(), lesson)
}

/// A first real match against the teacher, whom the lobby offers from then on.
fn graduate(app: &mut App) {
    app.change_settings(|settings| settings.computer = TEACHER.into());
    let name = own_name(&app.settings);
    let players = vec![Player::person(&name), cast::player((ADAPTER.rival)(TEACHER.into()))];
    let record = (ADAPTER.new_record)(&app.settings, players);
    app.go(Place::Table(Seating::New(record)));
}
