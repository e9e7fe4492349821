//! What a room knows, and which guest is told what. It has no thread, port or clock.

mod guests;
pub mod handover;
mod matches;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use engine::game::Viewer;
use engine::host::{Connection, Host, SeatView};
use engine::json::Object;
use engine::seat::Seat;
use liars::Liars;
use serde::Serialize;
use serde_json::json;

use crate::message::{Farewell, GuestSeat, Refusal};
use crate::roster::{Asker, Guest, Member, Roster};
use crate::sockets::{Outgoing, SocketId, Sockets};
use crate::tickets::{GuestId, Place, Tickets};
use crate::view_message;

/// The guests of one table, from their joining to its closing.
#[derive(Default)]
pub struct Room {
    code: String,
    table_id: Option<String>,
    roster: Roster,
    sockets: Sockets,
    next_ping: Option<Instant>,
    /// The name and the options of the game that the guests wait for.
    announced: Option<(&'static str, Object)>,
    playing: Option<Playing>,
    /// How many have started here, which is the number of the one being played.
    matches: u64,
    askers: Vec<Asker>,
    requests_made: u32,
    /// As the guests were last told.
    absences: Absences,
    has_news: bool,
    is_closed: bool,
}

struct Playing {
    host: Arc<Host<Liars>>,
    /// Of those who play it.
    names: Vec<String>,
    /// Where each of them is shown, and in which colour.
    shown_at: Vec<Seat>,
    /// One for each guest's socket.
    connections: BTreeMap<SocketId, Connection<Liars>>,
}

#[derive(Default, PartialEq, Serialize)]
struct Absences {
    away: Vec<Seat>,
    stand_ins: Vec<Seat>,
}

impl Room {
    pub(crate) fn new(Tickets { code, guests, places, table_id, .. }: Tickets) -> Self {
        Self { code, table_id, roster: Roster::new(guests, places), ..Self::default() }
    }

    /// In the order of joining.
    pub fn guests(&self) -> Vec<Guest> {
        let guest =
            |it: &Member| Guest { id: it.ticket.id, name: it.ticket.name.clone(), is_away: it.is_away };
        self.roster.members.iter().map(guest).collect()
    }

    /// The seats as last announced or started, with those who have joined or gone since.
    pub fn places(&self) -> Vec<Place> {
        self.roster.places.clone()
    }

    /// Ends a guest's token. In a match their seat becomes [`Place::Open`].
    pub fn remove(&mut self, guest: GuestId) {
        self.dismiss(guest, Farewell::Removed);
        self.tell_of_company();
    }

    pub(crate) fn tickets(&self, port: u16) -> Tickets {
        let guests = self.roster.members.iter().map(|member| member.ticket.clone()).collect();
        let (code, table_id) = (self.code.clone(), self.table_id.clone());
        Tickets { port, code, guests, places: self.places(), table_id }
    }

    /// Whether a guest has come, gone, fallen silent, returned or asked, or a match has started, since the
    /// last call. If so, the tickets must be kept before any message leaves.
    pub(crate) fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// All that is to be sent, up to the host's latest step.
    pub(crate) fn take_outgoing(&mut self) -> Vec<(SocketId, Outgoing)> {
        self.follow_match();
        std::mem::take(&mut self.sockets.outbox)
    }

    fn dismiss(&mut self, guest: GuestId, why: Farewell) {
        if let Some(socket) = self.roster.remove(guest).and_then(|member| member.socket) {
            self.sockets.end(socket, why.to_json());
        }
        self.has_news = true;
    }

    fn decline_where(&mut self, is_meant: impl Fn(&Asker) -> bool) {
        for asker in self.askers.extract_if(.., |it| is_meant(it)) {
            self.sockets.end(asker.socket, Refusal::Declined.to_json());
        }
    }

    /// The seats of the match that are for phones.
    fn guest_seats(&self) -> Vec<GuestSeat> {
        let Some(Playing { names, shown_at, .. }) = &self.playing else { return Vec::new() };
        let seat = |((seat, place), name): ((Seat, &Place), &String)| {
            let name = self.roster.name_in(place).unwrap_or(name).to_owned();
            let is_away = self.roster.is_away(place);
            let guest_seat = GuestSeat { seat, place: shown_at[seat.index()], name, is_away };
            matches!(place, Place::Guest(_) | Place::Open).then_some(guest_seat)
        };
        self.roster.seats().zip(names).filter_map(seat).collect()
    }

    /// Gives a guest's socket its connection to the host, and the first view.
    fn connect(&mut self, socket: SocketId, seat: Option<Seat>) {
        let Some(playing) = &mut self.playing else { return };
        let connection = playing.host.connect(seat.map_or(Viewer::Onlooker, Viewer::Seat));
        let view = connection.view().clone();
        playing.connections.insert(socket, connection);
        self.show(socket, &view);
    }

    /// Passes on the views that have come. A stand-in is told of before its move.
    fn follow_match(&mut self) {
        let Some(Playing { connections, .. }) = &mut self.playing else { return };
        connections.retain(|socket, _| self.sockets.open.contains_key(socket));
        let mut views = Vec::new();
        for (&socket, connection) in connections {
            views.extend(std::iter::from_fn(|| Some((socket, connection.advance()?.clone()))));
        }
        self.tell_of_company();
        views.into_iter().for_each(|(socket, view)| self.show(socket, &view));
    }

    fn show(&mut self, socket: SocketId, view: &SeatView<Liars>) {
        let Some(Playing { names, shown_at, connections, .. }) = &self.playing else { return };
        let player = |((seat, place), name): ((Seat, &Place), &String)| {
            let is_computer = matches!(place, Place::Computer(_));
            let mut player =
                json!({"name": name, "place": shown_at[seat.index()], "is_computer": is_computer});
            if let moves @ 1.. = view.stand_in_moves[seat] {
                player["stand_in_moves"] = moves.into();
            }
            player
        };
        let mut message = view_message::of(view, connections.get(&socket).and_then(Connection::seat));
        message["match"] = self.matches.into();
        message["players"] = self.roster.seats().zip(names).map(player).collect();
        self.sockets.send(socket, message.to_string());
    }

    /// Who is there is told apart from the views, which depend on the match alone.
    fn tell_of_company(&mut self) {
        let away = self.roster.seats().filter(|(_, place)| self.roster.is_away(place));
        let absences = self.playing.as_ref().map_or_else(Absences::default, |playing| Absences {
            away: away.map(|(seat, _)| seat).collect(),
            stand_ins: playing.host.stand_ins(),
        });
        for (socket, seat) in self.roster.connected() {
            if absences != self.absences {
                self.sockets.send(socket, json!(absences).to_string());
            }
            if self.playing.is_none() {
                self.sockets.send(socket, self.waiting_message(seat));
            }
        }
        self.absences = absences;
    }

    fn waiting_message(&self, seat: Option<Seat>) -> String {
        let player = |(seat, place): (Seat, &Place)| {
            let (is_computer, is_away) = (matches!(place, Place::Computer(_)), self.roster.is_away(place));
            let name = self.roster.name_in(place)?;
            Some(json!({"name": name, "place": seat, "is_computer": is_computer, "is_away": is_away}))
        };
        let players: Vec<_> = self.roster.seats().map(player).collect();
        let ((game, options), free) = (self.announced.clone().unzip(), self.roster.free);
        json!({"waiting": {"game": game, "options": options, "players": players, "free": free, "seat": seat}})
            .to_string()
    }

    /// The guest's newer socket wins.
    fn seat(&mut self, guest: GuestId, socket: SocketId) {
        let seat = self.roster.seat_of(guest);
        let Some(member) = self.roster.member_mut(guest) else { return };
        member.is_away = false;
        if let Some(older) = member.socket.take() {
            self.sockets.end(older, Farewell::Replaced.to_json());
        }
        self.sockets.send(socket, json!({"seat": seat, "token": member.ticket.token}).to_string());
        self.askers.retain(|asker| asker.socket != socket);
        self.tell_of_company();
        self.roster.member_mut(guest).into_iter().for_each(|member| member.socket = Some(socket));
        self.connect(socket, seat);
        if self.playing.is_none() {
            self.sockets.send(socket, self.waiting_message(seat));
        } else if self.absences != Absences::default() {
            self.sockets.send(socket, json!(self.absences).to_string());
        }
        self.welcome(guest);
    }

    /// A guest who returns ends the stand-in for their seat.
    fn welcome(&mut self, guest: GuestId) {
        if let Some((playing, seat)) = self.playing.as_ref().zip(self.roster.seat_of(guest)) {
            playing.host.stand_in(seat, None);
        }
        self.has_news = true;
    }
}
