//! Who is at the table, and where they sit.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::message::{Join, Refusal};
use super::socket::Line;
use super::tickets::{TOKEN_LENGTH, Ticket, is_same_secret, new_token};
use crate::engine::player::{MAX_NAME_LETTERS, accept_name, default_name, same_name};
use crate::engine::seat::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GuestId(u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    pub id: GuestId,
    pub name: String,
    pub is_away: bool,
}

/// Who has a seat. No guest is given a name that is here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Guest(GuestId),
    /// A person who plays in the window.
    Own(String),
    Computer(String),
    /// A person's seat that a join can take.
    Open,
}

pub struct Member {
    pub ticket: Ticket,
    pub line: Option<Line>,
    pub is_away: bool,
    /// Known only from saved tickets so far. Their token may be lost, so their name takes the seat too.
    pub is_awaited: bool,
}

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
        let awaited = |ticket| Member { ticket, line: None, is_away: true, is_awaited: true };
        let members = tickets.into_iter().map(awaited).collect();
        let free = if places.is_empty() { Seat::ALL.len() } else { 0 };
        let mut roster = Self { members, places: Vec::new(), free: 0, last_id };
        roster.arrange(places, free);
        roster
    }

    pub fn guests(&self) -> Vec<Guest> {
        let guest =
            |it: &Member| Guest { id: it.ticket.id, name: it.ticket.name.clone(), is_away: it.is_away };
        self.members.iter().map(guest).collect()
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

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Place)> + Clone {
        Seat::ALL.into_iter().zip(&self.places)
    }

    pub fn seat_of(&self, id: GuestId) -> Option<Seat> {
        self.seats().find(|(_, place)| **place == Place::Guest(id)).map(|(seat, _)| seat)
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

    /// Seats someone who has shown the code. `players` are the names in the record of a running match.
    pub fn admit(&mut self, join: Join, players: &[String]) -> Result<GuestId, Refusal> {
        let attempt = join.attempt.filter(|attempt| attempt.len() == TOKEN_LENGTH);
        let is_repeat = |member: &Member| {
            member.ticket.attempt.as_ref().zip(attempt.as_ref()).is_some_and(|(a, b)| is_same_secret(a, b))
        };
        if let Some(id) = self.find(is_repeat) {
            return Ok(id);
        }
        let name = accept_name(&join.name, String::new()).map_err(|_| Refusal::LongName)?;
        let token = new_token().map_err(|_| Refusal::Fault)?;
        let is_namesake = |member: &&mut Member| member.is_awaited && same_name(&member.ticket.name, &name);
        if let Some(Member { ticket, .. }) = self.members.iter_mut().find(is_namesake) {
            (ticket.token, ticket.attempt) = (token, attempt);
            return Ok(ticket.id);
        }
        let seat = self.vacancy(&name, players).ok_or(Refusal::Full)?;
        // The shared screen goes by the record's names.
        let name = players.get(seat.index()).cloned().unwrap_or(name);
        let name = self.unique(if name.is_empty() { default_name(seat) } else { name });
        self.last_id = self.last_id.wrapping_add(1);
        let id = GuestId(self.last_id);
        self.places[seat.index()] = Place::Guest(id);
        let ticket = Ticket { id, name, token, attempt };
        self.members.push(Member { ticket, line: None, is_away: true, is_awaited: false });
        Ok(id)
    }

    pub fn remove(&mut self, id: GuestId) -> Option<Member> {
        if let Some(seat) = self.seat_of(id) {
            self.places[seat.index()] = Place::Open;
        }
        let index = self.members.iter().position(|member| member.ticket.id == id)?;
        Some(self.members.remove(index))
    }

    /// The open seat of that name, else the lowest, else a new one.
    fn vacancy(&mut self, name: &str, players: &[String]) -> Option<Seat> {
        let is_own = |seat: &Seat| players.get(seat.index()).is_some_and(|player| same_name(player, name));
        let open = self.seats().filter(|(_, place)| **place == Place::Open).map(|(seat, _)| seat);
        open.min_by_key(|seat| !is_own(seat)).or_else(|| {
            self.free = self.free.checked_sub(1)?;
            self.places.push(Place::Open);
            Seat::among(self.places.len()).last()
        })
    }

    /// A second Ana becomes "Ana 2".
    fn unique(&self, name: String) -> String {
        let seated = self.places.iter().filter_map(|place| self.name_in(place));
        let taken: Vec<&str> = seated.chain(self.members.iter().map(|it| it.ticket.name.as_str())).collect();
        let stem: String = name.graphemes(true).take(MAX_NAME_LETTERS - 3).collect();
        let numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
        let is_free = |name: &String| taken.iter().all(|other| !same_name(other, name));
        std::iter::once(name).chain(numbered).find(is_free).unwrap_or_default()
    }
}
