//! The window's place at a host's table. It holds views, and never the match.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use audio::Cue;
use engine::credits::Credits;
use engine::game::{Game, Turn, Viewer};
use engine::host::{Host, Keeper, Pace, Refused, Seen};
use engine::json::Object;
use engine::player::Player;
use engine::record::Record;
use engine::replay::Invalid;
use engine::seat::{BySeat, Seat};
use engine::session::Session;
use jiff::Timestamp;
use store::Shelf;

use super::Company;
use crate::app::shell::App;

pub struct Live<G: Game> {
    host: Arc<Host<G>>,
    pub company: Option<Box<dyn Company>>,
    /// The host does not wait for the screen, which shows these at its own pace.
    coming: Receiver<Seen<G>>,
    /// As far as the screen has got.
    pub seen: Seen<G>,
    /// One step earlier.
    pub before: Seen<G>,
    viewer: Viewer,
    pub players: Vec<Player>,
    pub credits: Credits,
    /// Those at this screen who were still in when the round began.
    pub people: Vec<Seat>,
    pub(super) date: Option<Timestamp>,
    pub(super) is_kept: bool,
    pub(super) is_aside: bool,
}

impl<G: Game> Live<G> {
    /// `prepare` may give the computers a mind of this match's own.
    pub fn open(
        app: &App,
        record: Record,
        shelf: Option<Shelf>,
        prepare: impl FnOnce(Host<G>) -> Host<G>,
    ) -> Result<Self, Invalid> {
        let (date, is_kept) = (record.date, shelf.is_some());
        let keeper = shelf.map(|shelf| Box::new(shelf) as Box<dyn Keeper>);
        let host = prepare(Host::new(Session::resume(record)?, app.chance.clone(), keeper));
        Ok(Self { date, is_kept, ..Self::sit(Arc::new(host), None) })
    }

    /// For a lesson, or any other round that is not a match.
    pub fn aside(host: Host<G>) -> Self {
        Self { is_aside: true, ..Self::sit(Arc::new(host), None) }
    }

    /// At a table that phones share. The match is kept.
    #[cfg(feature = "phones")]
    pub fn among(company: Box<dyn Company>, host: Arc<Host<G>>, date: Option<Timestamp>) -> Self {
        Self { date, is_kept: true, ..Self::sit(host, Some(company)) }
    }

    fn sit(host: Arc<Host<G>>, company: Option<Box<dyn Company>>) -> Self {
        let people = still_in(&host, company.as_ref().map_or_else(|| host.people(), |it| it.own_seats()));
        let viewer = viewer_for(&people, company.is_some());
        let (seen, coming) = watch(&host, viewer);
        host.begin(Pace::WhenReady);
        let (players, credits, before) = (host.players(), host.credits().for_screen(), seen.clone());
        Self {
            host,
            company,
            coming,
            seen,
            before,
            viewer,
            players,
            credits,
            people,
            date: None,
            is_kept: false,
            is_aside: false,
        }
    }

    /// Between rounds: the last person here who is still in needs no cover, and with none left the cups are open.
    pub fn look_anew(&mut self) {
        self.people = still_in(&self.host, std::mem::take(&mut self.people));
        let viewer = viewer_for(&self.people, self.company.is_some());
        if std::mem::replace(&mut self.viewer, viewer) != viewer {
            (self.seen, self.coming) = watch(&self.host, viewer);
        }
    }

    pub fn names(&self) -> BySeat<String> {
        self.credits.names()
    }

    pub fn options(&self) -> Arc<Object> {
        self.host.options()
    }

    /// Among phones a seat can change hands, and a computer can move for one.
    pub fn follow_seats(&mut self) {
        if self.company.is_some() {
            (self.players, self.credits) = (self.host.players(), self.host.credits().for_screen());
        }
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
        self.follow_seats();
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

    /// Tells the host that the screen is ready for dice. Returns whether it has rolled, and moves on to that.
    pub fn ready(&mut self, app: &mut App) -> bool {
        self.host.ready(self.seen.at) && self.advance(app)
    }

    /// [`Self::ready`] as a job for a worker, which then waits for the disk. [`Self::advance`] shows the roll.
    pub fn ready_on_worker(&self) -> impl FnOnce() + Send + use<G> {
        let (host, at) = (self.host.clone(), self.seen.at);
        move || _ = host.ready(at)
    }

    /// The computers no longer wait for the phones to follow.
    pub fn hurry(&self) {
        self.host.set_thinking_time(Duration::ZERO);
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

fn viewer_for(people: &[Seat], has_guests: bool) -> Viewer {
    match *people {
        // The guests look at this screen too.
        _ if has_guests => Viewer::Onlooker,
        [] => Viewer::Referee,
        [only] => Viewer::Seat(only),
        _ => Viewer::Onlooker,
    }
}

fn watch<G: Game>(host: &Host<G>, viewer: Viewer) -> (Seen<G>, Receiver<Seen<G>>) {
    let (sender, coming) = channel();
    (host.watch(viewer, move |seen| drop(sender.send(seen))), coming)
}
