//! The one way to sit at a table, for a screen and for a guest alike.

use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};

use super::computers::go_on;
use super::live_match::{LiveMatch, Refused, lock};
use super::seat_view::SeatView;
use crate::game::{Game, Turn, Viewer};
use crate::seat::Seat;

/// It brings one viewer's view after each saved step, and takes that seat's moves.
/// It goes dead when the table closes, or the seat is handed over.
pub struct Connection<G: Game> {
    shared: Arc<Mutex<LiveMatch<G>>>,
    number: u64,
    viewer: Viewer,
    view: SeatView<G>,
    /// The host does not wait for a viewer, who takes these at their own pace.
    coming: Receiver<SeatView<G>>,
}

impl<G: Game> Connection<G> {
    pub(super) fn open(shared: &Arc<Mutex<LiveMatch<G>>>, viewer: Viewer) -> Self {
        let (mut live, (views, coming)) = (lock(shared), channel());
        live.connections_made += 1;
        let number = live.connections_made;
        live.connections.insert(number, (viewer, views));
        Self { shared: shared.clone(), number, viewer, view: SeatView::of(&live.session, viewer), coming }
    }

    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    pub fn seat(&self) -> Option<Seat> {
        if let Viewer::Seat(seat) = self.viewer { Some(seat) } else { None }
    }

    /// As far as the viewer has got. At first, how the match stood on connecting.
    pub fn view(&self) -> &SeatView<G> {
        &self.view
    }

    /// Moves on to the next step, if the host has played one.
    pub fn advance(&mut self) -> Option<&SeatView<G>> {
        self.view = self.coming.try_recv().ok()?;
        Some(&self.view)
    }

    /// Moves on to the latest step.
    pub fn catch_up(&mut self) -> &SeatView<G> {
        while self.advance().is_some() {}
        &self.view
    }

    /// Plays the seat's move or resignation, made on seeing the match after `at` steps.
    pub fn play(&self, at: usize, step: &G::Step) -> Result<(), Refused> {
        let mut live = lock(&self.shared);
        let seat = self.own_seat(&live).ok_or(Refused::NotYourSeat)?;
        let maker = G::maker(step);
        if maker.is_some_and(|maker| maker != seat) {
            return Err(Refused::NotYourSeat);
        } else if at != live.at() {
            return Err(Refused::Stale);
        }
        // At a seat's turn the rules refuse every step of chance, and at the end they say that it is over.
        if maker.is_none() && ![Turn::Seat(seat), Turn::Over].contains(&live.session.turn()) {
            return Err(Refused::NotYourTurn);
        }
        if let Some(relay) = &live.relay {
            live.session.game().clone().play(step).map_err(|refusal| Refused::Rule(refusal.to_string()))?;
            relay(at, step);
            return Ok(());
        }
        live.play(step, None)?;
        go_on(&self.shared, live);
        Ok(())
    }

    /// The record is to say that the seat's player has had help.
    pub fn note_help(&self) {
        let mut live = lock(&self.shared);
        if let Some(seat) = self.own_seat(&live)
            && live.session.record().player(seat).is_some_and(|player| !player.helped)
        {
            live.session.note_help(seat);
            // The note stays, and is saved with the next step.
            let _ = live.save();
        }
    }

    fn own_seat(&self, live: &LiveMatch<G>) -> Option<Seat> {
        self.seat().filter(|seat| live.connections.contains_key(&self.number) && live.people().contains(seat))
    }
}

impl<G: Game> Drop for Connection<G> {
    fn drop(&mut self) {
        lock(&self.shared).connections.remove(&self.number);
    }
}
