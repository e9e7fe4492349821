//! The coach's screens.

mod chart;
mod gather;
mod practice;
mod progress;
mod review;

pub use practice::Practice;
pub use progress::Progress;
pub use review::Review;

use crate::app::shell::App;

pub fn connect(app: &App) {
    practice::connect(app);
    progress::connect(app);
    review::connect(app);
}
