//! From the challenge to the verdict: the cups lift, and the dice are counted one by one.

use super::table::{DuelTable, Phase};
use super::{stage, tutorial};
use crate::app::models;
use crate::app::shell::App;
use crate::app::table::pause;
use crate::audio::Cue;
use crate::games::duel::Outcome;

// Milliseconds.
const LIFT: u64 = 950;
const COUNT_ONE: u64 = 480;

impl DuelTable {
    fn outcome(&self) -> Option<Outcome> {
        self.view().round()?.outcome
    }

    pub(super) fn count(&mut self, app: &mut App, counted: u8) {
        if self.outcome().is_none_or(|outcome| counted > outcome.count) {
            return self.end_round(app);
        }
        self.enter(app, Phase::Counting(counted));
        app.audio.play(if counted == 0 { Cue::Reveal } else { Cue::Count(counted) });
        let wait = if counted == 0 { LIFT } else { COUNT_ONE };
        pause(app, self.paced(wait), move |table: &mut Self, app| table.count(app, counted + 1));
    }

    pub(super) fn end_round(&mut self, app: &mut App) {
        app.interrupt();
        let Some(outcome) = self.outcome() else { return };
        self.talk_after_count(app, outcome);
        app.audio.play(self.live.fanfare(outcome.winner().into()));
        self.show_verdict(app);
    }

    pub(super) fn show_verdict(&mut self, app: &mut App) {
        if self.is_tutorial {
            self.advice = tutorial::farewell();
        }
        self.enter(app, Phase::Verdict);
        app.say(&models::sentences([
            stage::news(self.view(), &self.cast.names),
            self.quotes(),
            self.advice.clone(),
        ]));
        if self.is_watched() {
            self.play_on(app, 0);
        }
    }
}
