//! The window's place at a host's table. It holds views, and never the match.

use std::sync::mpsc::{Receiver, channel};

use jiff::Timestamp;

use crate::app::models;
use crate::app::shell::App;
use crate::audio::Cue;
use crate::engine::game::{self, Game, Turn, Viewer};
use crate::engine::host::{Host, Keeper, Refused, Seen};
use crate::engine::player::Player;
use crate::engine::record::Record;
use crate::engine::replay::Invalid;
use crate::engine::seat::{BySeat, Seat};
use crate::engine::session::Session;

pub struct Live<G: Game> {
    host: Host<G>,
    /// The host does not wait for the screen, which shows these at its own pace.
    coming: Receiver<Seen<G>>,
    /// As far as the screen has got.
    pub seen: Seen<G>,
    /// One step earlier.
    pub before: Seen<G>,
    viewer: Viewer,
    pub players: Vec<Player>,
    /// Those at this screen who were still in when the round began.
    pub people: Vec<Seat>,
    pub(super) date: Option<Timestamp>,
    pub(super) is_kept: bool,
}

impl<G: Game> Live<G> {
    pub fn open(app: &App, record: Record, keeper: Option<Box<dyn Keeper>>) -> Result<Self, Invalid> {
        let (date, is_kept) = (record.date, keeper.is_some());
        let host = Host::new(Session::resume(record)?, app.chance.clone(), keeper);
        Ok(Self { date, is_kept, ..Self::join(host) })
    }

    pub fn join(host: Host<G>) -> Self {
        let people = still_in(&host, host.people());
        let viewer = viewer_for(&people);
        let (seen, coming) = watch(&host, viewer);
        host.begin();
        let (players, before) = (host.players(), seen.clone());
        Self { host, coming, seen, before, viewer, players, people, date: None, is_kept: false }
    }

    /// Between rounds: the last person here who is still in needs no cover, and with none left the cups are open.
    pub fn look_anew(&mut self) {
        self.people = still_in(&self.host, std::mem::take(&mut self.people));
        let viewer = viewer_for(&self.people);
        if std::mem::replace(&mut self.viewer, viewer) != viewer {
            (self.seen, self.coming) = watch(&self.host, viewer);
        }
    }

    pub fn names(&self) -> BySeat<String> {
        models::isolated(game::names::<G>(&self.players))
    }

    /// The seat to move, if a person at this screen has it.
    pub fn person_to_move(&self) -> Option<Seat> {
        self.people.iter().copied().find(|&seat| self.seen.turn == Turn::Seat(seat))
    }

    /// What the person to move sees, where several share the screen.
    pub fn peek(&self) -> Option<G::View> {
        Some(self.host.seen(Viewer::Seat(self.person_to_move()?)).view)
    }

    /// Moves on to the next step that the host has played. Returns whether there was one.
    pub fn advance(&mut self, app: &mut App) -> bool {
        let Ok(seen) = self.coming.try_recv() else { return false };
        self.before = std::mem::replace(&mut self.seen, seen);
        app.interrupt();
        app.report_storage();
        if self.host.take_stumble() {
            app.admit_fault();
        }
        if self.is_kept && self.seen.turn == Turn::Over {
            app.journal(&format!("match ended: {}", G::NAME));
        }
        true
    }

    /// Plays for the person to move.
    pub fn play(&mut self, app: &mut App, step: &G::Step) -> Result<(), Refused> {
        self.host.submit(self.person_to_move().ok_or(Refused::NotYourTurn)?, self.seen.at, step)?;
        self.advance(app);
        Ok(())
    }

    /// Lets chance take its turn, if it is due.
    pub fn roll(&mut self, app: &mut App) {
        if self.host.roll(self.seen.at).is_ok() {
            self.advance(app);
        }
    }

    /// A computer may have moved, or even won, while the question was open.
    pub(super) fn resign(&mut self, app: &mut App, seat: Seat) {
        while self.host.submit(seat, self.seen.at, &G::resignation(seat)) == Err(Refused::Stale) {
            self.advance(app);
        }
        self.advance(app);
    }

    pub fn note_help(&mut self, app: &mut App) {
        if let Some(seat) = self.person_to_move() {
            self.host.note_help(seat);
            self.players = self.host.players();
            app.report_storage();
        }
    }

    pub fn finished_record(&self) -> Option<Record> {
        self.host.finished_record().filter(|_| self.seen.turn == Turn::Over)
    }

    /// A loss is heard only where the one person at the table has lost.
    pub fn fanfare(&self, winner: Seat) -> Cue {
        if self.people.len() == 1 && self.people[0] != winner { Cue::Loss } else { Cue::Win }
    }

    #[cfg(all(test, feature = "window-tests"))]
    pub(super) fn wait_for_host(&self) {
        self.host.wait_for_computers();
    }
}

/// Once the match is over, nobody is left out.
fn still_in<G: Game>(host: &Host<G>, mut seats: Vec<Seat>) -> Vec<Seat> {
    let Seen { standing, turn, .. } = host.seen(Viewer::Onlooker);
    seats.retain(|&seat| standing.ranks[seat].is_none() || turn == Turn::Over);
    seats
}

fn viewer_for(people: &[Seat]) -> Viewer {
    match *people {
        [] => Viewer::Referee,
        [only] => Viewer::Seat(only),
        _ => Viewer::Onlooker,
    }
}

fn watch<G: Game>(host: &Host<G>, viewer: Viewer) -> (Seen<G>, Receiver<Seen<G>>) {
    let (sender, coming) = channel();
    (host.watch(viewer, move |seen| drop(sender.send(seen))), coming)
}
