//! The table of every game of Liar's Dice: its course, its picker and its felt.

mod board;
mod course;
mod panel;
mod reveal;
mod scene;
mod talk;
mod turn;
mod watching;

pub mod picker;
pub mod speech;
pub mod stage;

pub use board::{Board, Counter, Names};
pub use course::{Course, Phase};
pub use panel::exact_in_words;
pub use scene::FeltScene;

use crate::app::shell::App;
use crate::app::table::Coaching;
use crate::bidding::{Move, Round};
use crate::engine::game::Game;
use crate::store::settings::Settings;

pub type View<R> = <<R as Rules>::Game as Game>::View;

/// What one game brings to the table. A value of it is that game's own state at one table.
pub trait Rules: Default + 'static {
    type Game: Game;
    /// Whether a coach comments on the moves of a watched match.
    const COMMENTS: bool = false;

    fn options(settings: &Settings) -> <Self::Game as Game>::Options;
    fn step(chosen: Move) -> Option<<Self::Game as Game>::Step>;
    fn board(view: &View<Self>, names: &Names) -> Board;

    /// Makes the rules of this match the ones that How to play states.
    fn explain(_: &App, _: &View<Self>) {}
    /// The table has opened, or the player has come back to it.
    fn resume(_: &mut Course<Self>, _: &mut App) {}
    /// A turn has begun, or a setting has changed during it. Returns whether it will announce the turn itself.
    fn advise(_: &mut Course<Self>, _: &mut App) -> bool {
        false
    }
    /// A person has made up their mind.
    fn commit(course: &mut Course<Self>, app: &mut App, chosen: Move) {
        course.play(app, chosen);
    }
    fn offers_help(_: &Course<Self>) -> bool {
        false
    }
    fn hint(_: &mut Course<Self>, _: &mut App) {}
    fn comment(_: &mut Course<Self>, _: &mut App) {}
    /// The remarks on a whole match, for its replay.
    fn coaching(_: View<Self>, _: Names) -> Option<Coaching> {
        None
    }
}

/// One scripted round.
pub struct Lesson {
    /// The moves of all seats, as records write them.
    pub moves: &'static [&'static str],
    /// What to tell the learner after this many bids.
    pub advice: fn(usize) -> String,
    pub farewell: fn() -> String,
    /// The label of the button that leads on, and where it leads.
    pub onward: fn() -> String,
    pub graduate: fn(&mut App),
}

impl Lesson {
    pub fn next_move(&self, round: &Round) -> Option<Move> {
        match *self.moves.get(round.bids.len())? {
            "challenge" => Some(Move::Challenge),
            "exact" => Some(Move::Exact),
            bid => bid.parse().ok().map(Move::Bid),
        }
    }
}

pub fn connect(app: &App) {
    picker::connect(app);
    on!(app, Course::on_act, |app, action| app.at_any(|screen, app| screen.act(app, action)));
}
