//! What the room and its connections share, and its tie to the host.
//!
//! A host calls its watchers with its own lock held, and they take the state's. So no host is called,
//! or dropped, while the state is locked.

use std::sync::{Arc, Mutex, MutexGuard};

use super::message::{Farewell, Refusal};
use super::roster::{Place, Roster};
use super::sight::{Served, Sight};
use super::state::{Bill, Playing, State};
use super::tickets::Tickets;
use crate::engine::game::{Viewer, names};
use crate::engine::host::{Host, Seen, lock};
use crate::engine::seat::Seat;

/// A host, whatever its game.
pub trait AnyHost: Send + Sync {
    fn play(&self, seat: Seat, at: usize, notation: &str) -> Result<(), Refusal>;

    fn end_stand_in(&self, seat: Seat);
}

impl<G: Served> AnyHost for Host<G> {
    fn play(&self, seat: Seat, at: usize, notation: &str) -> Result<(), Refusal> {
        let step = if notation == "resign" { Some(G::resignation(seat)) } else { G::read_move(notation) };
        self.submit(seat, at, &step.ok_or(Refusal::NoSuchMove)?).map_err(Refusal::Host)
    }

    fn end_stand_in(&self, seat: Seat) {
        self.stand_in(seat, None);
    }
}

type OnChange = Box<dyn FnMut(Tickets) + Send>;

pub struct Hall {
    pub code: String,
    port: u16,
    state: Mutex<State>,
    on_change: Mutex<OnChange>,
}

impl Hall {
    pub fn new(Tickets { port, code, guests, places }: Tickets, on_change: OnChange) -> Self {
        let state = Mutex::new(State::new(Roster::new(guests, places)));
        Self { code, port, state, on_change: Mutex::new(on_change) }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    pub fn tickets(&self) -> Tickets {
        let roster = &self.state().roster;
        let guests = roster.members.iter().map(|member| member.ticket.clone()).collect();
        Tickets { port: self.port, code: self.code.clone(), guests, places: roster.places.clone() }
    }

    /// The tickets are read under the callback's lock, so that older ones never follow newer.
    pub fn report_change(&self) {
        let mut on_change = lock(&self.on_change);
        on_change(self.tickets());
    }

    pub fn announce(&self, bill: Bill, places: Vec<Place>, free: usize) {
        let mut state = self.state();
        let ended = state.playing.take();
        state.bill = bill;
        state.roster.arrange(places, free);
        state.tell_of_company();
        drop(state);
        drop(ended);
    }

    pub fn start<G: Served>(self: &Arc<Self>, host: Arc<Host<G>>, places: Vec<Place>) {
        let players = host.players();
        let names = names::<G>(&players).to_vec();
        // The record has the last word on which seats are the computers'.
        let place = |(index, name): (usize, &String)| match places.get(index) {
            _ if players[index].computer.is_some() => Place::Computer(name.clone()),
            Some(Place::Own(_)) => Place::Own(name.clone()),
            Some(&Place::Guest(id)) => Place::Guest(id),
            _ => Place::Open,
        };
        let mut state = self.state();
        state.roster.arrange(names.iter().enumerate().map(place).collect(), 0);
        state.matches += 1;
        let number = state.matches;
        let playing =
            Playing { number, host: host.clone(), names, stand_ins: Vec::new(), sights: Vec::new() };
        let ended = state.playing.replace(playing);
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
    }

    pub fn close(&self) {
        let mut state = self.state();
        let ended = state.playing.take();
        let lines = state.roster.members.iter_mut().filter_map(|member| member.line.take());
        lines.for_each(|line| line.end(Farewell::Closed.to_json()));
        state.is_closed = true;
        drop(state);
        drop(ended);
    }
}
