//! The computers at a host's table, and their thread.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::live_match::{LiveMatch, Mind, Pace, Refused, lock};
use super::seat_view::SeatView;
use crate::game::{Game, Turn, Viewer};
use crate::player::Computer;
use crate::random::Random;
use crate::seat::Seat;

/// After any change: rolls what is due, and wakes the computers. Returns whether a step was played.
pub fn go_on<G: Game>(shared: &Arc<Mutex<LiveMatch<G>>>, mut live: MutexGuard<LiveMatch<G>>) -> bool {
    if live.pace == Pace::Led {
        return false;
    }
    let before = live.at();
    if live.is_open_to_all() && live.grace() == Some(Duration::ZERO) {
        live.hear_computers();
    }
    live.roll_while_due();
    let has_played = live.at() > before;
    live.nudge_thinker();
    if live.thinker.is_none() && live.has_work() {
        let theirs = shared.clone();
        live.thinker = thread::Builder::new().spawn(move || play_computers(&theirs)).ok();
        if live.thinker.is_none() {
            drop(live);
            play_computers(shared);
        }
    }
    has_played
}

/// The match is unlocked while a computer thinks, so a person can look or resign meanwhile.
fn play_computers<G: Game>(shared: &Mutex<LiveMatch<G>>) {
    let mut live = lock(shared);
    while live.has_work() {
        let Some((seat, computer, mind)) = live.computer_to_move() else {
            let (at, began) = (live.at(), Instant::now());
            let is_due = |live: &LiveMatch<G>| live.at() == at && live.is_open_to_all();
            while let Some(rest) =
                live.grace().filter(|_| is_due(&live)).and_then(|it| it.checked_sub(began.elapsed()))
            {
                drop(live);
                thread::park_timeout(rest);
                live = lock(shared);
            }
            if is_due(&live) {
                live.hear_computers();
                live.roll_while_due();
            }
            continue;
        };
        let SeatView { at, legal, view, .. } = SeatView::of(&live.session, Viewer::Seat(seat));
        let mut random = Random::from_rng(&mut *lock(&live.chance.computer));
        drop(live);
        let steps = think::<G>(&mind, computer, &view, &mut random);
        live = lock(shared);
        if live.at() == at && live.computer_to_move().is_some() {
            if live.play_for(seat, &steps, || legal.choose(&mut random)).is_err() {
                break;
            }
            live.roll_while_due();
        }
    }
    live.thinker = None;
}

/// A computer that panics has no move.
pub fn think<G: Game>(
    mind: &Mind<G>,
    computer: Computer,
    view: &G::View,
    random: &mut Random,
) -> Vec<G::Step> {
    catch_unwind(AssertUnwindSafe(|| mind(computer, view, random))).unwrap_or_default()
}

impl<G: Game> LiveMatch<G> {
    fn has_work(&self) -> bool {
        if self.is_open_to_all() { self.grace().is_some() } else { self.computer_to_move().is_some() }
    }

    /// Makes computers that are waiting for a call out of turn look at the match again.
    pub fn nudge_thinker(&self) {
        if let Some(thinker) = &self.thinker {
            thinker.thread().unpark();
        }
    }

    fn computer_to_move(&self) -> Option<(Seat, Computer, Mind<G>)> {
        let (Turn::Seat(seat), false) = (self.session.turn(), self.is_open_to_all()) else { return None };
        Some((seat, self.own_computer(seat).or(self.stand_ins[seat.index()])?, self.mind.clone()?))
    }

    /// Plays `steps` as far as they are legal, or else `any` move.
    pub fn play_for<'a>(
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
