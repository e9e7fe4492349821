//! Seats browsers at a host's table. `docs/socket.md` describes the messages and the limits.
//!
//! A [`Room`] is a plain value that takes messages and the time, and gives messages. A [`Server`] has the
//! port, the thread and the clock, and feeds one. Open it, and show its addresses, its code and the
//! [`qr_modules`] of [`Server::url`]. Then either:
//!
//! - [`Room::open_night`], and the room runs a games night by itself. A window follows its bulletins, and
//!   gives it orders.
//! - [`Room::announce`] one match, [`Room::start`] it, set its pace, keep the tickets at each change, and
//!   answer the [`Room::requests`] for seats.
//!
//! A [`Hall`] is the server of `dice-lab serve`: many rooms, which guests open themselves.

mod address;
mod adoption;
#[cfg(feature = "client")]
pub mod client;
#[cfg(any(test, feature = "fuzzing"))]
pub mod fuzz;
mod hall;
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

pub use adoption::adopt;
pub use hall::{Hall, HallSettings};
pub use night::news::SeatRequest;
pub use qr::qr_modules;
pub use room::{Room, Venue, Window};
pub use roster::Guest;
pub use server::Server;
pub use tickets::{Place, Tickets};
