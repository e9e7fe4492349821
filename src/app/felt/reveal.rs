//! From the call to the verdict: the cups lift, and the dice are counted one by one.

use audio::Cue;
use cast::Mood;
use night::pace::Count;
use night::talk::{Moment, is_knocked_out};

use super::{FeltTable, Phase, speech};
use crate::app::models;
use crate::app::shell::App;
use crate::app::table::pause;

impl FeltTable {
    pub(super) fn begin_reveal(&mut self, app: &mut App) {
        self.enter(app, Phase::Called);
        app.audio.play(Cue::Challenge);
        app.say(&self.prompt());
        let lift = self.board().showdown().map(Count::of).unwrap_or_default().lift;
        pause(app, self.paced(app, lift), |table: &mut Self, app| table.count(app, 0));
    }

    fn count(&mut self, app: &mut App, counted: u8) {
        let Some(showdown) = self.board().showdown().filter(|showdown| counted <= showdown.count) else {
            return self.end_round(app);
        };
        self.enter(app, Phase::Counting(counted));
        app.audio.play(if counted == 0 { Cue::Reveal } else { Cue::Count(counted) });
        let Count { lift, first, each, .. } = Count::of(showdown);
        let wait = self.paced(app, if counted == 0 { first - lift } else { each });
        pause(app, wait, move |table: &mut Self, app| table.count(app, counted + 1));
    }

    pub(super) fn end_round(&mut self, app: &mut App) {
        app.interrupt();
        let board = self.board();
        self.let_talk(app, Moment::AfterCount, &self.view().clone());
        let is_own_loss = matches!(self.live.people[..], [only] if board.mood(only) == Mood::Losing);
        let is_knockout =
            self.company().is_some() && self.talk.seats().any(|it| is_knocked_out(self.view(), it));
        app.audio.play(match (is_knockout, is_own_loss) {
            (true, _) => Cue::Knockout,
            (_, true) => Cue::Loss,
            _ => Cue::Win,
        });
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
