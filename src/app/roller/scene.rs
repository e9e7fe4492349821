//! A run in the replay.

use super::Easel;
use super::stage::{self, Blow};
use crate::app::shell::App;
use crate::app::table::{Scene, replay_of};
use crate::app::{models, table};
use crate::engine::game::Viewer;
use crate::engine::record::Record;
use crate::engine::replay::{Invalid, Replay, Timeline};
use crate::engine::seat::Seat;
use crate::games::roller::{Pick, Roller};
use crate::tray::Marks;

pub struct RollerScene {
    replay: Replay<Roller>,
    easel: Easel,
}

impl Scene for RollerScene {
    fn new(app: &App, record: &Record) -> Result<Self, Invalid> {
        Ok(Self { replay: replay_of(record)?, easel: Easel::new(&app.ui) })
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.replay
    }

    fn show(&self, app: &App, position: usize, viewer: Viewer) {
        let view = self.replay.view(position, viewer);
        let (score, tray) = (stage::score(&view), Easel::empty_tray(&app.ui));
        stage::show(app, &view, &self.replay.names()[Seat::FIRST], Blow::Answer, score.as_ref());
        stage::show_dice(app, &view, view.picked, false);
        let marks = Marks { picked: view.picked, lit: score.map_or(Pick::NONE, |score| score.lit()) };
        self.easel.show(&app.ui, view.dice().map_or(tray, |dice| tray.showing(dice)), marks);
        table::show_heading(app, &tr!("Turn {0}", view.turn_number().max(1)), &tr!("Replay"));
    }

    fn news(&self, position: usize, viewer: Viewer) -> String {
        self.replay.view(position, viewer).announcement()
    }

    fn describe(&self, position: usize, viewer: Viewer) -> String {
        models::sentences([self.news(position, viewer), self.replay.view(position, viewer).status()])
    }
}
