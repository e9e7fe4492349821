//! The window's place at a host's table. It sits there through connections, and as the owner sets the pace.

use std::sync::Arc;

use audio::Cue;
use engine::credits::Credits;
use engine::game::{Game, Turn, Viewer};
use engine::host::{Connection, Host, Keeper, Pace, Refused, SeatView};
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
    /// For what the screen shows.
    screen: Connection<G>,
    /// For each person here whose seat is not the screen's own.
    covered: Vec<Connection<G>>,
    /// As far as the screen has got.
    pub seen: SeatView<G>,
    /// One step earlier.
    pub before: SeatView<G>,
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
        let is_kept = shelf.is_some();
        let keeper = shelf.map(|shelf| Box::new(shelf) as Box<dyn Keeper>);
        let host = prepare(Host::new(Session::resume(record)?, app.chance.clone(), keeper));
        Ok(Self { is_kept, ..Self::sit(Arc::new(host), None) })
    }

    /// For a lesson, or any other round that is not a match.
    pub fn aside(host: Host<G>) -> Self {
        Self { is_aside: true, ..Self::sit(Arc::new(host), None) }
    }

    /// At a games night, whose room keeps the match and sets its pace.
    #[cfg(feature = "phones")]
    pub fn among(company: Box<dyn Company>, host: Arc<Host<G>>) -> Self {
        Self { is_kept: true, ..Self::sit(host, Some(company)) }
    }

    fn sit(host: Arc<Host<G>>, company: Option<Box<dyn Company>>) -> Self {
        let people = still_in(&host, company.as_ref().map_or_else(|| host.people(), |it| it.own_seats()));
        let (screen, covered) = connect(&host, viewer_for(&people, company.as_deref()), &people);
        let seen = screen.view().clone();
        if company.is_none() {
            host.begin(Pace::WhenReady);
        }
        let (players, credits, before) = (host.players(), host.credits().for_screen(), seen.clone());
        Self {
            date: host.date(),
            host,
            company,
            screen,
            covered,
            seen,
            before,
            players,
            credits,
            people,
            is_kept: false,
            is_aside: false,
        }
    }

    /// Between rounds: the last person here who is still in needs no cover, and with none left the cups are open.
    pub fn look_anew(&mut self) {
        self.people = still_in(&self.host, std::mem::take(&mut self.people));
        let viewer = viewer_for(&self.people, self.company.as_deref());
        if viewer != self.screen.viewer() {
            (self.screen, self.covered) = connect(&self.host, viewer, &self.people);
            self.seen = self.screen.view().clone();
        }
    }

    pub fn names(&self) -> BySeat<String> {
        self.credits.names()
    }

    /// The record's `game` and `options`.
    pub fn rules(&self) -> (String, Arc<Object>) {
        self.host.rules()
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

    fn connection_of(&self, seat: Seat) -> Option<&Connection<G>> {
        self.covered.iter().chain([&self.screen]).find(|connection| connection.seat() == Some(seat))
    }

    /// What the person to move sees, where several share the screen.
    pub fn peek(&self) -> Option<G::View> {
        Some(self.connection_of(self.person_to_move()?)?.view().view.clone())
    }

    /// Moves on to the next step that the host has played. Returns whether there was one.
    pub fn advance(&mut self, app: &mut App) -> bool {
        let Some(seen) = self.screen.advance() else { return false };
        self.before = std::mem::replace(&mut self.seen, seen.clone());
        self.covered.iter_mut().for_each(|connection| _ = connection.catch_up());
        self.follow_seats();
        app.interrupt();
        app.report_storage();
        if self.host.take_stumble() {
            app.admit_fault();
        }
        if self.is_kept && self.seen.turn == Turn::Over {
            app.journal(&format!("match ended: {}", self.rules().0));
        }
        true
    }

    /// How many steps the host has played that the screen has not got to.
    pub fn lag(&self) -> usize {
        self.host.at().saturating_sub(self.seen.at)
    }

    /// Plays for the person to move. A host elsewhere shows the step in its own time.
    pub fn play(&mut self, app: &mut App, step: &G::Step) -> Result<(), Refused> {
        self.play_as(self.person_to_move().ok_or(Refused::NotYourTurn)?, step)?;
        self.advance(app);
        Ok(())
    }

    /// The step is not shown until [`Self::advance`].
    pub fn play_as(&self, seat: Seat, step: &G::Step) -> Result<(), Refused> {
        self.connection_of(seat).ok_or(Refused::NotYourSeat)?.play(self.seen.at, step)
    }

    /// Tells the host that the screen is ready for more. Returns whether it has played a step, and moves on to that.
    pub fn ready(&mut self, app: &mut App) -> bool {
        self.host.ready(self.seen.at) && self.advance(app)
    }

    /// [`Self::ready`] as a job for a worker, which then waits for the disk. [`Self::advance`] shows the roll.
    pub fn ready_on_worker(&self) -> impl FnOnce() + Send + use<G> {
        let (host, at) = (self.host.clone(), self.seen.at);
        move || _ = host.ready(at)
    }

    /// A computer may have moved, or even won, while the question was open.
    pub(super) fn resign(&mut self, app: &mut App, seat: Seat) {
        while self.play_as(seat, &G::resignation(seat)) == Err(Refused::Stale) {
            self.advance(app);
        }
        self.advance(app);
    }

    pub fn note_help(&mut self, app: &mut App) {
        if let Some(connection) = self.person_to_move().and_then(|seat| self.connection_of(seat)) {
            connection.note_help();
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
    let SeatView { standing, turn, .. } = host.public_view();
    seats.retain(|&seat| {
        standing.ranks.get(seat.index()).is_some_and(|rank| rank.is_none() || turn == Turn::Over)
    });
    seats
}

fn viewer_for(people: &[Seat], company: Option<&dyn Company>) -> Viewer {
    match *people {
        _ if company.is_some_and(Company::is_in_view) => Viewer::Onlooker,
        [] if company.is_none() => Viewer::Referee,
        [only] => Viewer::Seat(only),
        _ => Viewer::Onlooker,
    }
}

/// The screen's is made last, so that the others have each step by the time that it does.
fn connect<G: Game>(host: &Host<G>, screen: Viewer, people: &[Seat]) -> (Connection<G>, Vec<Connection<G>>) {
    let others = people.iter().copied().map(Viewer::Seat).filter(|&viewer| viewer != screen);
    let covered = others.map(|viewer| host.connect(viewer)).collect();
    (host.connect(screen), covered)
}
