//! The computers at a host's table: their thread, their pace, and their standing in for people.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::{Host, Mind, Refused, Seen, Table, lock};
use crate::game::{Game, Turn, Viewer};
use crate::player::Computer;
use crate::random::Random;
use crate::seat::Seat;

impl<G: Game> Host<G> {
    /// The least that a computer takes over a move. It also holds for a move that is being thought about.
    pub fn set_thinking_time(&self, time: Duration) {
        let mut table = lock(&self.0);
        table.thinking_time = time;
        table.nudge_thinker();
    }

    /// Lets `computer` play a person's seat, or with `None` hands it back. The record notes each such move.
    pub fn stand_in(&self, seat: Seat, computer: Option<Computer>) {
        let mut table = lock(&self.0);
        if !table.people().contains(&seat) || table.stand_ins[seat.index()] == computer {
            return;
        }
        table.stand_ins[seat.index()] = computer;
        let seats = table.stood_in_for();
        table.stand_in_watchers.iter_mut().for_each(|tell| tell(seats.clone()));
        self.wake_computers(table);
    }

    /// The seats that have a stand-in.
    pub fn stand_ins(&self) -> Vec<Seat> {
        lock(&self.0).stood_in_for()
    }

    /// `tell` gets [`Self::stand_ins`] now and at each change. It runs on any thread, and must not call the host.
    pub fn watch_stand_ins(&self, mut tell: impl FnMut(Vec<Seat>) + Send + 'static) {
        let mut table = lock(&self.0);
        tell(table.stood_in_for());
        table.stand_in_watchers.push(Box::new(tell));
    }

    pub(super) fn wake_computers(&self, mut table: MutexGuard<Table<G>>) {
        table.nudge_thinker();
        if table.thinker.is_some() || table.computer_to_move().is_none() {
            return;
        }
        let shared = self.0.clone();
        table.thinker = thread::Builder::new().spawn(move || play_computers(&shared)).ok();
        if table.thinker.is_none() {
            drop(table);
            play_computers(&self.0);
        }
    }

    pub fn wait_for_computers(&self) {
        while lock(&self.0).thinker.is_some() {
            thread::sleep(Duration::from_micros(200));
        }
    }
}

/// The table is unlocked while a computer thinks, so a person can look or resign meanwhile.
fn play_computers<G: Game>(shared: &Mutex<Table<G>>) {
    let mut table = lock(shared);
    while let Some((seat, computer, mind)) = table.computer_to_move() {
        let began = Instant::now();
        let Seen { at, legal, view, .. } = Seen::of(&table.session, Viewer::Seat(seat));
        let mut random = Random::from_rng(&mut *lock(&table.chance.computer));
        drop(table);
        let steps = catch_unwind(AssertUnwindSafe(|| mind(computer, &view, &mut random))).unwrap_or_default();
        table = lock(shared);
        let is_due = |table: &Table<G>| table.expect(at).is_ok() && table.computer_to_move().is_some();
        while is_due(&table)
            && let Some(rest) = table.thinking_time.checked_sub(began.elapsed())
        {
            drop(table);
            thread::park_timeout(rest);
            table = lock(shared);
        }
        if is_due(&table) {
            if table.play_for(seat, &steps, || legal.choose(&mut random)).is_err() {
                break;
            }
            table.roll_while_due();
        }
    }
    table.thinker = None;
}

impl<G: Game> Table<G> {
    pub(super) fn own_computer(&self, seat: Seat) -> Option<Computer> {
        self.mind.as_ref().and(self.session.record().player(seat)?.computer)
    }

    /// Makes a computer that is waiting out its thinking time look at the table again.
    pub(super) fn nudge_thinker(&self) {
        if let Some(thinker) = &self.thinker {
            thinker.thread().unpark();
        }
    }

    fn stood_in_for(&self) -> Vec<Seat> {
        Seat::ALL.into_iter().filter(|seat| self.stand_ins[seat.index()].is_some()).collect()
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
