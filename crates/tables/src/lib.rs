//! Seats browsers at a host's table. `docs/socket.md` describes the messages and the limits.
//!
//! A [`Room`] is a plain value that takes messages and the time, and gives messages. A [`Server`] has the
//! port, the thread and the clock, and feeds one. A room outlives its matches:
//!
//! 1. [`Server::open`], then show its addresses, its code and the [`qr_modules`] of [`Server::url`].
//! 2. [`Room::announce`] the game and the seats, and again whenever either changes.
//! 3. [`Server::start`] a match. Whoever owns the host begins it and sets its pace.
//! 4. For a rematch, `start` the next host with the [`Room::places`] rotated as its players are.
//!
//! Keep the tickets that each change brings. To continue a match, `open` with them, and `start` it with the
//! room's places. In a match, answer the [`Room::requests`] for seats.

mod address;
#[cfg(any(test, feature = "fuzzing"))]
pub mod fuzz;
mod limits;
mod message;
mod page;
mod qr;
mod room;
mod roster;
mod server;
mod sockets;
mod tickets;
mod view_message;

#[cfg(test)]
mod tests;

pub use qr::qr_modules;
pub use room::Room;
pub use room::handover::SeatRequest;
pub use roster::Guest;
pub use server::Server;
pub use tickets::{GuestId, Place, Tickets};
