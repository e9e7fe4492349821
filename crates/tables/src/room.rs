//! What a room knows. It has no thread, port or clock.

mod evening;
mod guests;
mod handover;
mod hindsight;
mod matches;
mod telling;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use engine::host::{Connection, Host, SeatView};
use engine::json::Object;
use engine::player::Player;
use evening::Evening;
pub use evening::{Venue, Window};
pub(crate) use hindsight::Hindsight;
use liars::Liars;
use night::PersonId;
use telling::Absences;

use crate::message::Farewell;
use crate::roster::{Asker, Guest, Member, Roster};
use crate::sockets::{Outgoing, SocketId, Sockets};
use crate::tickets::{Place, Tickets};

/// The guests of one table, from their joining to its closing. With an evening it runs a games night by itself.
/// Without one, its owner brings the match and sets the pace.
pub struct Room {
    port: u16,
    code: String,
    table_id: Option<String>,
    roster: Roster,
    sockets: Sockets,
    now: Instant,
    next_ping: Instant,
    /// The name and the options of the game that the guests wait for.
    announced: Option<(&'static str, Object)>,
    playing: Option<Playing>,
    evening: Option<Box<Evening>>,
    /// How many have started here, which is the number of the one being played.
    matches: u64,
    askers: Vec<Asker>,
    requests_made: u32,
    /// As the guests were last told.
    absences: Absences,
    /// Whether the tickets, the night or who is there may have changed.
    has_news: bool,
    has_stepped: bool,
    is_closed: bool,
    bell: Arc<dyn Fn() + Send + Sync>,
}

struct Playing {
    host: Arc<Host<Liars>>,
    /// An onlooker's view, as far as the guests have been shown the match.
    seen: SeatView<Liars>,
    /// Those who play it, under the names that are shown.
    players: Vec<Player>,
    /// One for each socket that is shown it.
    connections: BTreeMap<SocketId, Connection<Liars>>,
}

/// What has come of a change.
pub(crate) struct Flushed {
    /// Whether the room's owner has something new to look at. Without a night, they keep the tickets then.
    pub is_changed: bool,
    pub outgoing: Vec<(SocketId, Outgoing)>,
}

impl Room {
    /// `bell` rings on any thread when the match has a step that the room should pass on by [`Self::flush`].
    pub(crate) fn new(tickets: Tickets, now: Instant, bell: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            port: tickets.port,
            code: tickets.code,
            table_id: tickets.table_id,
            roster: Roster::new(tickets.guests, tickets.places, now),
            sockets: Sockets::default(),
            now,
            next_ping: now,
            announced: None,
            playing: None,
            evening: None,
            matches: 0,
            askers: Vec::new(),
            requests_made: 0,
            absences: Absences::default(),
            has_news: false,
            has_stepped: false,
            is_closed: false,
            bell: Arc::new(bell),
        }
    }

    /// In the order of joining.
    pub fn guests(&self) -> Vec<Guest> {
        let guest = |it: &Member| Guest {
            id: it.ticket.id,
            name: it.ticket.name.clone(),
            is_away: it.away_since.is_some(),
        };
        self.roster.members.iter().map(guest).collect()
    }

    /// The seats as last announced or started, with those who have joined or gone since.
    pub fn places(&self) -> Vec<Place> {
        self.roster.places.clone()
    }

    /// The latest match, and its number at this table.
    pub fn host(&self) -> Option<(u64, Arc<Host<Liars>>)> {
        Some((self.matches, self.playing.as_ref()?.host.clone()))
    }

    /// What must outlive a killed host. It is secret: see `Store::keep_tickets`.
    pub fn tickets(&self) -> Tickets {
        let guests = self.roster.members.iter().map(|member| member.ticket.clone()).collect();
        let (code, table_id) = (self.code.clone(), self.table_id.clone());
        Tickets { port: self.port, code, guests, places: self.places(), table_id }
    }

    pub(crate) fn set_time(&mut self, now: Instant) {
        let passed = now.saturating_duration_since(self.now);
        self.now += passed;
        self.evening.iter_mut().for_each(|evening| evening.let_pass(passed));
    }

    /// When [`Self::tick`] next has something to do. Any change may bring that forward.
    pub(crate) fn due(&self) -> Instant {
        self.wait_for_event().map_or(self.next_ping, |wait| self.next_ping.min(self.now + wait))
    }

    /// Does what is due by `now`. Of a night's match that is one step at most, so that others get their turn.
    pub(crate) fn tick(&mut self, now: Instant) {
        self.set_time(now);
        if self.next_ping <= self.now {
            self.take_attendance();
        }
        self.play_due_event();
    }

    /// Follows every change. A night is kept before any message leaves, so no token is given that a crash could lose.
    pub(crate) fn flush(&mut self) -> Flushed {
        self.follow_match();
        let has_news = std::mem::take(&mut self.has_news);
        if has_news {
            self.keep_night();
            self.tell_of_room();
        }
        let has_bulletins = self.evening.as_ref().is_some_and(|evening| evening.has_bulletins());
        let is_changed = std::mem::take(&mut self.has_stepped) || has_news || has_bulletins;
        Flushed { is_changed, outgoing: std::mem::take(&mut self.sockets.outbox) }
    }

    /// Ends a guest's token. In a match their seat becomes [`Place::Open`].
    fn dismiss(&mut self, guest: PersonId, why: Farewell) {
        if let Some(socket) = self.roster.remove(guest).and_then(|member| member.socket) {
            self.askers.retain(|asker| asker.socket != socket);
            self.sockets.end(socket, why.to_json());
        }
        self.has_news = true;
    }
}
