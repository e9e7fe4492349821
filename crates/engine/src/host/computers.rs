//! The computers at a host's table, and their thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Instant;

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::live_match::{LiveMatch, Mind, Refused, lock};
use super::seat_view::SeatView;
use crate::game::{Game, Turn, Viewer};
use crate::player::Computer;
use crate::random::Random;
use crate::seat::Seat;

/// After any change: rolls what is due, and wakes the computers. Returns whether anything was rolled.
pub fn go_on<G: Game>(shared: &Arc<Mutex<LiveMatch<G>>>, mut live: MutexGuard<LiveMatch<G>>) -> bool {
    let has_rolled = live.roll_while_due();
    live.nudge_thinker();
    if live.thinker.is_none() && live.computer_to_move().is_some() {
        let theirs = shared.clone();
        live.thinker = thread::Builder::new().spawn(move || play_computers(&theirs)).ok();
        if live.thinker.is_none() {
            drop(live);
            play_computers(shared);
        }
    }
    has_rolled
}

/// The match is unlocked while a computer thinks, so a person can look or resign meanwhile.
fn play_computers<G: Game>(shared: &Mutex<LiveMatch<G>>) {
    let mut live = lock(shared);
    while let Some((seat, computer, mind)) = live.computer_to_move() {
        let began = Instant::now();
        let SeatView { at, legal, view, .. } = SeatView::of(&live.session, Viewer::Seat(seat));
        let mut random = Random::from_rng(&mut *lock(&live.chance.computer));
        drop(live);
        let steps = catch_unwind(AssertUnwindSafe(|| mind(computer, &view, &mut random))).unwrap_or_default();
        live = lock(shared);
        let is_due = |live: &LiveMatch<G>| live.at() == at && live.computer_to_move().is_some();
        while is_due(&live)
            && let Some(rest) = live.thinking_time.checked_sub(began.elapsed())
        {
            drop(live);
            thread::park_timeout(rest);
            live = lock(shared);
        }
        if is_due(&live) {
            if live.play_for(seat, &steps, || legal.choose(&mut random)).is_err() {
                break;
            }
            live.roll_while_due();
        }
    }
    live.thinker = None;
}

impl<G: Game> LiveMatch<G> {
    /// Makes a computer that is waiting out its thinking time look at the match again.
    pub fn nudge_thinker(&self) {
        if let Some(thinker) = &self.thinker {
            thinker.thread().unpark();
        }
    }

    fn computer_to_move(&self) -> Option<(Seat, Computer, Mind<G>)> {
        let Turn::Seat(seat) = self.session.turn() else { return None };
        Some((seat, self.own_computer(seat).or(self.stand_ins[seat.index()])?, self.mind.clone()?))
    }

    /// Plays `steps` as far as they are legal, or else `any` move.
    fn play_for<'a>(
        &mut self,
        seat: Seat,
        steps: &[G::Step],
        any: impl FnOnce() -> Option<&'a G::Step>,
    ) -> Result<(), Refused> {
        let (mut has_moved, stand_in_for) = (false, self.own_computer(seat).is_none().then_some(seat));
        for step in steps {
            match (self.session.turn() == Turn::Seat(seat)).then(|| self.play(step, stand_in_for)) {
                Some(Ok(())) => has_moved = true,
                Some(Err(unsaved @ Refused::Unsaved(_))) => return Err(unsaved),
                _ => break,
            }
        }
        if has_moved {
            return Ok(());
        }
        self.has_stumbled = true;
        self.play(any().ok_or(Refused::NotYourTurn)?, stand_in_for)
    }
}
