//! A room from one match to the next, and its closing.

use std::collections::BTreeMap;
use std::sync::Arc;

use engine::game::{Game, Turn, names};
use engine::host::Host;
use engine::player::Player;
use engine::seat::{BySeat, Seat};
use liars::Liars;
use liars::rules::Rules;

use super::{Playing, Room};
use crate::message::{Farewell, Wanted};
use crate::tickets::Place;

impl Room {
    /// Without a night: shows the guests what they wait for. A join takes the lowest open place.
    pub fn announce(&mut self, rules: &Rules, places: Vec<Place>) {
        (self.announced, self.table_id) = (Some(Liars::write_options(rules)), None);
        self.roster.arrange(places);
        self.tell_of_company();
    }

    /// Serves this match, with a place for each of its seats.
    pub fn start(&mut self, host: Arc<Host<Liars>>, wanted: &[Place]) {
        self.end_match();
        self.take_up(host, wanted);
        self.matches += 1;
        self.audience().into_iter().for_each(|(socket, guest)| self.connect(socket, guest));
    }

    pub(super) fn take_up(&mut self, host: Arc<Host<Liars>>, wanted: &[Place]) {
        let mut names = names::<Liars>(&host.players());
        let phones: BySeat<u32> = names.seats().map(|seat| host.phones_at(seat)).collect();
        let places = places_by_record(&host, wanted, &names);
        let new_id = format!("{:016x}", rand::random::<u64>());
        self.table_id = Some(host.leave_to_phones(&seats_for_phones(&places, &phones), new_id));
        self.roster.arrange(places);

        let seen = host.public_view();
        for seat in phones.seats().filter(|_| seen.turn != Turn::Over) {
            // A seat's phone may have changed after its player was out.
            if let Some(name) = self.confirm_guest(seat, phones[seat])
                && (phones[seat] <= 1 || seen.standing.ranks[seat].is_none())
            {
                names[seat] = name;
            }
        }
        let named = |(player, name): (Player, &String)| Player { name: name.clone(), ..player };
        let players = host.players().into_iter().zip(names.iter()).map(named).collect();
        let bell = self.bell.clone();
        host.on_change(move || bell());
        self.playing = Some(Playing { host, seen, players, connections: BTreeMap::new() });
        self.has_news = true;
    }

    pub(crate) fn close(&mut self) {
        self.end_match();
        self.decline_where(|_| true);
        for (socket, _) in self.audience() {
            self.sockets.end(socket, Farewell::Closed.to_json());
        }
        self.roster.members.iter_mut().for_each(|member| member.socket = None);
        self.keep_night();
        (self.evening, self.is_closed) = (None, true);
    }

    pub(super) fn end_match(&mut self) {
        self.follow_match();
        self.playing = None;
        self.decline_where(|asker| matches!(asker.wanted, Wanted::Seat(_)));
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
