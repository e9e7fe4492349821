//! The one keeper of a live match. It rolls the dice, plays for the computers and saves each step.
//!
//! Whoever opens a table owns its [`Host`]. Whoever sits at it has a [`Connection`].

mod computers;
mod connection;
mod led;
mod live_match;
mod mirror;
mod out_of_turn;
mod owner;
mod phones;
mod seat_view;

pub use connection::Connection;
pub use live_match::{Chance, Keeper, Pace, Refused, lock};
pub use owner::Host;
pub use seat_view::SeatView;
