//! The things that can be said of a move. Each is said only where its figures bear it out.

mod raise;
mod turn;

pub use raise::Raise;
pub use turn::Turn;

use super::{Ground, Idea};

impl Idea {
    fn says(self, text: String) -> Ground {
        Ground { idea: self, text }
    }
}
