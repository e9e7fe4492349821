//! The coach's screens.

mod board;
mod chart;
mod course_of_match;
mod gather;
mod grid;
mod lessons;
mod openings;
mod practice;
mod progress;
mod review;
mod scripts;
mod setup;
mod sheet;
mod standing;
mod subject;

pub use board::Board;
pub use lessons::{Lessons, lesson};
pub use practice::Practice;
pub use progress::Progress;
pub use review::Review;
#[cfg(all(test, feature = "window-tests"))]
pub use scripts::scenes;
pub use subject::play_on;

use crate::app::shell::App;

pub fn connect(app: &App) {
    board::connect(app);
    lessons::connect(app);
    practice::connect(app);
    progress::connect(app);
    review::connect(app);
}
