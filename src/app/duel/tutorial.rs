//! One scripted round at the real table. It is not stored.

use std::rc::Rc;

use engine::player::{Character, Player};
use engine::session::Session;
use liars::rules::{Liars, Rules};

use super::ADAPTER;
use crate::app::felt::{FeltTable, Lesson};
use crate::app::shell::{App, Place, Seating};
use crate::app::table::seating::own_name;

const TEACHER: Character = Character::Pip;

pub fn table(app: &App) -> FeltTable {
    let players = vec![Player::person(&app.settings.names[0]), cast::player(TEACHER.level().into())];
    let mut session = Session::<Liars>::new(Rules::DUEL, players, None);
    let roll = serde_json::from_str(r#"{"roll": [[1, 2, 4, 4, 5], [3, 4, 5, 6, 6]]}"#);
    session.play(&roll.expect("the tests play the tutorial")).expect("a match starts with a roll");
    let lesson = Lesson {
        title: tr!("Tutorial"),
        moves: &["2x4", "2x6", "3x4", "4x6", "challenge"],
        advice: Rc::new(advice),
        is_quiz: false,
        farewell: tr!("That is the whole game. Three rounds win a match, and you may bluff too."),
        onward: tr!("Now play {0}", TEACHER.name()),
        graduate: Rc::new(graduate),
    };
    FeltTable::teaching(app, session, lesson)
}

/// A first real match against the teacher, whom the lobby offers from then on.
fn graduate(app: &mut App) {
    app.change_settings(|settings| settings.computer = TEACHER.into());
    let name = own_name(&app.settings);
    let players = vec![Player::person(&name), cast::player((ADAPTER.rival)(TEACHER.into()))];
    let record = (ADAPTER.new_record)(&app.settings, players);
    app.go(Place::Table(Seating::New(record)));
}

fn advice(bids: usize) -> String {
    match bids {
        0 => tr!(
            "A bid says how many of all ten dice show a face. You hold two 4s, so two 4s is safe: tap +, and bid."
        ),
        2 => tr!(
            "Pip raised to a higher face. You can raise to more dice. Pip probably holds a 4 as well, so bid three 4s."
        ),
        4 => tr!(
            "You hold no 6s, so Pip would need all four under his cup. That smells like a bluff. Challenge!"
        ),
        _ => String::new(),
    }
}
