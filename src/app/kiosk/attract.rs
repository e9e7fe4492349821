//! Between visits, the computer plays each game on offer in turn.

use std::time::Duration;

use slint::ComponentHandle;

use super::{Phase, wait};
use crate::app::{App, games, table, ui};
use crate::store::settings::Settings;

const BEAT: Duration = Duration::from_millis(1400);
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

/// Nobody has asked for sound. The advisor plays Dice Roller.
pub fn adjust(settings: &mut Settings) {
    (settings.muted, settings.advisor) = (true, true);
}

pub fn play(app: &mut App, show: Show) {
    let game = games::offered(app)[show.game];
    let screen = app.ui.global::<ui::Kiosk>();
    screen.set_title((game.title)().into());
    screen.set_tagline((game.tagline)().into());
    table::sit_down(app, (game.demonstration)(&app.settings));
    wait(app, Phase::Attracting(show), BEAT);
}

pub fn go_on(app: &mut App, Show { game, mut beats_left }: Show) {
    if beats_left == 0 {
        return play(app, Show { game: (game + 1) % games::offered(app).len(), ..Show::default() });
    }
    if app.table.as_ref().is_none_or(|table| table.is_over()) {
        beats_left = beats_left.min(ENDING);
    } else {
        table::with_table(app, |table, app| table.demonstrate(app));
    }
    wait(app, Phase::Attracting(Show { game, beats_left: beats_left - 1 }), BEAT);
}
