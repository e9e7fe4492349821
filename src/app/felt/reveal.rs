//! From the call to the verdict: the cups lift, and the dice are counted one by one.

use audio::Cue;
use cast::Mood;

use super::{FeltTable, Phase, speech};
use crate::app::models;
use crate::app::shell::App;
use crate::app::table::pause;

// Milliseconds.
const SUSPENSE: u64 = 850;
const LIFT: u64 = 950;
const COUNT_ONE: u64 = 480;
/// A large table counts faster.
const COUNT_ALL: u64 = 2900;

impl FeltTable {
    pub(super) fn begin_reveal(&mut self, app: &mut App) {
        self.enter(app, Phase::Called);
        app.audio.play(Cue::Challenge);
        app.say(&self.prompt());
        pause(app, self.paced(SUSPENSE), |table: &mut Self, app| table.count(app, 0));
    }

    fn count(&mut self, app: &mut App, counted: u8) {
        let Some(showdown) = self.board().showdown().filter(|showdown| counted <= showdown.count) else {
            return self.end_round(app);
        };
        self.enter(app, Phase::Counting(counted));
        app.audio.play(if counted == 0 { Cue::Reveal } else { Cue::Count(counted) });
        // By the bid and not by the count, which the pace would give away.
        let each = COUNT_ONE.min(COUNT_ALL / u64::from(showdown.bid.quantity));
        let wait = self.paced(if counted == 0 { LIFT } else { each });
        pause(app, wait, move |table: &mut Self, app| table.count(app, counted + 1));
    }

    pub(super) fn end_round(&mut self, app: &mut App) {
        app.interrupt();
        let board = self.board();
        self.talk_after_count(app, &board);
        let is_own_loss = matches!(self.live.people[..], [only] if board.mood(only) == Mood::Losing);
        app.audio.play(if is_own_loss { Cue::Loss } else { Cue::Win });
        self.show_verdict(app);
    }

    pub(super) fn show_verdict(&mut self, app: &mut App) {
        if let Some(lesson) = &self.lesson {
            self.advice = lesson.farewell.clone();
        }
        self.enter(app, Phase::Verdict);
        let news = speech::news(&self.board(), &self.cast.names);
        app.say(&models::sentences([news, self.quotes(), self.advice.clone(), self.comment.clone()]));
        if self.is_watched() { self.play_on(app, 0) } else { self.expect_guests(app) }
    }
}
