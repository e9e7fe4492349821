//! What a guest's messages and silences do. A save may hold any of these up, so they run on workers.

use std::sync::Arc;

use engine::host::Refused;
use engine::seat::Seat;

use super::hall::{AnyHost, Hall};
use super::message::{Farewell, Join, Move, Refusal};
use super::roster::{GuestId, Newcomer};
use super::socket::Line;
use super::state::State;
use super::tickets::is_same_secret;

impl Hall {
    /// The code has been checked. In a match it gives no seat, since each has dice that are somebody's.
    pub fn join(&self, line: &Line, join: Join) -> Result<(), Refusal> {
        let newcomer = Newcomer::of(join)?;
        self.seat(line, |state| {
            let known = state.roster.repeating(newcomer.attempt.as_deref());
            let guest = known.or_else(|| state.is_gathering().then(|| state.roster.admit(newcomer))?);
            guest.ok_or_else(|| Refusal::Full(state.guest_seats()))
        })
    }

    pub fn rejoin(&self, line: &Line, token: &str) -> Result<(), Refusal> {
        self.seat(line, |state| {
            state
                .roster
                .find(|member| is_same_secret(&member.ticket.token, token))
                .ok_or(Refusal::UnknownToken)
        })
    }

    pub fn play(&self, line: &Line, Move { at, in_match, notation }: Move) -> Result<(), Refusal> {
        let (host, seat, number) = self.seat_at_match(line)?;
        let phone = self.state().phone_on(line).ok_or(Refusal::NotSeated)?;
        if in_match.is_some_and(|meant| meant != number) {
            return Err(Refusal::Host(Refused::Stale));
        }
        host.play(phone, seat, at, &notation)
    }

    pub fn take_over(&self, line: &Line) -> Result<(), Refusal> {
        let (host, seat, _) = self.seat_at_match(line)?;
        host.end_stand_in(seat);
        self.report_change();
        Ok(())
    }

    pub fn leave(&self, line: &Line) -> Result<(), Refusal> {
        let mut state = self.state();
        let id = state.guest_on(line).ok_or(Refusal::NotSeated)?;
        let is_over = state.playing.iter().flat_map(|it| &it.sights).any(|(_, sight)| sight.winner.is_some());
        if state.roster.seat_of(id).is_some() && !state.is_gathering() && !is_over {
            return Err(Refusal::Started);
        }
        state.dismiss(id, Farewell::Left);
        drop(state);
        self.report_change();
        Ok(())
    }

    pub fn set_away(&self, line: &Line, is_away: bool) {
        let mut state = self.state();
        let Some(member) = state.guest_on(line).and_then(|id| state.roster.member_mut(id)) else { return };
        member.is_away = is_away;
        state.tell_of_company();
        drop(state);
        if is_away { self.report_change() } else { self.welcome(line) }
    }

    pub fn hang_up(&self, line: &Line) {
        let mut state = self.state();
        if let Some(member) = state.guest_on(line).and_then(|id| state.roster.member_mut(id)) {
            (member.line, member.is_away) = (None, true);
            state.tell_of_company();
        } else if !state.withdraw(line) {
            return;
        }
        drop(state);
        self.report_change();
    }

    pub(super) fn seat(
        &self,
        line: &Line,
        identify: impl FnOnce(&mut State) -> Result<GuestId, Refusal>,
    ) -> Result<(), Refusal> {
        let mut state = self.state();
        // A stranger's time can run out while a worker has their message.
        if state.is_closed || line.is_cut() {
            line.end(Farewell::Closed.to_json());
            return Ok(());
        } else if state.guest_on(line).is_some() {
            return Err(Refusal::AlreadySeated);
        }
        let id = identify(&mut state)?;
        state.withdraw(line);
        state.connect(id, line);
        drop(state);
        self.welcome(line);
        Ok(())
    }

    fn welcome(&self, line: &Line) {
        if self.take_over(line).is_err() {
            self.report_change();
        }
    }

    fn seat_at_match(&self, line: &Line) -> Result<(Arc<dyn AnyHost>, Seat, u64), Refusal> {
        let state = self.state();
        let seat = state.guest_on(line).and_then(|id| state.roster.seat_of(id)).ok_or(Refusal::NotSeated)?;
        let playing = state.playing.as_ref().ok_or(Refusal::NotStarted)?;
        Ok((playing.host.clone(), seat, playing.number))
    }
}
