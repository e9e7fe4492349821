//! A match in which only computers are left: pause, step, speed, and the way to the end.

use engine::game::Turn;
use engine::seat::Seat;
use liars::coach::Decision;
use slint::ComponentHandle;

use super::{FeltTable, Phase};
use crate::app::shell::{App, Place, Seating};
use crate::app::table::seating::rematch;
use crate::app::table::{Speed, follow, pause};
use crate::app::ui;

// Milliseconds.
const READ_COMMENT: u64 = 2600;
const READ_VERDICT: u64 = 3500;
const GLIMPSE: u64 = 30;

#[derive(Default)]
pub(super) struct Watch {
    is_paused: bool,
    speed: Speed,
    /// Whether the next match follows without the result.
    plays_again: bool,
}

impl FeltTable {
    pub fn is_watched(&self) -> bool {
        self.live.people.is_empty() && self.live.company.is_none()
    }

    /// Whether the coach remarks on each move.
    pub(super) fn is_commented(&self, app: &App) -> bool {
        self.is_watched() && !app.is_attracting()
    }

    pub(super) fn comment_on_move(&mut self, app: &mut App) {
        self.comment.clear();
        let (names, round) = (self.cast.names.clone(), self.view().round().cloned());
        let judge = move || {
            let decision = Decision::latest_in(&round?)?;
            let (name, verdict) = (&names[decision.seat], decision.verdict());
            Some(tr!("The coach to {0}: {1}. {2}", name, verdict.title(), verdict.comment()))
        };
        app.work(judge, |app, comment| {
            app.at(|table: &mut Self, app| {
                table.comment = comment.unwrap_or_default();
                table.show(app);
            });
        });
    }

    /// Whether people have played, and all of them are out while the match goes on.
    pub(super) fn offers_skip(&self) -> bool {
        let seen = if self.phase == Phase::Verdict { &self.live.seen } else { &self.live.before };
        let people = || self.talk.seats().filter(|seat| self.live.players[seat.index()].computer.is_none());
        people().count() > 0
            && people().all(|seat| seen.standing.ranks[seat].is_some())
            && seen.turn != Turn::Over
            && self.phase != Phase::Skipping
            && self.lesson.is_none()
            && self.company().is_none_or(|company| company.leads())
    }

    /// After a knockout, whether or not that has ended the match.
    pub(super) fn offers_again(&self) -> bool {
        let is_over =
            self.phase == Phase::Verdict && self.live.seen.turn == Turn::Over && self.lesson.is_none();
        let has_lost = |&seat: &Seat| self.live.seen.standing.ranks[seat] != Some(1);
        let is_knockout = is_over && !self.view().rules.is_duel() && self.live.people.iter().any(has_lost);
        self.live.company.is_none() && self.tour_table.is_none() && (self.offers_skip() || is_knockout)
    }

    /// The computers first finish this match, so that it is stored with its ranks.
    pub(super) fn play_again(&mut self, app: &mut App) {
        if self.offers_again() {
            self.watch.plays_again = true;
            self.rush(app);
        }
    }

    pub(super) fn paced(&self, app: &App, milliseconds: u64) -> u64 {
        match self.company() {
            Some(company) => app.unscaled(milliseconds * company.pace() / 100),
            None => self.watch.speed.scale(milliseconds),
        }
    }

    pub(super) fn toggle_pause(&mut self, app: &mut App) {
        self.steer(app, |watch| watch.is_paused ^= true);
    }

    pub(super) fn next_speed(&mut self, app: &mut App) {
        self.steer(app, |watch| watch.speed = watch.speed.next());
    }

    pub(super) fn step(&mut self, app: &mut App) {
        self.steer(app, |watch| watch.is_paused = true);
        if self.phase == Phase::Thinking { follow(app, 0, Self::show_step) } else { self.proceed(app) }
    }

    fn steer(&mut self, app: &mut App, change: fn(&mut Watch)) {
        change(&mut self.watch);
        self.show_watch(app);
        self.play_on(app, 0);
    }

    /// Sets the pause before the next move or round. A shake or a count runs to its end regardless.
    pub(super) fn play_on(&self, app: &mut App, thinking: u64) {
        let reading = if self.is_commented(app) { READ_COMMENT } else { 0 };
        match self.phase {
            Phase::Thinking | Phase::Verdict if self.watch.is_paused => app.after(0, |_| {}),
            Phase::Thinking => follow(app, self.paced(app, thinking + reading), Self::show_step),
            Phase::Verdict => pause(app, self.paced(app, READ_VERDICT), Self::proceed),
            _ => {}
        }
    }

    pub(super) fn skip_to_end(&mut self, app: &mut App) {
        match self.company() {
            _ if !self.offers_skip() => {}
            Some(company) => company.go_on(app),
            None => self.rush(app),
        }
    }

    fn rush(&mut self, app: &mut App) {
        self.hush();
        self.advice.clear();
        app.settle();
        self.hurry(app);
        app.say(&self.prompt());
    }

    fn hurry(&mut self, app: &mut App) {
        while self.live.advance(app) {}
        if let Some(record) = self.live.finished_record() {
            let again = || Place::Table(Seating::Rematch(rematch(&record)));
            return app.go(if self.watch.plays_again { again() } else { Place::Result(record.clone()) });
        }
        self.live.ready(app);
        self.phase = Phase::Skipping;
        self.show(app);
        pause(app, GLIMPSE, Self::hurry);
    }

    pub(super) fn show_watch(&self, app: &App) {
        let screen = app.ui.global::<ui::Course>();
        screen.set_paused(self.watch.is_paused);
        screen.set_speed(self.watch.speed.name().into());
    }
}
