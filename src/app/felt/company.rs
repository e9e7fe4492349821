//! A table at a games night: it follows the room, and says who is away.

use audio::Scene;
use engine::game::Turn;
use engine::seat::Seat;
use liars::rules::{Cost, View};
use night::pace::READ_VERDICT;
use night::talk::is_knocked_out;
use slint::ComponentHandle;

use super::{FeltTable, Phase};
use crate::app::models;
use crate::app::shell::App;
use crate::app::table::{Company, Presence, pause};
use crate::app::ui::{self, Light};

/// Milliseconds for which a step shows before one that has come meanwhile.
const CATCH_UP: u64 = 450;
/// Any further behind, the table leaves the steps between out.
const MOST_LAG: usize = 3;

impl FeltTable {
    pub(super) fn company(&self) -> Option<&dyn Company> {
        self.live.company.as_deref()
    }

    pub(super) fn presence(&self, seat: Seat) -> Option<Presence> {
        self.company()?.presence(seat)
    }

    pub(super) fn is_mover_away(&self) -> bool {
        self.phase == Phase::Thinking && self.presence(self.mover()) == Some(Presence::Away)
    }

    pub(super) fn offers_stand_in(&self) -> bool {
        self.is_mover_away() && self.company().is_some_and(Company::leads)
    }

    pub(super) fn is_paused(&self) -> bool {
        self.company().is_some_and(Company::is_paused)
    }

    /// A seat can change hands.
    pub(super) fn follow_seats(&mut self) {
        self.live.follow_seats();
        self.cast.names = self.live.names();
        for seat in self.talk.seats() {
            if let Some((player, _)) = self.company().and_then(|company| company.person(seat)) {
                self.cast.portraits[seat] = models::portrait(Some(&player));
                self.cast.colours[seat] = models::own_colour(&player).unwrap_or_default();
            }
        }
    }

    /// A shake, a count or a question runs to its end first.
    pub(super) fn follow_guests(&mut self, app: &mut App) {
        self.follow_seats();
        let is_shaking = self.phase == Phase::Shaking && self.live.seen.turn != Turn::Chance;
        let is_busy =
            is_shaking || matches!(self.phase, Phase::Called | Phase::Counting(_)) || app.is_asking();
        if !is_busy && self.live.lag() > MOST_LAG {
            return self.take_up(app);
        } else if !is_busy && self.live.advance(app) {
            // The computers would keep a kiosk's visit open long after everyone has gone.
            if matches!(self.live.before.turn, Turn::Seat(seat) if self.presence(seat) == Some(Presence::Here))
            {
                app.ui.global::<ui::Kiosk>().invoke_touched();
            }
            return self.show_step(app);
        }
        let is_unchanged = app.ui.global::<ui::Course>().get_proceed_label() == self.proceed_label().as_str();
        self.show(app);
        if !is_unchanged {
            app.settle();
            app.say(&self.prompt());
        }
    }

    /// Goes on from the room's latest step.
    pub(super) fn take_up(&mut self, app: &mut App) {
        while self.live.advance(app) {}
        self.follow_seats();
        self.hush();
        let is_first_roll =
            self.view().rounds.len() == 1 && self.view().round().is_some_and(|it| it.bids.is_empty());
        match self.live.seen.turn {
            Turn::Seat(_) if is_first_roll && self.phase == Phase::Shaking => self.show_roll(app),
            Turn::Seat(_) => self.begin_turn(app),
            Turn::Chance if self.view().rounds.is_empty() => self.enter(app, Phase::Shaking),
            _ => self.show_verdict(app),
        }
    }

    /// Steps may have come while the table was busy. Nobody has to walk to the screen for the result.
    pub(super) fn expect_guests(&self, app: &mut App) {
        match self.phase {
            _ if self.company().is_none() => {}
            Phase::Verdict if self.live.seen.turn == Turn::Over => pause(app, READ_VERDICT, Self::proceed),
            _ => pause(app, CATCH_UP, Self::follow_guests),
        }
    }

    /// Every screen shakes and counts together, so none of that can be skipped here.
    pub(super) fn proceed_in_company(&self, app: &mut App) {
        match (self.company(), self.phase) {
            (Some(company), phase) if phase == Phase::Verdict || company.is_paused() => company.go_on(app),
            (Some(company), _) if self.offers_stand_in() => company.stand_in(app, self.mover()),
            _ => {}
        }
    }

    /// Of the room's light and music. `view` gives nothing away that the count has not shown.
    pub(super) fn mood_of_room(&self, view: &View) -> (Light, Scene) {
        let seats = || view.dice.seats();
        let at_start = if view.rules.has_lives() { view.rules.lives } else { view.rules.dice };
        let can_lose_last = !view.rules.is_duel() && view.rules.cost != Cost::Shed && at_start > 1;
        match view.round() {
            _ if self.company().is_none() && view.is_match_point() => (Light::Plain, Scene::MatchPoint),
            _ if self.company().is_none() => (Light::Plain, Scene::Table),
            _ if self.phase == Phase::Verdict && seats().any(|seat| is_knocked_out(view, seat)) => {
                (Light::Knockout, Scene::Knockout)
            }
            Some(round) if round.terms.palifico => (Light::Palifico, Scene::Palifico),
            _ if view.still_in() == 2 && view.dice.len() > 2 => (Light::FinalTwo, Scene::FinalTwo),
            _ if view.is_match_point() => (Light::LastDie, Scene::MatchPoint),
            _ if can_lose_last && view.score.contains(&1) => (Light::LastDie, Scene::LastDie),
            _ => (Light::Plain, Scene::Table),
        }
    }
}
