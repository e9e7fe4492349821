//! The table of every game of Liar's Dice: its course, its picker and its felt.

mod board;
mod company;
mod course;
mod help;
mod lesson;
mod panel;
mod reveal;
mod scene;
mod study;
mod table;
mod talk;
mod turn;
mod watching;

pub mod picker;
pub mod speech;
pub mod stage;

pub use board::{Board, Counter, Names};
pub use course::{Course, Phase};
use engine::game::Game;
use engine::host::Host;
use engine::player::Player;
use engine::random::Random;
use engine::record::Record;
pub use help::present_help;
pub use lesson::Lesson;
use liars::bidding::{Move, Round};
pub use panel::exact_in_words;
pub use scene::FeltScene;
use store::MatchId;
use store::games::Kind;
use store::settings::Settings;
pub use study::{Holdings, Rated, Study, situation};

use crate::app::shell::App;
use crate::app::table::Coaching;

pub type View<R> = <<R as Rules>::Game as Game>::View;

/// What one game brings to the table. A value of it is that game's own state at one table.
pub trait Rules: Default + 'static {
    type Game: Game;
    const KIND: Kind;
    /// Whether a coach comments on the moves of a watched match.
    const COMMENTS: bool = false;

    fn options(settings: &Settings) -> <Self::Game as Game>::Options;
    fn step(chosen: Move) -> Option<<Self::Game as Game>::Step>;
    fn board(view: &View<Self>, names: &Names) -> Board;

    /// Makes the rules of this match the ones that How to play states.
    fn explain(_: &App, _: &View<Self>) {}
    /// The table has opened, or the player has come back to it.
    fn resume(_: &mut Course<Self>, _: &mut App) {}
    /// A turn has begun: the time to explain a rule.
    fn advise(_: &mut Course<Self>, _: &mut App) {}
    /// Before the computers may move.
    fn prepare(&mut self, host: Host<Self::Game>, _: &App, _: Option<&MatchId>) -> Host<Self::Game> {
        host
    }
    /// The coach on the turn in play, if `round` shows the mover's dice. It belongs on a worker.
    fn study(round: &Round, players: &[Player]) -> Option<Box<dyn Study>>;
    /// A game in the middle of `round`, with the hidden hands drawn to fit their bids.
    fn deal(round: &Round, random: &mut Random) -> Option<Self::Game>;
    /// What is said once the match is over.
    fn last_word(_: &Course<Self>) -> String {
        String::new()
    }
    fn comment(_: &mut Course<Self>, _: &mut App) {}
    /// The remarks on a whole match, for its replay.
    fn coaching(view: View<Self>, record: Record) -> Coaching;
}

pub fn connect(app: &App) {
    picker::connect(app);
    help::connect(app);
    on!(app, Course::on_act, |app, action| app.at_any(|screen, app| screen.act(app, action)));
}
