//! The clock of a person's turn. When it runs out, a computer plays that move.

use engine::game::Turn;
use engine::seat::Seat;
use night::Kind;
use night::news::{Clock, News};

use super::pacing::Event;
use crate::room::Room;
use crate::tickets::Place;

pub const MISSES_UNTIL_OUT: u8 = 2;
/// Milliseconds before the end, or half of a short turn.
const WARNING: u64 = 10_000;

#[derive(Clone, Copy, PartialEq)]
pub struct Running {
    seat: Seat,
    length: u64,
    ends: u64,
    warns: bool,
}

impl Running {
    /// Of a turn that has been taken.
    pub fn spent(self) -> Self {
        Self { length: 0, ..self }
    }

    /// With how long after `began` it comes.
    pub fn next_event(self, began: u64) -> (u64, Event) {
        let left = self.ends.saturating_sub(began);
        if self.warns {
            (left, Event::Timeout)
        } else {
            (left - WARNING.min(self.length / 2), Event::Warning)
        }
    }
}

impl Room {
    /// The seat and the length of the turn, if somebody is there whom it would keep waiting.
    fn clock_wanted(&self) -> Option<(Seat, u64)> {
        let (evening, playing) = self.in_play()?;
        let Turn::Seat(seat) = playing.seen.turn else { return None };
        let is_awaited = self.roster.is_anyone_here()
            || (!matches!(self.roster.places[seat.index()], Place::Own(_))
                && evening.night.company().any(|person| person.kind == Kind::Window));
        let length = u64::from(evening.night.clock) * 1000;
        (length > 0 && is_awaited && !self.is_played_by_computer(seat)).then_some((seat, length))
    }

    pub(in crate::room) fn follow_clock(&mut self) {
        let wanted = self.clock_wanted();
        let Some((evening, playing)) = self.evening.as_ref().zip(self.playing.as_ref()) else { return };
        if wanted != evening.beat.clock.map(|clock| (clock.seat, clock.length)) {
            let from = evening.millis() + self.shake(&playing.seen.view);
            let clock =
                wanted.map(|(seat, length)| Running { seat, length, ends: from + length, warns: false });
            self.evening.iter_mut().for_each(|evening| evening.beat.clock = clock);
            self.tell_of_clock();
        }
    }

    pub(super) fn clock(&self) -> Option<Clock> {
        let evening = self.evening.as_ref()?;
        let Running { seat, length, ends, warns } = evening.beat.clock?;
        Some(Clock { seat, left: ends.saturating_sub(evening.millis()), of: length, warns })
    }

    pub(super) fn tell_of_clock(&mut self) {
        self.tell_all(News::Clock(self.clock()));
    }

    pub(super) fn warn(&mut self) {
        self.evening.iter_mut().flat_map(|it| &mut it.beat.clock).for_each(|clock| clock.warns = true);
        self.tell_of_clock();
    }

    /// A player at the window has nothing to tap, and so never sits out.
    pub(super) fn time_out(&mut self) {
        let guest = self.clock().and_then(|clock| self.person_in(clock.seat));
        let is_guest =
            |id: &_| self.night().and_then(|it| it.person(*id)).is_some_and(|it| it.kind == Kind::Guest);
        let guest = guest.filter(is_guest);
        if self.take_turn()
            && let Some((evening, guest)) = self.evening.as_mut().zip(guest)
        {
            let missed = &mut evening.conduct_of(guest).missed;
            *missed = missed.saturating_add(1);
            if *missed >= MISSES_UNTIL_OUT {
                self.set_sitting_out(guest, true);
            }
        }
    }
}
