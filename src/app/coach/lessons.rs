//! The lessons: their list, and their rounds at the real table.

use std::cell::RefCell;
use std::rc::Rc;

use engine::game::Game;
use engine::player::{Level, Player};
use engine::session::Session;
use liars::coach::{Maxim, Topic};
use liars::rules::Cup;
use liars::rules::{Liars, Rules, Step};
use slint::ComponentHandle;
use store::games::Kind;

use super::scripts::{Scene, scenes};
use crate::app::dudo;
use crate::app::felt::{FeltTable, Lesson};
use crate::app::shell::{App, Place, Screen};
use crate::app::ui::{self, LessonRow};
use crate::app::{games, models};

const TOPICS: [Topic; 7] = [
    Topic::Goal,
    Topic::CountingTheOdds,
    Topic::ReadingABid,
    Topic::FirstBluff,
    Topic::WhenToCall,
    Topic::HidingYourHand,
    Topic::WildOnes,
];

pub struct Lessons;

pub fn connect(app: &App) {
    on!(app, Lessons::on_open, |app, lesson| app.go(Place::Lesson(lesson as usize, 0)));
    on!(app, Lessons::on_tutorial, |app| app.go(Place::Tutorial(Kind::Duel, 0)));
}

impl Screen for Lessons {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Lessons
    }

    fn title(&self) -> String {
        tr!("Lessons")
    }

    fn enter(&mut self, app: &mut App) {
        games::of(Kind::Duel).select(app);
        show(app, None);
        // The rules' figures come from a walk through the solved strategy.
        app.work(|| TOPICS.map(Maxim::on), |app, maxims| show(app, Some(maxims)));
    }
}

/// A lesson's rule is its reward.
fn show(app: &App, maxims: Option<[Maxim; 7]>) {
    let (screen, done) = (app.ui.global::<ui::Lessons>(), app.settings.lessons_done);
    let row = |(index, topic): (usize, Topic)| {
        let (title, promise) = name_of(topic);
        let rule = maxims.filter(|_| done[index]).map(|maxims| maxims[index].sentence());
        LessonRow { title: title.into(), detail: rule.unwrap_or(promise).into(), is_done: done[index] }
    };
    screen.set_next(done.iter().position(|done| !done).unwrap_or(0) as i32);
    screen.set_rows(models::updated(screen.get_rows(), TOPICS.into_iter().enumerate().map(row).collect()));
}

fn name_of(topic: Topic) -> (String, String) {
    match topic {
        Topic::Goal => (tr!("The goal"), tr!("Bids, raises, and how a round is won.")),
        Topic::CountingTheOdds => {
            (tr!("Counting the odds"), tr!("How many dice you may hope for under the other cup."))
        }
        Topic::ReadingABid => (tr!("Reading a bid"), tr!("What a bid tells you, and how far to trust it.")),
        Topic::FirstBluff => (tr!("The first bluff"), tr!("What to do when the truth will not serve.")),
        Topic::WhenToCall => (tr!("When to call"), tr!("The line between a raise and a challenge.")),
        Topic::HidingYourHand => (tr!("Hiding your hand"), tr!("Why your best face can wait.")),
        Topic::WildOnes => {
            (tr!("Wild ones"), tr!("Dudo: more players, more dice, and ones that count for all."))
        }
    }
}

/// Round `round` of lesson `number`.
pub fn lesson(app: &mut App, number: usize, round: usize) -> Rc<RefCell<dyn Screen>> {
    let topic = TOPICS[number];
    games::of(if topic == Topic::WildOnes { Kind::Dudo } else { Kind::Duel }).select(app);
    if topic == Topic::WildOnes {
        let [first, last] = dudo::wild_rounds(app);
        let (session, lesson) = if round == 0 { first } else { last };
        return Rc::new(RefCell::new(FeltTable::teaching(app, session, framed(lesson, number, round, 2))));
    }
    let scenes = scenes(topic);
    let rounds = scenes.len() + 1;
    let (session, lesson) = match scenes.into_iter().nth(round) {
        Some(scene) => (set_round(app, &scene), quiz(scene)),
        None => free_round(app),
    };
    Rc::new(RefCell::new(FeltTable::teaching(app, session, framed(lesson, number, round, rounds))))
}

/// Gives a round its place in the lesson. The last one ends with the rule of thumb.
fn framed(lesson: Lesson, number: usize, round: usize, rounds: usize) -> Lesson {
    let title = tr!("{0}: {1} of {2}", name_of(TOPICS[number]).0, round + 1, rounds);
    if round + 1 < rounds {
        let graduate = Rc::new(move |app: &mut App| app.go(Place::Lesson(number, round + 1)));
        return Lesson { title, onward: tr!("Next round"), graduate, ..lesson };
    }
    let graduate = Rc::new(move |app: &mut App| {
        app.change_settings(|settings| settings.lessons_done[number] = true);
        let question = ui::Question {
            title: tr!("Rule of thumb").into(),
            body: Maxim::on(TOPICS[number]).sentence().into(),
            no: tr!("Got it").into(),
            yes: tr!("Practice").into(),
            ..ui::Question::default()
        };
        app.go_back();
        app.ask(question, |app, _| app.go(Place::Page(ui::Screen::Practice)));
    });
    Lesson { title, onward: tr!("Rule of thumb"), graduate, ..lesson }
}

fn quiz(Scene { moves, questions, moral, .. }: Scene) -> Lesson {
    let ask = move |bids| questions.iter().find(|it| it.0 == bids).map(|it| it.1.clone()).unwrap_or_default();
    Lesson { moves, advice: Rc::new(ask), is_quiz: true, farewell: moral, ..Lesson::default() }
}

fn table_for(app: &App, turns_before_learner: usize) -> Session<Liars> {
    let teacher = cast::player(Level::Normal.into());
    let mut players = vec![Player::person(&app.settings.names[0]), teacher];
    players.rotate_left(turns_before_learner % 2);
    Session::new(Rules::DUEL, players, None)
}

fn free_round(app: &mut App) -> (Session<Liars>, Lesson) {
    let mut session = table_for(app, 0);
    session.play(&session.game().draw(&mut app.animation)).expect("a match starts with a roll");
    let advice = |bids| {
        if bids == 0 {
            tr!("Now a real round, with real dice. Use what you have learnt.")
        } else {
            String::new()
        }
    };
    (session, Lesson { advice: Rc::new(advice), ..Lesson::default() })
}

/// Up to the learner's first question.
fn set_round(app: &App, scene: &Scene) -> Session<Liars> {
    let (asked_at, mut hands) = (scene.questions[0].0, scene.hands);
    hands.rotate_left(asked_at % 2);
    let bids = scene.moves[..asked_at].iter().filter_map(|bid| bid.parse().ok()).map(Step::Bid);
    let mut session = table_for(app, asked_at);
    for step in std::iter::once(Step::Roll(hands.map(Cup::of).into())).chain(bids) {
        session.play(&step).expect("the tests play every lesson");
    }
    session
}
