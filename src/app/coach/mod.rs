//! The coach's screens.

mod board;
mod chart;
mod course_of_match;
mod gather;
mod grid;
mod lessons;
mod openings;
mod picture;
mod playing_on;
mod practice;
mod progress;
mod quiz;
mod review;
mod sheet;
mod standing;

pub use board::Board;
pub use lessons::{Lessons, lesson};
pub use playing_on::play_on;
pub use practice::Practice;
pub use progress::Progress;
pub use quiz::Quiz;
pub use review::Review;

use crate::app::shell::App;

pub fn connect(app: &App) {
    board::connect(app);
    lessons::connect(app);
    practice::connect(app);
    progress::connect(app);
    quiz::connect(app);
    review::connect(app);
}
