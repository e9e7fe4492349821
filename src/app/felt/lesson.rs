//! One round at the real table that is not a match: a lesson, or a position played on.

use std::rc::Rc;

use engine::host::Host;
use engine::session::Session;
use liars::Liars;
use liars::rules::{Move, Step, View};

use super::FeltTable;
use crate::app::models;
use crate::app::shell::App;
use crate::app::table::seating::own_name;
use crate::app::table::{Live, Table};

#[derive(Clone)]
pub struct Lesson {
    pub title: String,
    /// The moves of all seats, as records write them. Past their end, play is free.
    pub moves: &'static [&'static str],
    /// What to tell the learner after this many bids.
    pub advice: Rc<dyn Fn(usize) -> String>,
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
            moves: &[],
            advice: Rc::new(|_| String::new()),
            is_quiz: false,
            farewell: String::new(),
            onward: tr!("Back"),
            graduate: Rc::new(App::go_back),
        }
    }
}

fn next_move(moves: &[&str], view: &View) -> Option<Move> {
    moves.get(view.round()?.bids.len())?.parse().ok()
}

impl FeltTable {
    /// `session` is in the middle of a round.
    pub fn teaching(app: &App, session: Session<Liars>, lesson: Lesson) -> Self {
        let moves = lesson.moves;
        let mut host = Host::new(session, app.chance.clone(), None);
        if !moves.is_empty() {
            host = host.with_mind(move |_, view: &_, _: &mut _| {
                next_move(moves, view).map(Step::from).into_iter().collect()
            });
        }
        let mut table = Self { lesson: Some(lesson), ..Self::new(app, Live::aside(host)) };
        let (cast, face) = (&mut table.cast, app.store().face_of(&own_name(&app.settings)));
        face.into_iter().for_each(|face| cast.portraits[cast.near] = models::face(&face));
        table
    }

    pub(super) fn wanted_move(&self) -> Option<Move> {
        next_move(self.lesson.as_ref()?.moves, self.view())
    }
}
