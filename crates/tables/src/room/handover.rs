//! A guest's place goes to another phone: that phone asks, the host says yes, and the table is told.

use engine::game::Turn;
use engine::player::same_name;
use engine::seat::Seat;
use night::news::SeatRequest;
use night::{Kind, Obstacle, PersonId};
use serde_json::json;

use super::{Playing, Room};
use crate::limits;
use crate::message::{Ask, Farewell, GuestSeat, Refusal, Wanted};
use crate::roster::{Asker, Newcomer};
use crate::sockets::SocketId;
use crate::tickets::Place;

impl Room {
    /// Those that have no answer, the oldest first.
    pub fn requests(&self) -> Vec<SeatRequest> {
        let open = self.askers.iter().filter(|asker| !asker.is_promised);
        let mut requests: Vec<_> = open.filter_map(|asker| self.request_of(asker)).collect();
        requests.sort_by_key(|request| request.number);
        requests
    }

    /// Gives the place at once, ends the token that had it, and tells the table.
    /// `None` if the request has been withdrawn, or the seat's new holder cannot be recorded.
    pub fn grant(&mut self, number: u32) -> Option<SeatRequest> {
        let asker = self.askers.iter().find(|it| it.number == number)?;
        let (request, former) = (self.request_of(asker), self.holder_of(asker.wanted));
        let Some((request, is_renamed)) = request.and_then(|it| self.note_in_record(it)) else {
            self.decline(number);
            return None;
        };
        self.follow_match();
        let rivals = self.askers.iter().filter(|it| it.number != number);
        let rivals: Vec<u32> = rivals.filter(|it| self.is_for(it, &request)).map(|it| it.number).collect();
        self.decline_where(|it| rivals.contains(&it.number));
        let Asker { newcomer, socket, .. } = self.askers.extract_if(.., |it| it.number == number).next()?;
        if let Some(former) = former {
            self.dismiss(former, Farewell::Given);
            self.tell_of_company();
        }
        // An asker who was watching is not there twice.
        let watcher =
            self.roster.guest_on(socket).and_then(|id| self.roster.remove(id)).map(|it| it.ticket.id);
        let newcomer = Newcomer { name: request.name.clone(), ..newcomer };
        let guest = self.succeed(former, watcher, &request, &newcomer).unwrap_or(self.roster.unused_id());
        let seated = self.playing.as_ref().zip(request.seat);
        self.roster.enrol(guest, newcomer, seated.map_or(1, |(playing, seat)| playing.host.phones_at(seat)));
        if let Some(seat) = request.seat {
            self.roster.places[seat.index()] = Place::Guest(guest);
            self.tell_of_handover(seat, &request, is_renamed, socket);
        }
        self.seat(guest, socket);
        Some(request)
    }

    pub fn decline(&mut self, number: u32) {
        self.decline_where(|it| it.number == number);
    }

    /// A leader also plays, so their yes gives no dice that are already rolled, and no seat of anyone who is there.
    pub(super) fn promise(&mut self, number: u32) -> Result<(), Obstacle> {
        let request =
            self.requests().into_iter().find(|it| it.number == number).ok_or(Obstacle::NoSuchPerson)?;
        // A leader could otherwise remove a rival, and give the seat away.
        let holder = request.seat.and_then(|seat| self.night()?.person(self.person_in(seat)?));
        if !request.is_away {
            return Err(Obstacle::StillHere);
        } else if holder.is_some_and(|it| it.has_left && self.has_open_seat(it.id)) {
            return Err(Obstacle::InPlay);
        }
        let has_secret = |(playing, seat): &(&Playing, Seat)| {
            matches!(playing.seen.turn, Turn::Seat(_)) && playing.seen.view.dice[*seat] > 0
        };
        let Some((playing, seat)) = self.playing.as_ref().zip(request.seat).filter(has_secret) else {
            self.grant(number);
            return Ok(());
        };
        playing.host.stand_in(seat, Some(Default::default()));
        for asker in self.askers.iter_mut().filter(|it| it.number == number) {
            asker.is_promised = true;
            self.sockets.send(asker.socket, asked(asker));
        }
        Ok(())
    }

    /// Before a roll. An owner who has come back keeps their seat.
    pub(super) fn keep_promises(&mut self) {
        while let Some(asker) = self.askers.iter().find(|it| it.is_promised) {
            let (number, is_away) = (asker.number, self.request_of(asker).is_some_and(|it| it.is_away));
            if is_away { drop(self.grant(number)) } else { self.decline(number) }
        }
    }

    /// Those that events have overtaken.
    pub(super) fn decline_void(&mut self) {
        let void =
            Vec::from_iter(self.askers.iter().filter(|it| self.request_of(it).is_none()).map(|it| it.number));
        self.decline_where(|it| void.contains(&it.number));
    }

    pub(super) fn decline_where(&mut self, is_meant: impl Fn(&Asker) -> bool) {
        for Asker { socket, .. } in self.askers.extract_if(.., |it| is_meant(it)) {
            self.has_news = true;
            match self.roster.guest_on(socket) {
                Some(_) => self.sockets.send(socket, Refusal::Declined.to_json()),
                None => self.sockets.end(socket, Refusal::Declined.to_json()),
            }
        }
    }

    /// The seats of the match that are for phones.
    pub(super) fn guest_seats(&self) -> Vec<GuestSeat> {
        let players = self.playing.iter().flat_map(|playing| &playing.players);
        let seats =
            self.roster.seats().zip(players).filter(|it| matches!(it.0.1, Place::Guest(_) | Place::Open));
        let describe = seats.map(|((seat, place), player)| GuestSeat {
            seat,
            place: player.place.unwrap_or(seat),
            name: self.roster.name_in(place).unwrap_or(&player.name).to_owned(),
            is_away: self.roster.is_away(place),
        });
        describe.collect()
    }

    pub(super) fn ask(&mut self, socket: SocketId, Ask { wanted, join }: Ask) -> Result<(), Refusal> {
        let (newcomer, guest) = (Newcomer::of(join)?, self.roster.guest_on(socket));
        if guest.is_some_and(|it| {
            self.evening.is_none() || self.holds_dice(it) || self.holder_of(wanted) == guest
        }) {
            return Err(Refusal::AlreadySeated);
        }
        if let Some(known) = self.roster.repeating(newcomer.attempt.as_deref()).filter(|_| guest.is_none()) {
            self.seat(known, socket);
            return Ok(());
        }
        let mut asker = Asker { number: 0, wanted, newcomer, socket, since: self.now, is_promised: false };
        self.request_of(&asker).ok_or(Refusal::NoSuchSeat)?;
        let attempt = &asker.newcomer.attempt;
        let is_same_phone =
            |it: &Asker| it.socket == socket || (attempt.is_some() && it.newcomer.attempt == *attempt);
        let earlier: Vec<Asker> = self.askers.extract_if(.., |it| is_same_phone(it)).collect();
        for older in
            earlier.iter().filter(|it| it.socket != socket && self.roster.guest_on(it.socket).is_none())
        {
            self.sockets.end(older.socket, Farewell::Replaced.to_json());
        }
        if self.askers.len() >= limits::REQUESTS {
            return Err(Refusal::TooManyRequests);
        }
        // A yes that is on its way must not fit anything but what the host has read.
        let unchanged =
            earlier.iter().find(|it| it.wanted == wanted && it.newcomer.name == asker.newcomer.name);
        (asker.number, asker.is_promised) =
            unchanged.map(|it| (it.number, it.is_promised)).unwrap_or_else(|| {
                self.requests_made = self.requests_made.wrapping_add(1);
                (self.requests_made, false)
            });
        asker.since = earlier.iter().find(|it| it.socket == socket).map_or(self.now, |it| it.since);
        self.sockets.send(socket, asked(&asker));
        self.askers.push(asker);
        self.has_news = true;
        Ok(())
    }

    /// Whose place it is. At a night that is known even when their token is lost.
    fn holder_of(&self, wanted: Wanted) -> Option<PersonId> {
        match wanted {
            Wanted::Seat(seat) => self.person_in(seat).or(self.roster.guest_in(seat)),
            Wanted::Person(id) => Some(id),
        }
    }

    fn is_for(&self, asker: &Asker, granted: &SeatRequest) -> bool {
        self.request_of(asker).is_some_and(|it| (it.seat, &it.was) == (granted.seat, &granted.was))
    }

    /// `None` for what cannot be had.
    fn request_of(&self, &Asker { number, wanted, ref newcomer, socket, .. }: &Asker) -> Option<SeatRequest> {
        let watcher = self.roster.guest_on(socket).and_then(|id| self.roster.member(id));
        let holder = self.holder_of(wanted).and_then(|id| self.night()?.person(id));
        let is_one_too_many =
            watcher.is_none() && holder.is_some_and(|it| it.has_left) && self.night()?.is_full();
        if is_one_too_many || watcher.is_some_and(|it| self.holds_dice(it.ticket.id)) {
            return None;
        }
        let Wanted::Seat(seat) = wanted else {
            let person = holder.filter(|person| person.kind == Kind::Guest)?;
            let (seat, name) = (self.seat_of_person(person.id), person.name.clone());
            return Some(SeatRequest {
                number,
                seat,
                was: name.clone(),
                name,
                is_away: !self.roster.is_here(person.id),
            });
        };
        let held = self.guest_seats().into_iter().find(|it| it.seat == seat)?;
        let playing = self.playing.as_ref()?;
        let name = match (&newcomer.name, self.night()) {
            (name, _) if name.is_empty() || same_name(name, &held.name) => held.name.clone(),
            // A seat that has its rank needs no substitute, and nobody has two seats in a match.
            (_, Some(_)) if playing.seen.standing.ranks[seat].is_some() => return None,
            _ if watcher.is_some_and(|it| self.seat_of_person(it.ticket.id).is_some()) => return None,
            (name, Some(night)) => watcher.map_or_else(|| night.free_name(name), |it| it.ticket.name.clone()),
            (name, None) => {
                let names: Vec<String> = playing.players.iter().map(|player| player.name.clone()).collect();
                self.roster.unique(name.clone(), seat, &names)
            }
        };
        Some(SeatRequest { number, seat: Some(seat), name, was: held.name, is_away: held.is_away })
    }

    /// Adds whether the seat now has another name.
    fn note_in_record(&self, request: SeatRequest) -> Option<(SeatRequest, bool)> {
        let Some((playing, seat)) = self.playing.as_ref().zip(request.seat) else {
            return Some((request, false));
        };
        let substitute = request.is_substitute().then_some(request.name.as_str());
        let is_renamed = playing.host.hand_over(seat, substitute).ok()?;
        Some((request, is_renamed))
    }

    /// Each view follows again, with the names as they are now.
    fn tell_of_handover(&mut self, seat: Seat, request: &SeatRequest, is_renamed: bool, asker: SocketId) {
        let (SeatRequest { name, was, .. }, person) = (request, self.player_in(seat));
        let Some(playing) = &mut self.playing else { return };
        playing.connections.remove(&asker);
        let mut views: Vec<_> =
            playing.connections.iter().map(|(&socket, it)| (socket, it.view().clone())).collect();
        if is_renamed {
            let player = &mut playing.players[seat.index()];
            (player.face, player.colour) = person.map_or((None, None), |it| (it.face, it.colour));
            player.name.clone_from(name);
            // A stand-in's moves for the one who has left are not the substitute's.
            views.iter_mut().for_each(|(_, view)| view.stand_in_moves[seat] = 0);
        }
        for (socket, view) in views {
            self.sockets
                .send(socket, json!({"handover": {"seat": seat, "name": name, "was": was}}).to_string());
            self.show(socket, &view);
        }
    }
}

fn asked(asker: &Asker) -> String {
    let mut asked = json!({"number": asker.number});
    if asker.is_promised {
        asked["is_promised"] = true.into();
    }
    json!({"asked": asked}).to_string()
}
