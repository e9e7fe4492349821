//! Each move's worth in a position: exact where a solved strategy covers it, else estimated.
//! It gives numbers only. `docs/coach.md` has the method.

mod counts;
mod estimate;
mod mark;
mod out_of_turn;
mod prospect;
mod turn;
mod verdict;

pub mod exact;

pub use counts::Counts;
pub use exact::forget_rivals;
pub use mark::Mark;
pub use out_of_turn::{Choice, OutOfTurn};
pub use prospect::Prospect;
pub use turn::{Analysis, Rated};
pub use verdict::Verdict;
