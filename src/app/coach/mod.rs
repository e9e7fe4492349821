//! The coach's screens.

mod board;
mod chart;
mod course_of_match;
mod edits;
mod gather;
mod grid;
mod lessons;
mod openings;
mod practice;
mod progress;
mod review;
mod scripts;
mod sheet;
mod standing;

pub use board::Board;
pub use edits::play_on;
pub use lessons::{Lessons, lesson};
pub use practice::Practice;
pub use progress::Progress;
pub use review::Review;
#[cfg(all(test, feature = "window-tests"))]
pub use scripts::scenes;

use crate::app::shell::App;

pub fn connect(app: &App) {
    board::connect(app);
    lessons::connect(app);
    practice::connect(app);
    progress::connect(app);
    review::connect(app);
}
