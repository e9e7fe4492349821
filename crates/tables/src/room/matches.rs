//! A room from one match to the next, and its closing.

use std::collections::BTreeMap;
use std::sync::Arc;

use engine::game::{Game, names};
use engine::host::Host;
use engine::seat::{BySeat, Seat};
use liars::Liars;
use liars::rules::Rules;

use super::{Playing, Room};
use crate::message::Farewell;
use crate::tickets::Place;

impl Room {
    /// Lets go of any match, and shows the guests what they wait for. Up to `free` more may join, each in
    /// a place added at the end. A guest who is given no place takes a free one, or else will watch.
    pub fn announce(&mut self, rules: &Rules, places: Vec<Place>, free: usize) {
        self.end_match();
        (self.announced, self.table_id) = (Some(Liars::write_options(rules)), None);
        self.roster.arrange(places, free);
        self.tell_of_company();
    }

    pub(crate) fn start(&mut self, host: Arc<Host<Liars>>, wanted: &[Place]) {
        self.end_match();
        let mut names = names::<Liars>(&host.players());
        let phones: BySeat<u32> = names.seats().map(|seat| host.phones_at(seat)).collect();
        let places = places_by_record(&host, wanted, &names);
        let new_id = format!("{:016x}", rand::random::<u64>());
        self.table_id = Some(host.leave_to_phones(&seats_for_phones(&places, &phones), new_id));
        self.roster.arrange(places, 0);

        let ranks = host.public_view().standing.ranks;
        for seat in phones.seats() {
            // A seat's phone may have changed after its player was out.
            if let Some(name) = self.confirm_guest(seat, phones[seat])
                && (phones[seat] <= 1 || ranks[seat].is_none())
            {
                names[seat] = name;
            }
        }
        let shown_at = names.seats().zip(host.players()).map(|(seat, it)| it.place.unwrap_or(seat)).collect();
        self.playing = Some(Playing { host, names: names.to_vec(), shown_at, connections: BTreeMap::new() });
        (self.matches, self.has_news) = (self.matches + 1, true);
        self.roster.connected().into_iter().for_each(|(socket, seat)| self.connect(socket, seat));
    }

    pub(crate) fn close(&mut self) {
        self.end_match();
        for socket in self.roster.members.iter_mut().filter_map(|member| member.socket.take()) {
            self.sockets.end(socket, Farewell::Closed.to_json());
        }
        self.is_closed = true;
    }

    fn end_match(&mut self) {
        self.follow_match();
        self.playing = None;
        self.decline_where(|_| true);
    }

    /// Returns the name of the seat's guest, unless another table has given the seat away since their ticket.
    fn confirm_guest(&mut self, seat: Seat, phones: u32) -> Option<String> {
        let guest = self.roster.guest_in(seat)?;
        let ticket = &mut self.roster.member_mut(guest)?.ticket;
        if phones != 0 && ticket.phone != phones {
            self.dismiss(guest, Farewell::Given);
            return None;
        }
        ticket.phone = phones.max(1);
        Some(ticket.name.clone())
    }
}

/// The record has the last word on which seats are the computers', and which the phones'.
fn places_by_record(host: &Host<Liars>, wanted: &[Place], names: &BySeat<String>) -> Vec<Place> {
    let players = host.players();
    let place = |seat: Seat| match wanted.get(seat.index()) {
        _ if players[seat.index()].computer.is_some() => Place::Computer(names[seat].clone()),
        Some(Place::Own(_)) if host.phones_at(seat) == 0 => Place::Own(names[seat].clone()),
        Some(&Place::Guest(id)) => Place::Guest(id),
        _ => Place::Open,
    };
    names.seats().map(place).collect()
}

/// A seat that was played at a window stays free to be, until a phone is given it.
fn seats_for_phones(places: &[Place], phones: &BySeat<u32>) -> Vec<Seat> {
    let is_for_phone = |seat: &Seat| match places[seat.index()] {
        Place::Guest(_) => true,
        Place::Open => phones.iter().all(|&count| count == 0),
        Place::Own(_) | Place::Computer(_) => false,
    };
    phones.seats().filter(is_for_phone).collect()
}
