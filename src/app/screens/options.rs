//! The rules that players can change. Each game fills its own card.

use crate::app::shell::{App, Screen};
use crate::app::table::Adapter;
use crate::app::ui;

pub struct Options(pub &'static Adapter);

impl Screen for Options {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Options
    }

    fn title(&self) -> String {
        tr!("Options")
    }

    fn enter(&mut self, app: &mut App) {
        self.0.select(app);
        (self.0.present)(app);
    }
}
