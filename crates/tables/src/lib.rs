//! Serves a host to browsers. `docs/socket.md` describes the messages and the limits.
//!
//! A [`Room`] outlives its matches:
//!
//! 1. [`Room::open`], then show [`Room::addresses`], [`Room::code`] and the [`qr_modules`] of [`Room::url`].
//! 2. [`Room::announce`] the game and the seats, and again whenever either changes.
//! 3. [`Room::start`] a match. Whoever owns the host begins it and sets its pace.
//! 4. For a rematch, `start` the next host with the [`Room::places`] rotated as its players are.
//!
//! Keep the tickets that each change brings. To continue a match, `open` with them, then
//! `room.start(host, room.places())`. In a match, answer the [`Room::requests`] for seats.

mod address;
mod door;
#[cfg(any(test, feature = "fuzzing"))]
pub mod fuzz;
mod games;
mod hall;
mod handover;
mod limits;
mod message;
mod page;
mod qr;
mod requests;
mod roster;
mod server;
mod sight;
mod socket;
mod state;
mod tickets;

#[cfg(test)]
mod tests;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use engine::host::{Host, lock};
use hall::Hall;
pub use handover::SeatRequest;
pub use qr::qr_modules;
pub use roster::{Guest, GuestId, Place};
use server::Server;
pub use sight::Served;
pub use tickets::Tickets;

/// An open table, served by a thread of its own. No method waits for the network.
/// Dropping it tells the guests that the table has closed, and stops listening.
pub struct Room {
    hall: Arc<Hall>,
    _server: Server,
}

impl Room {
    /// Without `listen`, on all interfaces: at the tickets' port, else the usual one, else a free one.
    /// Port 0 in `listen` means the tickets' port, else a free one.
    ///
    /// `on_change` runs, on any thread, when a guest comes, goes, is away, returns or asks for a seat, when a
    /// match starts, and when the addresses change. A new guest gets their token only once it has returned.
    pub fn open(
        listen: Option<SocketAddr>,
        tickets: Option<Tickets>,
        on_change: impl FnMut(Tickets) + Send + 'static,
    ) -> io::Result<Self> {
        let tickets = tickets.filter(Tickets::is_sound);
        let saved_port = tickets.as_ref().map(|tickets| tickets.port);
        let listener = address::bind_first(&address::candidates(listen, saved_port))?;
        let listening = listener.local_addr()?;
        let tickets = Tickets { port: listening.port(), ..tickets.map_or_else(Tickets::fresh, Ok)? };
        let hall = Arc::new(Hall::new(tickets, Box::new(on_change)));
        *lock(&hall.addresses) = address::reachable(listening);
        Ok(Self { _server: Server::start(listener, hall.clone())?, hall })
    }

    /// Six capital letters.
    pub fn code(&self) -> &str {
        &self.hall.code
    }

    /// Where the table can be reached, the home network first. Each prints as the short address to type.
    /// Never empty: without a network it holds the loopback address alone.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        lock(&self.hall.addresses).clone()
    }

    /// For the QR code. The table's code is in the fragment, which a browser does not send.
    pub fn url(&self, address: SocketAddr) -> String {
        format!("http://{address}/#{}", self.code())
    }

    /// In the order of joining.
    pub fn guests(&self) -> Vec<Guest> {
        self.hall.state().roster.guests()
    }

    /// Ends a guest's token. In a match their seat becomes [`Place::Open`].
    pub fn remove(&self, guest: GuestId) {
        self.hall.state().dismiss(guest, message::Farewell::Removed);
        self.hall.report_change();
    }

    /// The oldest first.
    pub fn requests(&self) -> Vec<SeatRequest> {
        self.hall.state().requests()
    }

    /// Gives the seat, ends the token that had it, and tells the table. `None` if nothing has changed hands.
    pub fn grant(&self, request: u32) -> Option<SeatRequest> {
        self.hall.grant(request)
    }

    pub fn decline(&self, request: u32) {
        self.hall.decline(request);
    }

    /// The seats as last announced or started, with those who have joined or gone since.
    pub fn places(&self) -> Vec<Place> {
        self.hall.state().roster.places.clone()
    }

    /// Lets go of any match, and shows the guests what they wait for. Up to `free` more may join, each in
    /// a place added at the end. A guest who is given no place takes a free one, or else will watch.
    pub fn announce<G: Served>(&self, options: &G::Options, places: Vec<Place>, free: usize) {
        self.hall.announce(state::Bill::of::<G>(options), places, free);
    }

    /// Serves this match, with a place for each of its seats, until the next `start` or `announce`.
    /// Guests without a place watch. A guest who returns ends the host's stand-in for their seat.
    pub fn start<G: Served>(&self, host: Arc<Host<G>>, places: Vec<Place>) {
        self.hall.start(host, places);
    }

    /// What must outlive a killed host. It is secret: see `Store::keep_tickets`.
    pub fn tickets(&self) -> Tickets {
        self.hall.tickets()
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        self.hall.close();
    }
}
