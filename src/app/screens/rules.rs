//! How to play. Each game's page is in its own folder under `ui`.

use slint::ComponentHandle;

use crate::app::shell::{App, Screen};
use crate::app::ui;

pub struct Rules;

impl Screen for Rules {
    fn kind(&self) -> ui::Screen {
        ui::Screen::Rules
    }

    fn title(&self) -> String {
        tr!("How to play")
    }

    fn enter(&mut self, _: &mut App) {}

    fn describe(&self, app: &App) -> String {
        app.ui.global::<ui::Shell>().get_page_text().into()
    }
}
