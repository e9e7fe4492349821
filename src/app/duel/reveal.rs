//! From the challenge to the verdict: the cups lift, and the dice are counted one by one.

use super::table::{DuelTable, Phase};
use super::{stage, tutorial};
use crate::app::models;
use crate::app::shell::App;
use crate::app::table::{near_seat, pause};
use crate::app::ui::ResultData;
use crate::audio::Cue;
use crate::cast::{self, Occasion};
use crate::engine::record::Record;
use crate::games::duel::Outcome;
use crate::games::pair::Side;

// Milliseconds.
const LIFT: u64 = 950;
const COUNT_ONE: u64 = 480;
const WATCHERS_READ: u64 = 3500;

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
        pause(app, wait, move |table: &mut Self, app| table.count(app, counted + 1));
    }

    pub(super) fn end_round(&mut self, app: &mut App) {
        app.interrupt();
        let Some(winner) = self.outcome().map(Outcome::winner) else { return };
        self.speak(app, winner, Occasion::TakesRound);
        self.speak(app, winner.other(), Occasion::LosesRound);
        app.audio.play(self.live.fanfare(winner.into()));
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
        if self.live.people.is_empty() {
            pause(app, WATCHERS_READ, Self::proceed);
        }
    }
}

/// A computer has the last word.
pub(super) fn dress_result(app: &mut App, record: &Record, result: &mut ResultData) {
    let rival = Side::of(near_seat(&record.players)).other();
    if let Some(computer) = record.player(rival).and_then(|player| player.computer) {
        let occasion = if result.near_won { Occasion::LosesMatch } else { Occasion::WinsMatch };
        let line = cast::talk(computer.level, occasion, &mut app.animation);
        result.remark = format!("{}\n{}", result.remark, tr!("{0}: “{1}”", result.far.name, line)).into();
    }
}
