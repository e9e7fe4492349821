//! Dice Duel's screens.

mod help;
mod lobby;
mod remarks;
mod result;
mod tutorial;

pub mod board;

use std::cell::RefCell;
use std::rc::Rc;

pub use remarks::{best_moves, verdict_note};

use crate::app::felt::{Board, Course, FeltScene, Names, Rules};
use crate::app::shell::App;
use crate::app::table::{Adapter, Coaching};
use crate::bidding;
use crate::engine::player::Computer;
use crate::games::Kind;
use crate::games::duel::coach::Analysis;
use crate::games::duel::opponents;
use crate::games::duel::{Duel, Move, Options, Step, View};
use crate::store::settings::Settings;

pub const ADAPTER: Adapter = Adapter {
    tagline: || tr!("Liar's Dice for two. Bid, bluff, and call the lie."),
    connect: lobby::connect,
    tutorial: Some(|app, _| Rc::new(RefCell::new(tutorial::table(app)))),
    present: lobby::present,
    rival: |computer| Computer { bluff: Some(opponents::bluff_of(computer)), ..computer },
    dress_result: result::dress,
    has_review: true,
    has_drawers: true,
    has_wide_options: true,
    ..Adapter::of::<DuelTable, FeltScene<DuelRules>>(Kind::Duel)
};

type DuelTable = Course<DuelRules>;

#[derive(Default)]
pub struct DuelRules {
    /// Of the turn in play, once its worker has ended.
    analysis: Option<Analysis>,
}

impl Rules for DuelRules {
    type Game = Duel;
    const COMMENTS: bool = true;

    fn options(settings: &Settings) -> Options {
        settings.duel
    }

    fn step(chosen: bidding::Move) -> Option<Step> {
        Move::of(chosen).map(Step::from)
    }

    fn board(view: &View, names: &Names) -> Board {
        board::of(view, names)
    }

    fn resume(table: &mut DuelTable, app: &mut App) {
        // Whoever has played needs leading no more.
        if !table.is_watched() && !app.settings.tutorial_seen {
            app.change_settings(|settings| settings.tutorial_seen = true);
        }
        lobby::present(app);
    }

    fn advise(table: &mut DuelTable, app: &mut App) -> bool {
        help::prepare(table, app)
    }

    fn commit(table: &mut DuelTable, app: &mut App, chosen: bidding::Move) {
        help::commit(table, app, chosen);
    }

    /// Help is only for a person against the computer.
    fn offers_help(table: &DuelTable) -> bool {
        let has_computer = table.live.players.iter().any(|player| player.computer.is_some());
        table.live.people.len() == 1 && has_computer && table.lesson.is_none()
    }

    fn hint(table: &mut DuelTable, app: &mut App) {
        help::hint(table, app);
    }

    fn comment(table: &mut DuelTable, app: &mut App) {
        help::comment(table, app);
    }

    fn coaching(view: View, names: Names) -> Option<Coaching> {
        Some(remarks::coaching(view, names))
    }
}
