//! The lessons: their list, and their rounds at the real table.

use std::cell::RefCell;
use std::rc::Rc;

use engine::game::Game;
use engine::player::{Level, Player};
use engine::session::Session;
use liars::coach::{Ruleset, lessons};
use liars::rules::{Liars, Rules};
use slint::ComponentHandle;

use crate::app::felt::{self, FeltTable, Lesson};
use crate::app::shell::{App, Place, Screen};
use crate::app::table::seating::own_name;
use crate::app::ui::{self, LessonRow};
use crate::app::{games, models};

pub struct Lessons;

pub fn connect(app: &App) {
    on!(app, Lessons::on_open, |app, lesson| app.go(Place::Lesson(lesson as usize, 0)));
    on!(app, Lessons::on_tutorial, |app| app
        .go(Place::Tutorial(felt::kind_of(felt::chosen_rules(&app.settings)), 0)));
}

impl Screen for Lessons {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Lessons
    }

    fn title(&self) -> String {
        tr!("Lessons")
    }

    fn enter(&mut self, app: &mut App) {
        show(app, &[]);
        app.work(
            || Vec::from_iter(lessons::all().iter().map(|it| (it.rule)())),
            |app, rules| show(app, &rules),
        );
    }
}

/// A lesson's rule is its reward.
fn show(app: &App, rules_of_thumb: &[String]) {
    let (screen, all) = (app.ui.global::<ui::Lessons>(), lessons::all());
    let is_done = |index: usize| app.settings.lessons_done[index];
    let ruleset = |index: usize| Ruleset::of(all[index].scenes[0].rules);
    let row = |(index, lesson): (usize, &lessons::Lesson)| LessonRow {
        section: if index > 0 && ruleset(index - 1) == ruleset(index) {
            String::new()
        } else {
            ruleset(index).title()
        }
        .into(),
        title: lesson.title.as_str().into(),
        detail: rules_of_thumb.get(index).filter(|_| is_done(index)).unwrap_or(&lesson.promise).into(),
        is_done: is_done(index),
    };
    let chosen = Ruleset::of(felt::chosen_rules(&app.settings));
    let next = (0..all.len()).filter(|&index| !is_done(index)).min_by_key(|&index| ruleset(index) != chosen);
    screen.set_next(next.unwrap_or(0) as i32);
    screen.set_rows(models::updated(screen.get_rows(), all.iter().enumerate().map(row).collect()));
}

/// Round `round` of lesson `number`: a set one, or at last one with real dice.
pub fn lesson(app: &mut App, number: usize, round: usize) -> Rc<RefCell<dyn Screen>> {
    let lessons::Lesson { title, scenes, rule, is_quiz, .. } = lessons::all().swap_remove(number);
    let (rules, seats) = (scenes[0].rules, scenes[0].hands.len());
    games::of(felt::kind_of(rules)).select(app);
    let title = tr!("{0}: {1} of {2}", title, round + 1, scenes.len() + 1);
    let table = match scenes.into_iter().nth(round) {
        Some(scene) => {
            let graduate = Rc::new(move |app: &mut App| app.go(Place::Lesson(number, round + 1)));
            let lesson = Lesson { title, is_quiz, onward: tr!("Next round"), graduate, ..Lesson::default() };
            FeltTable::staging(app, scene, if is_quiz { Level::Normal } else { Level::Easy }, lesson)
        }
        None => {
            let graduate = Rc::new(move |app: &mut App| graduate(app, number, rule(), rules));
            let advice = vec![(0, tr!("Now a real round, with real dice. Use what you have learnt."))];
            let lesson =
                Lesson { title, advice, onward: tr!("Rule of thumb"), graduate, ..Lesson::default() };
            let session = free_round(app, rules, seats);
            FeltTable::teaching(app, session, lesson)
        }
    };
    Rc::new(RefCell::new(table))
}

fn graduate(app: &mut App, number: usize, rule_of_thumb: String, rules: Rules) {
    app.change_settings(|settings| settings.lessons_done[number] = true);
    let question = ui::Question {
        title: tr!("Rule of thumb").into(),
        body: rule_of_thumb.into(),
        no: tr!("Got it").into(),
        yes: tr!("Practice").into(),
        ..ui::Question::default()
    };
    app.go_back();
    app.ask(question, move |app, _| app.go(Place::Drill(0, rules, own_name(&app.settings))));
}

fn free_round(app: &mut App, rules: Rules, seats: usize) -> Session<Liars> {
    let learner = [Player::person(&own_name(&app.settings))];
    let players = [&learner[..], &cast::without_habits(Level::Normal, seats - 1, &learner)].concat();
    let mut session = Session::<Liars>::new(rules, players, None);
    session.play(&session.game().draw(&mut app.animation)).expect("a match starts with a roll");
    session
}
