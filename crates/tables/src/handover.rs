//! A seat in a match goes to another phone: its guest asks, the host says yes, and the table is told.

use engine::player::same_name;
use engine::seat::Seat;
use serde::Serialize;
use serde_json::json;

use super::hall::Hall;
use super::limits;
use super::message::{Ask, Farewell, Refusal};
use super::roster::Newcomer;
use super::socket::Line;
use super::state::State;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SeatRequest {
    /// The asker's page shows it too, so that the host can tell two askers apart.
    pub number: u32,
    pub seat: Seat,
    pub name: String,
    /// The same as `name` for a guest with a new phone.
    pub was: String,
    /// Whether the phone that has the seat is.
    pub is_away: bool,
}

impl SeatRequest {
    pub fn is_substitute(&self) -> bool {
        self.name != self.was
    }
}

pub struct Asker {
    number: u32,
    seat: Seat,
    newcomer: Newcomer,
    line: Line,
}

impl Hall {
    /// The code has been checked.
    pub fn ask(&self, line: &Line, Ask { seat, join }: Ask) -> Result<(), Refusal> {
        let (newcomer, mut state) = (Newcomer::of(join)?, self.state());
        if let Some(id) = state.roster.repeating(newcomer.attempt.as_deref()) {
            drop(state);
            return self.seat(line, |_| Ok(id));
        } else if state.guest_on(line).is_some() {
            return Err(Refusal::AlreadySeated);
        } else if line.is_cut() || state.guest_seats().iter().all(|it| it.seat != seat) {
            return Err(Refusal::NoSuchSeat);
        }
        let is_same_phone = |it: &Asker| {
            it.line == *line || (newcomer.attempt.is_some() && it.newcomer.attempt == newcomer.attempt)
        };
        let earlier: Vec<Asker> = state.askers.extract_if(.., |it| is_same_phone(it)).collect();
        earlier.iter().filter(|it| it.line != *line).for_each(|it| it.line.end(Farewell::Replaced.to_json()));
        if state.askers.len() >= limits::REQUESTS {
            return Err(Refusal::TooManyRequests);
        }
        // A yes that is on its way must not fit anything but what the host has read.
        let unchanged = earlier.iter().find(|it| (it.seat, &it.newcomer.name) == (seat, &newcomer.name));
        let number = unchanged.map(|it| it.number).unwrap_or_else(|| {
            state.requests_made = state.requests_made.wrapping_add(1);
            state.requests_made
        });
        state.askers.push(Asker { number, seat, newcomer, line: line.clone() });
        line.send(json!({"asked": {"number": number}}).to_string());
        drop(state);
        self.report_change();
        Ok(())
    }

    /// Returns the request, unless it has been withdrawn or the seat's new holder cannot be recorded.
    pub fn grant(&self, number: u32) -> Option<SeatRequest> {
        let mut state = self.state();
        let request = state.requests().into_iter().find(|it| it.number == number)?;
        let Asker { seat, mut newcomer, line, .. } =
            state.askers.extract_if(.., |it| it.number == number).next()?;
        let host = state.playing.as_ref()?.host.clone();
        drop(state);
        let Ok(is_renamed) = host.hand_over(seat, request.is_substitute().then_some(&request.name)) else {
            line.end(Refusal::Declined.to_json());
            return None;
        };
        let (phone, mut state) = (host.phones_at(seat), self.state());
        state.decline(|it| it.seat == seat);
        if let Some(former) = state.roster.guest_in(seat) {
            state.dismiss(former, Farewell::Given);
        }
        newcomer.name = request.name.clone();
        let id = state.roster.seat(seat, newcomer, phone);
        if let Some(playing) = state.playing.as_mut().filter(|_| is_renamed) {
            playing.rename(seat, request.name.clone());
        }
        state.tell_all(
            &json!({"handover": {"seat": seat, "name": request.name, "was": request.was}}).to_string(),
        );
        drop(state);
        // A token is kept before it is given. If the asker has gone, their attempt fetches it later.
        self.report_change();
        let _ = self.seat(&line, |_| Ok(id));
        Some(request)
    }

    pub fn decline(&self, number: u32) {
        self.state().decline(|it| it.number == number);
        self.report_change();
    }

    /// The host has not answered in time.
    pub fn give_up(&self, line: &Line) {
        self.state().decline(|it| it.line == *line);
        self.report_change();
    }
}

impl State {
    /// The oldest first.
    pub fn requests(&self) -> Vec<SeatRequest> {
        let (seats, players) = (self.guest_seats(), self.playing.as_ref().map_or(&[][..], |it| &it.names));
        let request = |&Asker { number, seat, ref newcomer, .. }: &Asker| {
            let held = seats.iter().find(|it| it.seat == seat)?;
            let name = match &newcomer.name {
                name if name.is_empty() || same_name(name, &held.name) => held.name.clone(),
                name => self.roster.unique(name.clone(), seat, players),
            };
            Some(SeatRequest { number, seat, name, was: held.name.clone(), is_away: held.is_away })
        };
        let mut requests: Vec<_> = self.askers.iter().filter_map(request).collect();
        requests.sort_by_key(|request| request.number);
        requests
    }

    /// Returns whether that connection had asked.
    pub fn withdraw(&mut self, line: &Line) -> bool {
        self.askers.extract_if(.., |it| it.line == *line).count() > 0
    }

    pub fn decline_all(&mut self) {
        self.decline(|_| true);
    }

    fn decline(&mut self, is_meant: impl Fn(&Asker) -> bool) {
        self.askers.extract_if(.., |it| is_meant(it)).for_each(|it| it.line.end(Refusal::Declined.to_json()));
    }
}
