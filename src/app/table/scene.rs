//! How one game looks in the replay.

use engine::credits::Credits;
use engine::game::{Game, Viewer};
use engine::record::Record;
use engine::replay::{Invalid, Replay, Timeline};
use engine::seat::Seat;

use crate::app::shell::{App, Setup};
use crate::app::ui::NoteData;

pub trait Scene {
    fn new(app: &App, record: &Record) -> Result<Self, Invalid>
    where
        Self: Sized;
    fn timeline(&self) -> &dyn Timeline;
    fn show(&self, app: &App, position: usize, viewer: Viewer);
    /// The step that led to `position`, for a screen reader.
    fn news(&self, position: usize, viewer: Viewer) -> String;
    fn describe(&self, position: usize, viewer: Viewer) -> String;

    fn coaching(&self) -> Option<Coaching> {
        None
    }

    /// The decision at `position`, as far as `viewer` may know it, for the analysis board.
    fn setup(&self, _position: usize, _viewer: Viewer) -> Option<Setup> {
        None
    }
}

/// Slow work that comments on a match's steps.
pub type Coaching = Box<dyn FnOnce() -> Vec<Remark> + Send>;

/// On one seat's move. It tells of that seat's secrets.
pub struct Remark {
    pub position: usize,
    pub seat: Seat,
    pub is_key: bool,
    /// From what the seat knew then.
    pub notes: Vec<NoteData>,
}

pub fn replay_of<G: Game>(record: &Record) -> Result<Replay<G>, Invalid> {
    Replay::new(record, Credits::of::<G>(record).for_screen())
}
