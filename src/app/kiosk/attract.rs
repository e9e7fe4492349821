//! Between visits, the computer plays each game on offer in turn.

use std::time::Duration;

use slint::ComponentHandle;
use store::settings::Settings;

use crate::app::shell::{App, Place, Seating};
use crate::app::table::Adapter;
use crate::app::{games, ui};

pub const BEAT: Duration = Duration::from_millis(1400);
/// In beats: the longest that one game is shown, and how long its ending stays.
const LONGEST: u32 = 45;
const ENDING: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub struct Show {
    /// Among the games on offer.
    game: usize,
    beats_left: u32,
}

impl Default for Show {
    fn default() -> Self {
        Self { game: 0, beats_left: LONGEST }
    }
}

/// Nobody has asked for sound. In a game for one, the advisor plays.
pub fn adjust(settings: &mut Settings) {
    (settings.muted, settings.advisor) = (true, true);
}

impl Show {
    pub fn game(self, app: &App) -> &'static Adapter {
        games::offered(app)[self.game]
    }

    pub fn begin(self, app: &mut App) {
        let (game, screen) = (self.game(app), app.ui.global::<ui::Kiosk>());
        screen.set_title(game.title().into());
        screen.set_emblem(game.emblem().into());
        screen.set_tagline((game.tagline)().into());
        app.go(Place::Table(Seating::Demonstration(game.kind)));
    }

    /// Returns the show after one more beat.
    pub fn go_on(mut self, app: &mut App) -> Self {
        if self.beats_left == 0 {
            let next = Self { game: (self.game + 1) % games::offered(app).len(), ..Self::default() };
            next.begin(app);
            return next;
        }
        app.at_any(|table, app| {
            if !table.demonstrate(app) {
                self.beats_left = self.beats_left.min(ENDING);
            }
        });
        Self { beats_left: self.beats_left - 1, ..self }
    }
}
