//! Two scripted rounds at the real table. They are not stored.

use std::rc::Rc;

use engine::player::{Level, Player};
use liars::coach::lessons::dudo_tutorial;
use liars::rules::{Liars, Rules};
use store::games::Kind;

use crate::app::felt::{FeltTable, Lesson};
use crate::app::shell::{App, Place, Seating};
use crate::app::table::new_record;
use crate::app::table::seating::own_name;

pub fn table(app: &App, number: usize) -> FeltTable {
    let [first, second] = dudo_tutorial();
    let (scene, onward, graduate): (_, _, fn(&mut App)) = match number {
        0 => (first, tr!("One more thing"), |app| app.go(Place::Tutorial(Kind::Dudo, 1))),
        _ => (second, tr!("Now play a match"), play_a_match),
    };
    FeltTable::staging(
        app,
        scene,
        Level::Easy,
        Lesson { onward, graduate: Rc::new(graduate), ..Lesson::default() },
    )
}

fn play_a_match(app: &mut App) {
    app.change_settings(|settings| settings.exact_explained = true);
    let learner = [Player::person(&own_name(&app.settings))];
    let mut players = [&learner[..], &cast::without_habits(Level::Easy, 2, &learner)].concat();
    cast::seat(&mut players);
    app.go(Place::Table(Seating::New(new_record::<Liars>(Rules::default(), players))));
}
