//! Dice Duel's screens.

mod lobby;
mod remarks;
mod result;
mod study;
mod tutorial;

pub mod board;

use std::cell::RefCell;
use std::rc::Rc;

use engine::host::Host;
use engine::pair::Side;
use engine::player::{Computer, Level, Player};
use engine::random::Random;
use engine::record::Record;
use engine::seat::Seat;
use liars::bidding;
use liars::duel::adaptive::{Debrief, Memory};
use liars::duel::coach::forget_rivals;
use liars::duel::opponents;
use liars::duel::{Duel, Move, Options, Step, View};
pub use remarks::{best_moves, review, verdict_note};
use store::MatchId;
use store::games::Kind;
use store::settings::Settings;

use crate::app::felt::{Board, Course, FeltScene, Names, Rules, Study};
use crate::app::shell::App;
use crate::app::table::{Adapter, Coaching};

pub const ADAPTER: Adapter = Adapter {
    tagline: || tr!("Liar's Dice for two. Bid, bluff, and call the lie."),
    levels: &[Level::Easy, Level::Normal, Level::Hard, Level::Adaptive],
    connect: lobby::connect,
    tutorial: Some(|app, _| Rc::new(RefCell::new(tutorial::table(app)))),
    present: lobby::present,
    rival: |computer| Computer { bluff: Some(opponents::bluff_of(computer)), ..computer },
    free_tables: || {
        forget_rivals();
        liars::duel::hard::forget_unpacked();
    },
    dress_result: result::dress,
    has_review: true,
    has_wide_options: true,
    ..Adapter::of::<DuelTable, FeltScene<DuelRules>>(Kind::Duel)
};

pub type DuelTable = Course<DuelRules>;

#[derive(Default)]
pub struct DuelRules {
    /// What an adaptive opponent knew of the person in this seat before the match.
    memory: Option<(Seat, Memory)>,
}

impl Rules for DuelRules {
    type Game = Duel;
    const KIND: Kind = Kind::Duel;
    const COMMENTS: bool = true;

    fn options(settings: &Settings) -> Options {
        settings.duel
    }

    fn step(chosen: bidding::Move) -> Option<Step> {
        Move::from_common(chosen).map(Step::from)
    }

    fn board(view: &View, names: &Names) -> Board {
        board::of(view, names)
    }

    fn resume(table: &mut DuelTable, app: &mut App) {
        // Whoever has played needs leading no more.
        if !table.is_watched() && !app.settings.tutorial_seen {
            app.change_settings(|settings| settings.tutorial_seen = true);
        }
    }

    fn prepare(&mut self, host: Host<Duel>, app: &App, id: Option<&MatchId>) -> Host<Duel> {
        let players = host.players();
        let learns =
            players.iter().any(|player| player.computer.is_some_and(|it| it.level == Level::Adaptive));
        let Some(&person) = host.people().first().filter(|_| learns) else { return host };
        let archive = app.store().archive();
        let memory = archive.memory_of(&players[person.index()].shown_name(person), id);
        self.memory = Some((person, memory.clone()));
        host.with_mind(opponents::remembering(memory))
    }

    fn study(round: &bidding::Round, players: &[Player]) -> Option<Box<dyn Study>> {
        Some(Box::new(study::of(round, players)?))
    }

    fn deal(round: &bidding::Round, random: &mut Random) -> Option<Duel> {
        study::deal(round, random)
    }

    fn last_word(table: &DuelTable) -> String {
        let debrief = |(seat, memory): &(Seat, Memory)| {
            let (side, names) = (Side::of(*seat), &table.cast.names);
            tr!("{0}: “{1}”", names[side.other().into()], Debrief::of(memory, table.view(), side).in_words())
        };
        table.own.memory.as_ref().map(debrief).unwrap_or_default()
    }

    fn comment(table: &mut DuelTable, app: &mut App) {
        remarks::comment(table, app);
    }

    fn coaching(view: View, record: Record) -> Coaching {
        remarks::coaching(view, record)
    }
}
