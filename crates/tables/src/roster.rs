//! Who is at the table, and where they sit.

use std::time::Instant;

use engine::player::{MAX_NAME_LETTERS, accept_name, default_name, look_alike};
use engine::seat::Seat;
use unicode_segmentation::UnicodeSegmentation;

use super::message::{Join, Refusal};
use super::sockets::SocketId;
use super::tickets::{GuestId, Place, TOKEN_LENGTH, Ticket, is_same_secret, new_token};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    pub id: GuestId,
    pub name: String,
    pub is_away: bool,
}

pub struct Member {
    pub ticket: Ticket,
    pub socket: Option<SocketId>,
    pub is_away: bool,
}

/// Someone who has shown the code, and has no seat yet.
pub struct Newcomer {
    /// It may be empty.
    pub name: String,
    pub token: String,
    pub attempt: Option<String>,
}

impl Newcomer {
    pub fn of(join: Join) -> Result<Self, Refusal> {
        Ok(Self {
            name: accept_name(&join.name, String::new()).map_err(|_| Refusal::LongName)?,
            token: new_token().map_err(|_| Refusal::Fault)?,
            attempt: join.attempt.filter(|attempt| attempt.len() == TOKEN_LENGTH),
        })
    }
}

/// A newcomer who waits for the host's yes.
pub struct Asker {
    pub number: u32,
    pub seat: Seat,
    pub newcomer: Newcomer,
    pub socket: SocketId,
    pub since: Instant,
}

#[derive(Default)]
pub struct Roster {
    pub members: Vec<Member>,
    pub places: Vec<Place>,
    /// How many places a join may add.
    pub free: usize,
    last_id: u32,
}

impl Roster {
    pub fn new(tickets: Vec<Ticket>, places: Vec<Place>) -> Self {
        let last_id = tickets.iter().map(|ticket| ticket.id.0).max().unwrap_or(0);
        let members =
            tickets.into_iter().map(|ticket| Member { ticket, socket: None, is_away: true }).collect();
        let mut roster = Self { members, places: Vec::new(), free: 0, last_id };
        roster.arrange(places, 0);
        roster
    }

    pub fn member(&self, id: GuestId) -> Option<&Member> {
        self.members.iter().find(|member| member.ticket.id == id)
    }

    pub fn member_mut(&mut self, id: GuestId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.ticket.id == id)
    }

    pub fn find(&self, is_wanted: impl Fn(&Member) -> bool) -> Option<GuestId> {
        self.members.iter().find(|member| is_wanted(member)).map(|member| member.ticket.id)
    }

    pub fn guest_on(&self, socket: SocketId) -> Option<GuestId> {
        self.find(|member| member.socket == Some(socket))
    }

    /// Each guest's socket, with their seat.
    pub fn connected(&self) -> Vec<(SocketId, Option<Seat>)> {
        self.members.iter().filter_map(|it| Some((it.socket?, self.seat_of(it.ticket.id)))).collect()
    }

    pub fn is_away(&self, place: &Place) -> bool {
        match place {
            Place::Guest(id) => self.member(*id).is_none_or(|member| member.is_away),
            Place::Open => true,
            Place::Own(_) | Place::Computer(_) => false,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Place)> + Clone {
        Seat::ALL.into_iter().zip(&self.places)
    }

    pub fn seat_of(&self, id: GuestId) -> Option<Seat> {
        self.seats().find(|(_, place)| **place == Place::Guest(id)).map(|(seat, _)| seat)
    }

    pub fn guest_in(&self, seat: Seat) -> Option<GuestId> {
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
    pub fn arrange(&mut self, places: Vec<Place>, free: usize) {
        self.places.clear();
        for place in places.into_iter().take(Seat::ALL.len()) {
            let is_void =
                matches!(place, Place::Guest(id) if self.member(id).is_none() || self.seat_of(id).is_some());
            self.places.push(if is_void { Place::Open } else { place });
        }
        self.free = free.min(Seat::ALL.len() - self.places.len());
        while self.free > 0
            && let Some(id) = self.find(|member| self.seat_of(member.ticket.id).is_none())
        {
            self.places.push(Place::Guest(id));
            self.free -= 1;
        }
    }

    /// The guest who was seated at this very attempt, and whose answer was lost.
    pub fn repeating(&self, attempt: Option<&str>) -> Option<GuestId> {
        self.find(|member| {
            member.ticket.attempt.as_deref().zip(attempt).is_some_and(|(a, b)| is_same_secret(a, b))
        })
    }

    /// Gives the lowest open seat, else a new one.
    pub fn admit(&mut self, newcomer: Newcomer) -> Option<GuestId> {
        let open = self.seats().find(|(_, place)| **place == Place::Open).map(|(seat, _)| seat);
        let seat = open.or_else(|| {
            self.free = self.free.checked_sub(1)?;
            self.places.push(Place::Open);
            Seat::among(self.places.len()).last()
        })?;
        let name = if newcomer.name.is_empty() { default_name(seat) } else { newcomer.name };
        let name = self.unique(name, seat, &[]);
        Some(self.seat(seat, Newcomer { name, ..newcomer }, 1))
    }

    /// `seat` is open.
    pub fn seat(&mut self, seat: Seat, Newcomer { name, token, attempt }: Newcomer, phone: u32) -> GuestId {
        self.last_id = self.last_id.wrapping_add(1);
        let id = GuestId(self.last_id);
        self.places[seat.index()] = Place::Guest(id);
        self.members.push(Member {
            ticket: Ticket { id, name, token, attempt, phone },
            socket: None,
            is_away: true,
        });
        id
    }

    pub fn remove(&mut self, id: GuestId) -> Option<Member> {
        if let Some(seat) = self.seat_of(id) {
            self.places[seat.index()] = Place::Open;
        }
        let index = self.members.iter().position(|member| member.ticket.id == id)?;
        Some(self.members.remove(index))
    }

    /// A second Ana becomes "Ana 2". The name of whoever has `seat`, here or among the `players`, is free.
    pub fn unique(&self, name: String, seat: Seat, players: &[String]) -> String {
        let placed = self.seats().filter_map(|(other, place)| Some((other, self.name_in(place)?)));
        let seated = placed.chain(Seat::ALL.into_iter().zip(players.iter().map(String::as_str)));
        let watching = self.members.iter().filter(|it| self.seat_of(it.ticket.id).is_none());
        let taken: Vec<&str> = (seated.filter(|it| it.0 != seat).map(|it| it.1))
            .chain(watching.map(|it| it.ticket.name.as_str()))
            .collect();
        let stem: String = name.graphemes(true).take(MAX_NAME_LETTERS - 3).collect();
        let numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
        let is_free = |name: &String| taken.iter().all(|other| !look_alike(other, name));
        std::iter::once(name).chain(numbered).find(is_free).unwrap_or_default()
    }
}
