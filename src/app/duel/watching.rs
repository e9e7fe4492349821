//! A match between computers: pause, step, speed, and the coach's comment.

use slint::ComponentHandle;

use super::table::{DuelTable, Phase};
use crate::app::shell::App;
use crate::app::table::{Speed, follow, pause};
use crate::app::ui;
use crate::games::duel::{Round, coach};

// Milliseconds.
const READ_COMMENT: u64 = 2600;
const READ_VERDICT: u64 = 3500;

#[derive(Default)]
pub(super) struct Watch {
    is_paused: bool,
    speed: Speed,
    /// On the latest move.
    pub comment: String,
}

pub fn connect(app: &App) {
    on!(app, Watching::on_toggle, |table: DuelTable, app| table.steer(app, |watch| watch.is_paused ^= true));
    on!(app, Watching::on_next_speed, |table: DuelTable, app| table
        .steer(app, |watch| watch.speed = watch.speed.next()));
    on!(app, Watching::on_step, |table: DuelTable, app| {
        table.steer(app, |watch| watch.is_paused = true);
        if table.phase == Phase::Thinking { follow(app, 0, DuelTable::show_move) } else { table.proceed(app) }
    });
}

impl DuelTable {
    pub(super) fn is_watched(&self) -> bool {
        self.live.people.is_empty()
    }

    pub(super) fn paced(&self, milliseconds: u64) -> u64 {
        self.watch.speed.scale(milliseconds)
    }

    fn steer(&mut self, app: &mut App, change: fn(&mut Watch)) {
        change(&mut self.watch);
        self.show_watch(app);
        self.play_on(app, 0);
    }

    /// Sets the pause before the next move or round. A shake or a count runs to its end regardless.
    pub(super) fn play_on(&self, app: &mut App, thinking: u64) {
        let reading = if app.is_attracting() { 0 } else { READ_COMMENT };
        match self.phase {
            Phase::Thinking | Phase::Verdict if self.watch.is_paused => app.after(0, |_| {}),
            Phase::Thinking => follow(app, self.paced(thinking + reading), Self::show_move),
            Phase::Verdict => pause(app, self.paced(READ_VERDICT), Self::proceed),
            _ => {}
        }
    }

    pub(super) fn show_watch(&self, app: &App) {
        let screen = app.ui.global::<ui::Watching>();
        screen.set_paused(self.watch.is_paused);
        screen.set_speed(self.watch.speed.name().into());
    }

    pub(super) fn comment_on_move(&mut self, app: &mut App, round: Round) {
        self.watch.comment.clear();
        let names = self.cast.names.clone();
        let judge = move || {
            let (seat, verdict) = coach::judge_latest(&round)?;
            Some(tr!("The coach on {0}: {1}", names[seat], verdict.sentence()))
        };
        app.work(judge, |app, comment| {
            app.at(|table: &mut Self, app| {
                table.watch.comment = comment.unwrap_or_default();
                table.show(app);
            });
        });
    }
}
