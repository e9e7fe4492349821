//! The people who play at a table from their own phones.

use engine::seat::Seat;

use crate::app::shell::App;

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Here,
    Away,
    /// Away, while a computer plays for them.
    StoodIn,
}

pub trait Company {
    /// The seats of those who play at this screen.
    fn own_seats(&self) -> Vec<Seat>;
    /// `None` for a seat that no phone plays.
    fn presence(&self, seat: Seat) -> Option<Presence>;
    fn stand_in(&self, seat: Seat);
    /// Fills the drawer with the guests.
    fn show(&self, app: &App);
}
