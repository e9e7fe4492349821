//! What the computers say.

use std::sync::{Arc, OnceLock};

use engine::player::Player;
use engine::record::Record;
use engine::seat::{BySeat, Seat};
use liars::rules::View;
use night::talk::{Moment, Past, Scene};
use store::Heard;

use super::{FeltTable, Phase};
use crate::app::models;
use crate::app::shell::App;
use crate::app::table::Company;

/// Within a match, what has been said is saved once it is so many lines.
const LINES_PER_SAVE: usize = 8;

/// What the computers of one table bring to it.
#[derive(Default)]
pub struct Memories {
    has_recalled: bool,
    /// A worker fills it from the stored matches.
    past: Arc<OnceLock<Past>>,
    /// The table before the first roll, while its greeting waits for the past.
    ungreeted: Option<View>,
    /// Those who spoke at the latest moment. Earlier remarks may still show, and are not read out again.
    speakers: Vec<Seat>,
}

impl FeltTable {
    pub(super) fn let_talk(&mut self, app: &mut App, moment: Moment, view: &View) {
        self.memories.speakers.clear();
        if moment != Moment::AfterMove || !self.is_too_soon_to_hush(view) {
            self.hush();
        }
        if !std::mem::replace(&mut self.memories.has_recalled, true) {
            recall(app, &self.live.players);
        }
        if moment == Moment::BeforeRoll && view.rounds.is_empty() {
            self.memories.ungreeted = Some(view.clone());
            return self.look_up_past(app);
        }
        // A greeting that the first move has overtaken does without the past.
        if !self.greet(app) {
            self.speak(app, moment, view);
        }
    }

    /// Computers bid faster than a person reads, so their remarks stay until a person moves or the round ends.
    fn is_too_soon_to_hush(&self, view: &View) -> bool {
        let latest = view.round().filter(|it| it.ending.is_none()).and_then(|it| it.bidding().last());
        !self.is_watched()
            && latest.is_some_and(|(bidder, _)| self.live.players[bidder.index()].computer.is_some())
    }

    fn look_up_past(&mut self, app: &mut App) {
        let (players, past) = (self.live.players.clone(), self.memories.past.clone());
        let computers = players.iter().filter(|player| player.computer.is_some()).count();
        let has_no_rivals = self.lesson.is_some() || [0, players.len()].contains(&computers);
        if let Some(known) =
            has_no_rivals.then(Past::default).or_else(|| self.company().and_then(Company::past))
        {
            past.get_or_init(|| known);
            self.greet(app);
            return;
        }
        let (archive, (game, _)) = (app.store().archive(), self.live.rules());
        // Reading stops once the table has let go of its `past`.
        app.work_regardless(
            move || _ = archive.past(&game, &players, || Arc::strong_count(&past) > 1).map(|it| past.set(it)),
            |app, ()| app.at(Self::greet_with_past),
        );
    }

    /// Another match may have begun since its past was asked for.
    fn greet_with_past(&mut self, app: &mut App) {
        if self.memories.past.get().is_some() && self.phase != Phase::Skipping && self.greet(app) {
            self.show(app);
            if self.phase != Phase::Shaking {
                self.announce_turn(app);
            }
        }
    }

    /// Returns whether the greeting was still due.
    fn greet(&mut self, app: &mut App) -> bool {
        let start = self.memories.ungreeted.take();
        start.map(|start| self.speak(app, Moment::BeforeRoll, &start)).is_some()
    }

    fn speak(&mut self, app: &mut App, moment: Moment, view: &View) {
        let unknown = Past::default();
        let scene =
            Scene { view, players: &self.live.players, past: self.memories.past.get().unwrap_or(&unknown) };
        for (seat, line) in scene.remarks(moment, &mut app.talk, &mut app.animation) {
            self.talk[seat] = line.words();
            self.memories.speakers.push(seat);
        }
        keep(app, &self.live.players, LINES_PER_SAVE);
    }

    pub(super) fn hush(&mut self) {
        self.talk = self.talk.iter().map(|_| String::new()).collect();
    }

    pub(super) fn quotes(&self) -> String {
        let speakers = self.memories.speakers.iter().copied().filter(|&seat| !self.talk[seat].is_empty());
        models::sentences(speakers.map(|seat| tr!("{0}: “{1}”", self.cast.names[seat], self.talk[seat])))
    }
}

/// On a finished match. All that has been said is saved with it.
pub(super) fn last_word(
    app: &mut App,
    record: &Record,
    view: &View,
    names: &BySeat<String>,
) -> Option<String> {
    let players = record.seated();
    let scene = Scene { view, players: &players, past: &Past::default() };
    let (seat, line) = scene.remarks(Moment::AfterMatch, &mut app.talk, &mut app.animation).pop()?;
    keep(app, &players, 1);
    Some(tr!("{0}: “{1}”", names[seat], line.words()))
}

/// The names of the profiles at a table.
fn listeners(app: &App, players: &[Player]) -> Vec<String> {
    let archive = app.store().archive();
    let own = Seat::ALL.into_iter().zip(players).filter(|(_, player)| player.profile.is_some());
    let names = own.map(|(seat, player)| archive.name_today(player, seat));
    // An imported match may have a stranger's, for whom none is to be made.
    names.filter(|name| app.store().face_of(name).is_some()).collect()
}

fn recall(app: &mut App, players: &[Player]) {
    for name in listeners(app, players) {
        let heard = app.store().log::<Heard>(&name);
        app.talk.recall(&heard.lines);
    }
}

fn keep(app: &mut App, players: &[Player], least: usize) {
    let Some(lines) = app.talk.take_fresh(least) else { return };
    for name in listeners(app, players) {
        app.store().note::<Heard>(&name, lines.clone());
    }
}
