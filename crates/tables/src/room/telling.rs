//! Which socket is told what of the match, and of who is at the table.

use engine::game::Viewer;
use engine::host::{Connection, SeatView};
use engine::player::Player;
use engine::seat::Seat;
use liars::Liars;
use night::PersonId;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Playing, Room};
use crate::message::Farewell;
use crate::sockets::SocketId;
use crate::tickets::Place;
use crate::view_message;

#[derive(Default, PartialEq, Serialize)]
pub struct Absences {
    away: Vec<Seat>,
    pub stand_ins: Vec<Seat>,
}

impl Room {
    /// Each guest's socket with its guest, and then the shared screens.
    pub(super) fn audience(&self) -> Vec<(SocketId, Option<PersonId>)> {
        let guests = self.roster.members.iter().filter_map(|it| Some((it.socket?, Some(it.ticket.id))));
        guests.chain(self.sockets.screens().map(|socket| (socket, None))).collect()
    }

    /// Gives a socket its connection to the host, and the first view.
    pub(super) fn connect(&mut self, socket: SocketId, guest: Option<PersonId>) {
        let Some(playing) = &mut self.playing else { return };
        let seat = guest.and_then(|guest| self.roster.seat_of(guest));
        let connection = playing.host.connect(seat.map_or(Viewer::Onlooker, Viewer::Seat));
        let view = connection.view().clone();
        playing.connections.insert(socket, connection);
        self.show(socket, &view);
    }

    /// Passes on the views that have come. A stand-in is told of before its move, and a count before its dice.
    pub(super) fn follow_match(&mut self) {
        let Some(Playing { host, seen, connections, .. }) = &mut self.playing else { return };
        connections.retain(|socket, _| self.sockets.open.contains_key(socket));
        if host.at() != seen.at {
            (*seen, self.has_stepped) = (host.public_view(), true);
        }
        let mut views = Vec::new();
        for (&socket, connection) in connections {
            let next = || (connection.view().at < seen.at).then(|| connection.advance().cloned())?;
            views.extend(std::iter::from_fn(next).map(|view| (socket, view)));
        }
        self.tell_of_company();
        self.lift_last_pause();
        let is_new_beat = self.follow_beat();
        views.into_iter().for_each(|(socket, view)| self.show(socket, &view));
        if is_new_beat {
            self.tell_of_beat();
        }
        self.follow_clock();
    }

    pub(super) fn show(&mut self, socket: SocketId, view: &SeatView<Liars>) {
        let Some(Playing { connections, .. }) = &self.playing else { return };
        let mut message = view_message::of(view, connections.get(&socket).and_then(Connection::seat));
        message["match"] = self.matches.into();
        message["players"] = self.players_in(view);
        self.sockets.send(socket, message.to_string());
    }

    pub(super) fn players_in(&self, view: &SeatView<Liars>) -> Value {
        let describe = |(seat, player): (Seat, &Player)| {
            let (place, is_computer) = (player.place.unwrap_or(seat), player.computer.is_some());
            let mut shown = json!({"name": player.name, "place": place, "is_computer": is_computer});
            let extras = [
                ("stand_in_moves", json!(Some(view.stand_in_moves[seat]).filter(|&moves| moves > 0))),
                ("id", json!(self.person_in(seat))),
                ("colour", json!(player.colour)),
                ("face", json!(player.known_face())),
                ("character", json!(cast::of(player))),
            ];
            extras.into_iter().filter(|it| !it.1.is_null()).for_each(|(field, value)| shown[field] = value);
            shown
        };
        Seat::ALL.into_iter().zip(self.playing.iter().flat_map(|it| &it.players)).map(describe).collect()
    }

    /// Who is there is told apart from the views, which depend on the match alone.
    pub(super) fn tell_of_company(&mut self) {
        self.follow_line_up();
        let away = self.roster.seats().filter(|(_, place)| self.roster.is_away(place));
        let absences = self.playing.as_ref().map_or_else(Absences::default, |playing| Absences {
            away: away.map(|(seat, _)| seat).collect(),
            stand_ins: playing.host.stand_ins(),
        });
        let is_changed = absences != self.absences;
        if is_changed || self.playing.is_none() {
            for (socket, guest) in self.audience() {
                if is_changed {
                    self.sockets.send(socket, json!(absences).to_string());
                }
                self.tell_of_waiting(socket, guest);
            }
        }
        self.has_news |= is_changed;
        self.absences = absences;
    }

    fn tell_of_waiting(&mut self, socket: SocketId, guest: Option<PersonId>) {
        if self.playing.is_some() {
            return;
        }
        let player = |(seat, place): (Seat, &Place)| {
            let (is_computer, is_away) = (matches!(place, Place::Computer(_)), self.roster.is_away(place));
            let name = self.roster.name_in(place)?;
            Some(json!({"name": name, "place": seat, "is_computer": is_computer, "is_away": is_away}))
        };
        let players: Vec<_> = self.roster.seats().map(player).collect();
        let seats = self.night().map_or(0, |night| *night.next_rules().seats().end());
        let ((game, options), free) = (self.announced.clone().unzip(), seats.saturating_sub(players.len()));
        let seat = guest.and_then(|guest| self.roster.seat_of(guest));
        let waiting =
            json!({"game": game, "options": options, "players": players, "free": free, "seat": seat});
        self.sockets.send(socket, json!({"waiting": waiting}).to_string());
    }

    /// The guest's newer socket wins.
    pub(super) fn seat(&mut self, guest: PersonId, socket: SocketId) {
        let Some(member) = self.roster.member_mut(guest) else { return };
        let (token, older) = (member.ticket.token.clone(), member.socket.take());
        member.away_since = None;
        older.into_iter().for_each(|older| self.sockets.end(older, Farewell::Replaced.to_json()));
        self.askers.retain(|asker| asker.socket != socket && Some(asker.socket) != older);
        self.sockets.open.entry(socket).and_modify(|socket| socket.is_screen = false);
        self.tell_of_company();
        let mut answer = json!({"seat": self.roster.seat_of(guest), "token": token});
        if self.evening.is_some() {
            answer["code"] = self.code.as_str().into();
        }
        self.sockets.send(socket, answer.to_string());
        self.roster.member_mut(guest).into_iter().for_each(|member| member.socket = Some(socket));
        self.bring_up_to_date(socket, Some(guest));
        self.welcome(guest);
    }

    /// All that a socket has missed.
    pub(super) fn bring_up_to_date(&mut self, socket: SocketId, guest: Option<PersonId>) {
        self.recall_night(socket, guest);
        self.connect(socket, guest);
        self.tell_of_waiting(socket, guest);
        if self.absences != Absences::default() {
            self.sockets.send(socket, json!(self.absences).to_string());
        }
        self.recall_beat(socket, guest);
    }

    /// A guest who returns ends the stand-in for their seat, unless they sit out.
    pub(super) fn welcome(&mut self, guest: PersonId) {
        let sits_out = self.night().and_then(|night| night.person(guest)).is_some_and(|it| it.sits_out);
        self.stand_in_for(guest, sits_out);
        self.has_news = true;
    }
}
