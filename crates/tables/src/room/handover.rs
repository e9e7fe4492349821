//! A seat in a match goes to another phone: its guest asks, the host says yes, and the table is told.

use std::time::Instant;

use engine::player::same_name;
use engine::seat::Seat;
use serde::Serialize;
use serde_json::json;

use super::Room;
use crate::limits;
use crate::message::{Ask, Farewell, Refusal};
use crate::roster::{Asker, Newcomer};
use crate::sockets::SocketId;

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

impl Room {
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

    /// Gives the seat, ends the token that had it, and tells the table.
    /// `None` if the request has been withdrawn, or the seat's new holder cannot be recorded.
    pub fn grant(&mut self, number: u32) -> Option<SeatRequest> {
        let request = self.requests().into_iter().find(|it| it.number == number)?;
        let (seat, substitute) = (request.seat, request.is_substitute().then_some(request.name.as_str()));
        let host = self.playing.as_ref()?.host.clone();
        let Ok(is_renamed) = host.hand_over(seat, substitute) else {
            self.decline(number);
            return None;
        };
        self.follow_match();
        let Asker { newcomer, socket, .. } = self.askers.extract_if(.., |it| it.number == number).next()?;
        self.decline_where(|it| it.seat == seat);
        if let Some(former) = self.roster.guest_in(seat) {
            self.dismiss(former, Farewell::Given);
            self.tell_of_company();
        }
        let newcomer = Newcomer { name: request.name.clone(), ..newcomer };
        let guest = self.roster.seat(seat, newcomer, host.phones_at(seat));
        self.tell_of_handover(&request, is_renamed);
        self.seat(guest, socket);
        Some(request)
    }

    pub fn decline(&mut self, number: u32) {
        self.decline_where(|it| it.number == number);
        self.has_news = true;
    }

    pub(super) fn ask(
        &mut self,
        socket: SocketId,
        Ask { seat, join }: Ask,
        now: Instant,
    ) -> Result<(), Refusal> {
        let newcomer = Newcomer::of(join)?;
        if let Some(guest) = self.roster.repeating(newcomer.attempt.as_deref()) {
            self.seat(guest, socket);
            return Ok(());
        } else if self.guest_seats().iter().all(|it| it.seat != seat) {
            return Err(Refusal::NoSuchSeat);
        }
        let is_same_phone = |it: &Asker| {
            it.socket == socket || (newcomer.attempt.is_some() && it.newcomer.attempt == newcomer.attempt)
        };
        let earlier: Vec<Asker> = self.askers.extract_if(.., |it| is_same_phone(it)).collect();
        for older in earlier.iter().filter(|it| it.socket != socket) {
            self.sockets.end(older.socket, Farewell::Replaced.to_json());
        }
        if self.askers.len() >= limits::REQUESTS {
            return Err(Refusal::TooManyRequests);
        }
        // A yes that is on its way must not fit anything but what the host has read.
        let unchanged = earlier.iter().find(|it| (it.seat, &it.newcomer.name) == (seat, &newcomer.name));
        let number = unchanged.map(|it| it.number).unwrap_or_else(|| {
            self.requests_made = self.requests_made.wrapping_add(1);
            self.requests_made
        });
        let since = earlier.iter().find(|it| it.socket == socket).map_or(now, |it| it.since);
        self.askers.push(Asker { number, seat, newcomer, socket, since });
        self.sockets.send(socket, json!({"asked": {"number": number}}).to_string());
        self.has_news = true;
        Ok(())
    }

    /// Each view follows again, with the names as they are now.
    fn tell_of_handover(&mut self, SeatRequest { seat, name, was, .. }: &SeatRequest, is_renamed: bool) {
        let Some(playing) = &mut self.playing else { return };
        let mut views: Vec<_> =
            playing.connections.iter().map(|(&socket, it)| (socket, it.view().clone())).collect();
        if is_renamed {
            playing.names[seat.index()].clone_from(name);
            // A stand-in's moves for the one who has left are not the substitute's.
            views.iter_mut().for_each(|(_, view)| view.stand_in_moves[*seat] = 0);
        }
        for (socket, view) in views {
            self.sockets
                .send(socket, json!({"handover": {"seat": seat, "name": name, "was": was}}).to_string());
            self.show(socket, &view);
        }
    }
}
