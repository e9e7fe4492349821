//! Dudo's screens.

mod board;
mod lobby;
mod remarks;
mod result;
mod study;
mod tutorial;

use std::cell::RefCell;
use std::rc::Rc;

pub use board::terms_in_words;
use cast::Character;
use engine::json::lenient_object;
use engine::player::{Computer, Level, Player};
use engine::random::Random;
use engine::record::Record;
use liars::dudo::{Dudo, Exact, Move, Options, Round, Step, View, heads_up};
pub use lobby::explain;
#[cfg(feature = "phones")]
pub use lobby::{summary, tuned};
pub use remarks::{review, verdict_note};
use store::games::Kind;
use store::settings::Settings;
pub use tutorial::rounds as wild_rounds;

use crate::app::felt::{Board, Course, FeltScene, Names, Phase, Rules, Study, exact_in_words};
use crate::app::shell::App;
use crate::app::table::{Adapter, Coaching};

pub const ADAPTER: Adapter = Adapter {
    tagline: || tr!("Liar's Dice for two to six. Ones are wild, and the last cup wins."),
    connect: lobby::connect,
    present: lobby::present,
    demonstrators: || {
        let seats = [(Level::Hard, 0), (Level::Easy, 0), (Level::Normal, 0), (Level::Normal, 1)];
        seats.map(|(level, nth)| Character::nth_player(Computer { level, bluff: None }, nth)).into()
    },
    free_tables: heads_up::forget_unpacked,
    explain: |app, record| lobby::explain(app, lenient_object(&record.options).unwrap_or_default()),
    dress_result: result::dress,
    tutorial: Some(|app, number| Rc::new(RefCell::new(tutorial::table(app, number)))),
    has_review: true,
    has_long_results: true,
    has_wide_options: true,
    ..Adapter::of::<DudoTable, FeltScene<DudoRules>>(Kind::Dudo)
};

pub type DudoTable = Course<DudoRules>;

#[derive(Default)]
pub struct DudoRules {
    /// How many steps had been played when exact was explained at this table.
    exact_explained_at: Option<usize>,
}

impl Rules for DudoRules {
    type Game = Dudo;
    const KIND: Kind = Kind::Dudo;

    fn options(settings: &Settings) -> Options {
        settings.dudo
    }

    fn step(chosen: Move) -> Option<Step> {
        Some(chosen.into())
    }

    fn board(view: &View, names: &Names) -> Board {
        board::of(view, names)
    }

    fn explain(app: &App, view: &View) {
        lobby::explain(app, view.options);
    }

    fn resume(table: &mut DudoTable, app: &mut App) {
        if !table.is_watched() && !app.settings.dudo_played {
            app.change_settings(|settings| settings.dudo_played = true);
        }
    }

    /// Palifico is explained in each match, for the guest who has not met it. Exact is explained once.
    fn advise(table: &mut DudoTable, app: &mut App) {
        let (view, at) = (table.view(), Some(table.live.seen.at));
        let Some(round) = view.round() else { return };
        let is_first_palifico =
            round.terms.palifico && view.rounds.iter().filter(|round| round.terms.palifico).count() == 1;
        let can_call_exact =
            round.terms.exact != Exact::Off && !round.bids.is_empty() && table.phase != Phase::Thinking;
        if is_first_palifico && round.bids.len() < view.still_in() {
            table.advice = tr!(
                "Palifico! {0} is down to one die. In this round ones are not wild, and the first bid fixes the face.",
                table.cast.names[round.opener]
            );
        } else if can_call_exact && (!app.settings.exact_explained || table.own.exact_explained_at == at) {
            table.advice = exact_in_words(round.terms.exact);
            table.own.exact_explained_at = at;
            app.change_settings(|settings| settings.exact_explained = true);
        }
        table.show(app);
    }

    fn study(round: &Round, players: &[Player]) -> Option<Box<dyn Study>> {
        Some(Box::new(study::Turn::of(round, players)?))
    }

    fn deal(round: &Round, random: &mut Random) -> Option<Dudo> {
        study::deal(round, random)
    }

    fn coaching(view: View, record: Record) -> Coaching {
        remarks::coaching(view, record)
    }
}
