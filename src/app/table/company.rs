//! The games night of which a table's match is part. Its room sets the pace, and the table follows.

use engine::player::Player;
use engine::seat::Seat;
use night::talk::Past;

use crate::app::shell::App;

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Here,
    Away,
    /// A computer plays for them.
    StoodIn,
}

pub trait Company {
    /// The seats of those who play at this screen.
    fn own_seats(&self) -> Vec<Seat>;
    /// Whether the guests look at this screen. If not, it is a guest's own.
    fn is_in_view(&self) -> bool;
    /// `None` for a seat that no guest plays.
    fn presence(&self, seat: Seat) -> Option<Presence>;
    /// Whoever has the seat now, and their row in `Phones.asides`.
    fn person(&self, seat: Seat) -> Option<(Player, usize)>;
    /// The night's earlier matches, where they are kept elsewhere.
    fn past(&self) -> Option<Past>;
    /// The length of the room's pauses, in percent.
    fn pace(&self) -> u64;
    fn is_paused(&self) -> bool;
    /// Whether this window can give orders.
    fn leads(&self) -> bool;
    fn stand_in(&self, app: &mut App, seat: Seat);
    /// A pause is to end, the verdict has been read, or nobody wants to watch the computers finish.
    fn go_on(&self, app: &mut App);
}
