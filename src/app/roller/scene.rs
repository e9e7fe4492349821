//! A run in the replay.

use engine::game::Viewer;
use engine::record::Record;
use engine::replay::{Invalid, Replay, Timeline};
use engine::seat::Seat;
use roller::Roller;
use slint::ComponentHandle;

use super::blow::Blow;
use super::{Easel, stage};
use crate::app::shell::App;
use crate::app::table::{Scene, replay_of};
use crate::app::ui::RollerStage;
use crate::app::{models, table};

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
        let score = view.lying().filter(|_| !view.is_between_fights() && !view.resigned);
        let tray = Easel::at_rest(Easel::empty_tray(&app.ui), &view);
        let blow = if view.is_between_fights() { Blow::Done } else { Blow::Answer };
        stage::show(app, &view, &self.replay.names(position)[Seat::FIRST], blow, score.as_ref());
        stage::show_choices(app, &view, view.picked, false);
        app.ui.global::<RollerStage>().set_advised_charm(-1);
        self.easel.show(&app.ui, tray, stage::marks(view.picked, score.as_ref()));
        table::show_heading(app, &tr!("Turn {0}", view.turn_number().max(1)), &tr!("Replay"));
    }

    fn news(&self, position: usize, viewer: Viewer) -> String {
        self.replay.view(position, viewer).announcement()
    }

    fn describe(&self, position: usize, viewer: Viewer) -> String {
        models::sentences([self.news(position, viewer), self.replay.view(position, viewer).status()])
    }
}
