//! What the room and its connections share, and its tie to the host.
//!
//! A host calls its watchers with its own lock held, and they take the state's. So no host is called,
//! or dropped, while the state is locked.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard};

use engine::game::{Viewer, names};
use engine::host::{Host, Refused, Seen, lock};
use engine::seat::Seat;

use super::message::{Farewell, Refusal};
use super::roster::{Place, Roster};
use super::sight::{Served, Sight};
use super::state::{Bill, Playing, State};
use super::tickets::{Ticket, Tickets};

/// A host, whatever its game.
pub trait AnyHost: Send + Sync {
    fn play(&self, phone: u32, seat: Seat, at: usize, notation: &str) -> Result<(), Refusal>;

    fn end_stand_in(&self, seat: Seat);

    fn hand_over(&self, seat: Seat, substitute: Option<&String>) -> Result<bool, Refused>;

    fn phones_at(&self, seat: Seat) -> u32;
}

impl<G: Served> AnyHost for Host<G> {
    fn play(&self, phone: u32, seat: Seat, at: usize, notation: &str) -> Result<(), Refusal> {
        let step = if notation == "resign" { Some(G::resignation(seat)) } else { G::read_move(notation) };
        self.submit_from(phone, seat, at, &step.ok_or(Refusal::NoSuchMove)?).map_err(Refusal::Host)
    }

    fn end_stand_in(&self, seat: Seat) {
        self.stand_in(seat, None);
    }

    fn hand_over(&self, seat: Seat, substitute: Option<&String>) -> Result<bool, Refused> {
        self.hand_over(seat, substitute.map(String::as_str))
    }

    fn phones_at(&self, seat: Seat) -> u32 {
        self.phones_at(seat)
    }
}

type OnChange = Box<dyn FnMut(Tickets) + Send>;

pub struct Hall {
    pub code: String,
    port: u16,
    pub addresses: Mutex<Vec<SocketAddr>>,
    state: Mutex<State>,
    on_change: Mutex<OnChange>,
}

impl Hall {
    pub fn new(Tickets { port, code, guests, places, table_id }: Tickets, on_change: OnChange) -> Self {
        let state = Mutex::new(State::new(Roster::new(guests, places), table_id));
        Self { code, port, addresses: Mutex::default(), state, on_change: Mutex::new(on_change) }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    pub fn tickets(&self) -> Tickets {
        let State { roster, table_id, .. } = &*self.state();
        let guests = roster.members.iter().map(|member| member.ticket.clone()).collect();
        Tickets {
            port: self.port,
            code: self.code.clone(),
            guests,
            places: roster.places.clone(),
            table_id: table_id.clone(),
        }
    }

    /// The tickets are read under the callback's lock, so that older ones never follow newer.
    pub fn report_change(&self) {
        let mut on_change = lock(&self.on_change);
        on_change(self.tickets());
    }

    pub fn follow_network(&self, addresses: Vec<SocketAddr>) {
        if std::mem::replace(&mut *lock(&self.addresses), addresses.clone()) != addresses {
            self.report_change();
        }
    }

    pub fn announce(&self, bill: Bill, places: Vec<Place>, free: usize) {
        let mut state = self.state();
        let ended = state.playing.take();
        (state.bill, state.table_id) = (bill, None);
        state.decline_all();
        state.roster.arrange(places, free);
        state.tell_of_company();
        drop(state);
        drop(ended);
    }

    pub fn start<G: Served>(self: &Arc<Self>, host: Arc<Host<G>>, places: Vec<Place>) {
        let players = host.players();
        let mut names = names::<G>(&players);
        let phones: Vec<u32> = names.seats().map(|seat| host.phones_at(seat)).collect();
        // The record has the last word on which seats are the computers', and which the phones'.
        let place = |seat: Seat| match places.get(seat.index()) {
            _ if players[seat.index()].computer.is_some() => Place::Computer(names[seat].clone()),
            Some(Place::Own(_)) if phones[seat.index()] == 0 => Place::Own(names[seat].clone()),
            Some(&Place::Guest(id)) => Place::Guest(id),
            _ => Place::Open,
        };
        let places: Vec<Place> = names.seats().map(place).collect();
        // A seat that was played at a window stays free to be, until a phone is given it.
        let is_for_phone = |seat: &Seat| match places[seat.index()] {
            Place::Guest(_) => true,
            Place::Open => phones.iter().all(|&count| count == 0),
            Place::Own(_) | Place::Computer(_) => false,
        };
        let for_phones: Vec<Seat> = names.seats().filter(is_for_phone).collect();
        let table_id = host.leave_to_phones(&for_phones, format!("{:016x}", rand::random::<u64>()));
        let ranks = host.seen(Viewer::Onlooker).standing.ranks;

        let mut state = self.state();
        state.table_id = Some(table_id);
        state.decline_all();
        state.roster.arrange(places, 0);
        let ended = state.playing.take();
        for (seat, phones) in names.seats().zip(phones) {
            let Some(member) = state.roster.guest_in(seat).and_then(|id| state.roster.member_mut(id)) else {
                continue;
            };
            let Ticket { id, name, phone, .. } = &mut member.ticket;
            if phones == 0 || *phone == phones {
                *phone = phones.max(1);
                // Its phone may have changed after its player was out.
                if phones <= 1 || ranks[seat].is_none() {
                    names[seat] = name.clone();
                }
            } else {
                // Another table has given this seat away since.
                let id = *id;
                let outdated = state.roster.remove(id);
                outdated.and_then(|it| it.line).inspect(|line| line.end(Farewell::Given.to_json()));
            }
        }
        let names = names.to_vec();
        state.matches += 1;
        let number = state.matches;
        let playing =
            Playing { number, host: host.clone(), names, stand_ins: Vec::new(), sights: Vec::new() };
        state.playing = Some(playing);
        drop(state);
        drop(ended);

        let people = host.people().into_iter().map(Some);
        for seat in people.chain([None]) {
            let hall = Arc::downgrade(self);
            let show = move |seen: Seen<G>| {
                hall.upgrade().inspect(|hall| hall.state().show(number, seat, Sight::of(&seen, seat)));
            };
            show(host.watch(seat.map_or(Viewer::Onlooker, Viewer::Seat), show.clone()));
        }
        let hall = Arc::downgrade(self);
        host.watch_stand_ins(move |seats| {
            let Some(hall) = hall.upgrade() else { return };
            let mut state = hall.state();
            if let Some(playing) = state.match_numbered(number) {
                playing.stand_ins = seats;
                state.tell_of_company();
            }
        });
        self.report_change();
    }

    pub fn close(&self) {
        let mut state = self.state();
        let ended = state.playing.take();
        let lines = state.roster.members.iter_mut().filter_map(|member| member.line.take());
        lines.for_each(|line| line.end(Farewell::Closed.to_json()));
        state.decline_all();
        state.is_closed = true;
        drop(state);
        drop(ended);
    }
}
