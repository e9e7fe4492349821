//! What only a table's owner may do: give out connections, set the pace, and let computers stand in.

use std::sync::{Arc, Mutex};
use std::thread;

use super::computers::go_on;
use super::connection::Connection;
use super::live_match::{Chance, Keeper, LiveMatch, Pace, lock};
use super::seat_view::SeatView;
use crate::credits::Credits;
use crate::game::{Game, Turn, Viewer};
use crate::json::Object;
use crate::player::{Computer, Player};
use crate::random::Random;
use crate::record::Record;
use crate::seat::Seat;
use crate::session::Session;

/// Dropping it closes the table: no step is played afterwards.
pub struct Host<G: Game>(pub(super) Arc<Mutex<LiveMatch<G>>>);

impl<G: Game> Host<G> {
    /// Nothing is played before [`Self::begin`]. Without a keeper, the match is not saved.
    pub fn new(session: Session<G>, chance: Chance, keeper: Option<Box<dyn Keeper>>) -> Self {
        Self(Arc::new(Mutex::new(LiveMatch::new(session, chance, keeper))))
    }

    /// The computers play by `mind` instead, as in a lesson.
    pub fn with_mind(
        self,
        mind: impl Fn(Computer, &G::View, &mut Random) -> Vec<G::Step> + Send + Sync + 'static,
    ) -> Self {
        lock(&self.0).mind = Some(Arc::new(mind));
        self
    }

    /// Chance follows `script` wherever that names a step, as in a guided turn.
    pub fn with_script(self, script: impl Fn(&G::View) -> Option<G::Step> + Send + 'static) -> Self {
        lock(&self.0).script = Some(Box::new(script));
        self
    }

    pub fn connect(&self, viewer: Viewer) -> Connection<G> {
        Connection::open(&self.0, viewer)
    }

    /// `bell` rings once every connection has a step's view, and when a stand-in comes or goes.
    /// It runs on any thread, and must not call the host.
    pub fn on_change(&self, bell: impl Fn() + Send + 'static) {
        lock(&self.0).bells.push(Box::new(bell));
    }

    pub fn begin(&self, pace: Pace) {
        let mut live = lock(&self.0);
        live.pace = pace;
        go_on(&self.0, live);
    }

    /// The owner has shown the match up to `at` steps, and neither chance nor a computer need wait there.
    /// Returns whether the host has rolled, or a computer has moved out of turn.
    pub fn ready(&self, at: usize) -> bool {
        let mut live = lock(&self.0);
        live.ready_at = Some(at);
        go_on(&self.0, live)
    }

    /// Lets `computer` play a person's seat, or with `None` hands it back. The record notes each such move.
    pub fn stand_in(&self, seat: Seat, computer: Option<Computer>) {
        let mut live = lock(&self.0);
        if live.people().contains(&seat) && live.stand_ins[seat.index()] != computer {
            live.stand_ins[seat.index()] = computer;
            live.ring();
            go_on(&self.0, live);
        }
    }

    /// The seats that have a stand-in.
    pub fn stand_ins(&self) -> Vec<Seat> {
        let live = lock(&self.0);
        live.seats().filter(|seat| live.stand_ins[seat.index()].is_some()).collect()
    }

    pub fn wait_for_computers(&self) {
        while lock(&self.0).thinker.is_some() {
            thread::sleep(std::time::Duration::from_micros(200));
        }
    }

    /// What an onlooker would see now.
    pub fn public_view(&self) -> SeatView<G> {
        SeatView::of(&lock(&self.0).session, Viewer::Onlooker)
    }

    /// Those who have the seats now.
    pub fn players(&self) -> Vec<Player> {
        lock(&self.0).session.record().seated()
    }

    /// The record's `game` and `options`.
    pub fn rules(&self) -> (String, Arc<Object>) {
        let live = lock(&self.0);
        (live.session.record().game.clone(), live.session.record().options.clone())
    }

    pub fn date(&self) -> Option<jiff::Timestamp> {
        lock(&self.0).session.record().date
    }

    pub fn credits(&self) -> Credits {
        Credits::of::<G>(lock(&self.0).session.record())
    }

    /// The seats whose moves the host waits for.
    pub fn people(&self) -> Vec<Seat> {
        lock(&self.0).people()
    }

    /// Only once the match is over, since a record holds every secret.
    pub fn finished_record(&self) -> Option<Record> {
        let live = lock(&self.0);
        (live.session.turn() == Turn::Over).then(|| live.session.record().clone())
    }

    /// Whether a computer player or a save has failed since the last call. Play has gone on.
    pub fn take_stumble(&self) -> bool {
        std::mem::take(&mut lock(&self.0).has_stumbled)
    }
}

impl<G: Game> Drop for Host<G> {
    fn drop(&mut self) {
        let mut live = lock(&self.0);
        // Neither a connection nor a computer that is still thinking may hold on to the match's file.
        (live.mind, live.keeper) = (None, None);
        live.connections.clear();
        live.nudge_thinker();
    }
}
