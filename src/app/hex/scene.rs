//! A game of Die Die Dice in the replay.

use engine::game::Viewer;
use engine::record::Record;
use engine::replay::{Invalid, Replay, Timeline};
use hex::{Hex, speech};

use super::cast::Cast;
use super::effects::{self, Beat};
use super::stage::{self, Flash, Overlay};
use crate::app::shell::App;
use crate::app::table::{Scene, replay_of};
use crate::app::{models, table};

pub struct HexScene {
    replay: Replay<Hex>,
    cast: Cast,
}

impl Scene for HexScene {
    fn new(_: &App, record: &Record) -> Result<Self, Invalid> {
        Ok(Self { replay: replay_of(record)?, cast: Cast::of(&record.players) })
    }

    fn timeline(&self) -> &dyn Timeline {
        &self.replay
    }

    fn show(&self, app: &App, position: usize, viewer: Viewer) {
        let view = self.replay.view(position, viewer);
        let last_beat =
            view.events().flat_map(effects::beats).filter(|beat| !matches!(beat, Beat::Growth(_))).last();
        let flash = last_beat.map_or(Flash::None, |beat| beat.apply(&mut view.clone()).0);
        stage::show(app, &view, &self.cast, Overlay { flash, ..Overlay::default() });
        table::show_heading(app, &speech::round(&view), &tr!("Replay"));
    }

    fn news(&self, position: usize, viewer: Viewer) -> String {
        models::sentences(
            self.replay.view(position, viewer).events().map(|event| event.in_words(&self.cast.names)),
        )
    }

    fn describe(&self, position: usize, viewer: Viewer) -> String {
        speech::state(&self.replay.view(position, viewer), None, &self.cast.names)
    }
}
