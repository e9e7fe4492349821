//! A run in the replay.

use super::Easel;
use super::stage::{self, Blow};
use crate::app::screens::replay::Scene;
use crate::app::{App, models, table};
use crate::engine::game::Viewer;
use crate::engine::record::Record;
use crate::engine::replay::{Invalid, Replay, Timeline};
use crate::games::pair::Side;
use crate::games::roller::{Pick, Roller};
use crate::tray::Marks;

pub struct RollerScene {
    replay: Replay<Roller>,
    name: String,
}

impl Scene for RollerScene {
    fn new(record: &Record) -> Result<Self, Invalid> {
        Ok(Self { replay: Replay::new(record)?, name: record.names()[Side::First].clone() })
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.replay
    }

    fn show(&self, app: &App, position: usize, viewer: Viewer) {
        let view = self.replay.view(position, viewer);
        let (score, tray) = (stage::score(&view), Easel::empty_tray(&app.ui));
        stage::show(app, &view, &self.name, Blow::Answer, score.as_ref());
        stage::show_dice(app, &view, view.picked, false);
        let marks = Marks { picked: view.picked, lit: score.map_or(Pick::NONE, |score| score.lit()) };
        app.easel.show(&app.ui, view.dice().map_or(tray, |dice| tray.showing(dice)), marks);
        table::show_heading(app, &tr!("Turn {0}", view.turn_number().max(1)), &tr!("Replay"));
    }

    fn news(&self, position: usize, viewer: Viewer) -> String {
        self.replay.view(position, viewer).announcement()
    }

    fn describe(&self, position: usize, viewer: Viewer) -> String {
        models::sentences([self.news(position, viewer), self.replay.view(position, viewer).status()])
    }
}
