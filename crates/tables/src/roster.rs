//! Who is at the table, and where they sit.

use std::time::Instant;

use engine::player::{Player, accept_name, default_name, distinct_name};
use engine::seat::Seat;
use night::PersonId;

use super::message::{Join, Refusal, Wanted};
use super::sockets::SocketId;
use super::tickets::{Place, TOKEN_LENGTH, Ticket, is_same_secret, new_token};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    pub id: PersonId,
    pub name: String,
    pub is_away: bool,
}

pub struct Member {
    pub ticket: Ticket,
    pub socket: Option<SocketId>,
    pub away_since: Option<Instant>,
}

/// Someone who has shown the code, and has no seat yet.
pub struct Newcomer {
    /// It may be empty.
    pub name: String,
    pub face: Option<String>,
    pub token: String,
    pub attempt: Option<String>,
}

impl Newcomer {
    pub fn of(join: Join) -> Result<Self, Refusal> {
        Ok(Self {
            name: accept_name(&join.name, String::new()).map_err(|_| Refusal::LongName)?,
            face: join.face,
            token: new_token().map_err(|_| Refusal::Fault)?,
            attempt: join.attempt.filter(|attempt| attempt.len() == TOKEN_LENGTH),
        })
    }

    pub fn player(&self) -> Player {
        Player { face: self.face.clone(), ..Player::person(&self.name) }
    }
}

/// A newcomer who waits for the host's yes.
pub struct Asker {
    pub number: u32,
    pub wanted: Wanted,
    pub newcomer: Newcomer,
    pub socket: SocketId,
    pub since: Instant,
    /// Whether a leader has said yes, which holds from the next roll.
    pub is_promised: bool,
}

pub struct Roster {
    pub members: Vec<Member>,
    pub places: Vec<Place>,
}

impl Roster {
    pub fn new(tickets: Vec<Ticket>, places: Vec<Place>, now: Instant) -> Self {
        let member = |ticket| Member { ticket, socket: None, away_since: Some(now) };
        let mut roster = Self { members: tickets.into_iter().map(member).collect(), places: Vec::new() };
        roster.arrange(places);
        roster
    }

    pub fn member(&self, id: PersonId) -> Option<&Member> {
        self.members.iter().find(|member| member.ticket.id == id)
    }

    pub fn member_mut(&mut self, id: PersonId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.ticket.id == id)
    }

    pub fn find(&self, is_wanted: impl Fn(&Member) -> bool) -> Option<PersonId> {
        self.members.iter().find(|member| is_wanted(member)).map(|member| member.ticket.id)
    }

    pub fn guest_on(&self, socket: SocketId) -> Option<PersonId> {
        self.find(|member| member.socket == Some(socket))
    }

    pub fn is_anyone_here(&self) -> bool {
        self.members.iter().any(|member| member.away_since.is_none())
    }

    pub fn is_here(&self, id: PersonId) -> bool {
        self.member(id).is_some_and(|member| member.away_since.is_none())
    }

    pub fn is_away(&self, place: &Place) -> bool {
        match *place {
            Place::Guest(id) => !self.is_here(id),
            Place::Open => true,
            Place::Own(_) | Place::Computer(_) => false,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Place)> + Clone {
        Seat::ALL.into_iter().zip(&self.places)
    }

    pub fn seat_of(&self, id: PersonId) -> Option<Seat> {
        self.seats().find(|(_, place)| **place == Place::Guest(id)).map(|(seat, _)| seat)
    }

    pub fn guest_in(&self, seat: Seat) -> Option<PersonId> {
        if let Some(&Place::Guest(id)) = self.places.get(seat.index()) { Some(id) } else { None }
    }

    pub fn name_in<'a>(&'a self, place: &'a Place) -> Option<&'a str> {
        match place {
            Place::Guest(id) => self.member(*id).map(|member| member.ticket.name.as_str()),
            Place::Own(name) | Place::Computer(name) => Some(name),
            Place::Open => None,
        }
    }

    /// Guests may have come or gone since the caller looked.
    pub fn arrange(&mut self, places: Vec<Place>) {
        self.places.clear();
        for place in places.into_iter().take(Seat::ALL.len()) {
            let is_void =
                matches!(place, Place::Guest(id) if self.member(id).is_none() || self.seat_of(id).is_some());
            self.places.push(if is_void { Place::Open } else { place });
        }
    }

    /// The guest who was seated at this very attempt, and whose answer was lost.
    pub fn repeating(&self, attempt: Option<&str>) -> Option<PersonId> {
        self.find(|member| {
            member.ticket.attempt.as_deref().zip(attempt).is_some_and(|(a, b)| is_same_secret(a, b))
        })
    }

    /// Gives the lowest open seat of a single match.
    pub fn admit(&mut self, newcomer: Newcomer) -> Option<PersonId> {
        let (seat, _) = self.seats().find(|(_, place)| **place == Place::Open)?;
        let name = if newcomer.name.is_empty() { default_name(seat) } else { newcomer.name };
        let (id, name) = (self.unused_id(), self.unique(name, seat, &[]));
        self.enrol(id, Newcomer { name, ..newcomer }, 1);
        self.places[seat.index()] = Place::Guest(id);
        Some(id)
    }

    /// Where no night gives them out.
    pub fn unused_id(&self) -> PersonId {
        PersonId(self.members.iter().map(|member| member.ticket.id.0).max().unwrap_or(0).wrapping_add(1))
    }

    pub fn enrol(&mut self, id: PersonId, Newcomer { name, token, attempt, .. }: Newcomer, phone: u32) {
        let ticket = Ticket { id, name, token, attempt, phone };
        self.members.push(Member { ticket, socket: None, away_since: None });
    }

    pub fn remove(&mut self, id: PersonId) -> Option<Member> {
        if let Some(seat) = self.seat_of(id) {
            self.places[seat.index()] = Place::Open;
        }
        let index = self.members.iter().position(|member| member.ticket.id == id)?;
        Some(self.members.remove(index))
    }

    /// The name of whoever has `seat`, here or among the `players`, is free.
    pub fn unique(&self, name: String, seat: Seat, players: &[String]) -> String {
        let placed = self.seats().filter_map(|(other, place)| Some((other, self.name_in(place)?)));
        let seated = placed.chain(Seat::ALL.into_iter().zip(players.iter().map(String::as_str)));
        distinct_name(name, &Vec::from_iter(seated.filter(|it| it.0 != seat).map(|it| it.1)))
    }
}
