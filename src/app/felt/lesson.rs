//! One round at the real table that is not a match: a lesson, or a position played on.

use std::rc::Rc;

use engine::host::Host;
use engine::player::{Level, Player};
use engine::session::Session;
use liars::Liars;
use liars::coach::lessons::Scene;
use liars::rules::{Move, Step, View};

use super::FeltTable;
use crate::app::shell::App;
use crate::app::table::seating::own_name;
use crate::app::table::{Live, Table};

#[derive(Clone)]
pub struct Lesson {
    pub title: String,
    /// The moves of all seats. Past their end, play is free.
    pub moves: Vec<Move>,
    /// What to tell the learner after so many bids.
    pub advice: Vec<(usize, String)>,
    /// Whether the learner has to find the move, and gets the coach's reason after a miss.
    pub is_quiz: bool,
    pub farewell: String,
    /// The label of the button that leads on, and where it leads.
    pub onward: String,
    pub graduate: Rc<dyn Fn(&mut App)>,
}

/// Free play, with nothing said, and then back.
impl Default for Lesson {
    fn default() -> Self {
        Self {
            title: tr!("Tutorial"),
            moves: Vec::new(),
            advice: Vec::new(),
            is_quiz: false,
            farewell: String::new(),
            onward: tr!("Back"),
            graduate: Rc::new(App::go_back),
        }
    }
}

fn next_move(moves: &[Move], view: &View) -> Option<Move> {
    moves.get(view.round()?.bids.len()).copied()
}

impl Lesson {
    pub(super) fn advice_after(&self, bids: usize) -> String {
        self.advice.iter().find(|it| it.0 == bids).map(|it| it.1.clone()).unwrap_or_default()
    }
}

impl FeltTable {
    /// `lesson` frames the scene, in which computers of `level` sit in the other seats.
    pub fn staging(app: &App, scene: Scene, level: Level, lesson: Lesson) -> Self {
        let learner = [Player::person(&own_name(&app.settings))];
        let players = [&learner[..], &cast::without_habits(level, scene.hands.len() - 1, &learner)].concat();
        let session = Session::midway(scene.game(), scene.rules, players);
        let Scene { moves, questions: advice, moral: farewell, .. } = scene;
        Self::teaching(app, session, Lesson { moves, advice, farewell, ..lesson })
    }

    /// `session` is in the middle of a round.
    pub fn teaching(app: &App, session: Session<Liars>, lesson: Lesson) -> Self {
        let moves = lesson.moves.clone();
        let mut host = Host::new(session, app.chance.clone(), None);
        if !moves.is_empty() {
            host = host.with_mind(move |_, view: &_, _: &mut _| {
                next_move(&moves, view).map(Step::from).into_iter().collect()
            });
        }
        let mut table = Self { lesson: Some(lesson), ..Self::new(app, Live::aside(host)) };
        table.cast.lend_face(app, &own_name(&app.settings));
        table
    }

    pub(super) fn wanted_move(&self) -> Option<Move> {
        next_move(&self.lesson.as_ref()?.moves, self.view())
    }
}
