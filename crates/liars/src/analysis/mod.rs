//! Each move's worth in a position: exact against a known strategy for two, else estimated.
//! It gives numbers only. `docs/coach.md` has the method.

mod counts;
mod estimate;
mod mark;
mod out_of_turn;
mod prospect;
mod rated;
mod turn;
mod verdict;

pub mod exact;

pub use counts::Counts;
pub use exact::forget_rivals;
pub use mark::Mark;
pub use out_of_turn::{Choice, OutOfTurn};
pub use prospect::Prospect;
pub use rated::Rated;
pub use turn::{Analysis, Focus, Query};
pub use verdict::Verdict;
