//! Exact out of turn. The host holds its computers back until the people have had their time.

use engine::seat::Seat;
use liars::rules::Step;
use night::pace::{GLANCE, TIME_TO_CALL};

use super::{FeltTable, Phase};
use crate::app::shell::App;
use crate::app::table::{follow, pause};

impl FeltTable {
    fn bystanders(&self) -> impl Iterator<Item = Seat> {
        let round = self.live.seen.view.round().filter(|round| round.ending.is_none());
        self.talk.seats().filter(move |&seat| round.is_some_and(|round| round.may_cut_in(seat)))
    }

    /// The people at this screen who may call now.
    pub(super) fn callers(&self) -> Vec<Seat> {
        let is_open = matches!(self.phase, Phase::Thinking | Phase::Handover | Phase::Choosing);
        self.bystanders()
            .filter(|seat| is_open && !self.is_paused() && self.live.people.contains(seat))
            .collect()
    }

    /// Where others share the screen, each caller has a button at their seat instead.
    pub(super) fn has_call_in_dock(&self) -> bool {
        !self.is_shared() && !self.callers().is_empty()
    }

    /// It takes the place of the pause that the turn began with.
    pub(super) fn wait_for_calls(&self, app: &mut App) {
        if self.is_watched() || self.bystanders().next().is_none() {
            return;
        }
        let is_for_a_person =
            self.bystanders().any(|seat| self.live.players[seat.index()].computer.is_none());
        if !self.callers().is_empty() {
            // A finger on its way to the button meant the bid before.
            app.hold_presses();
        }
        if self.company().is_none() {
            pause(
                app,
                if is_for_a_person { app.unscaled(TIME_TO_CALL) } else { GLANCE },
                Self::let_computers_go,
            );
        }
    }

    fn let_computers_go(&mut self, app: &mut App) {
        if app.is_asking() {
            self.wait_for_calls(app);
        } else if self.live.ready(app) {
            self.show_step(app);
        } else if self.phase == Phase::Thinking {
            follow(app, 0, Self::show_step);
        }
    }

    /// `place` counts clockwise from the near seat.
    pub(super) fn cut_in_from(&mut self, app: &mut App, place: usize) {
        let seat = self.cast.clockwise(place).next();
        self.cut_in(app, seat);
    }

    pub(super) fn cut_in(&mut self, app: &mut App, seat: Option<Seat>) {
        let Some(seat) = seat.filter(|seat| self.callers().contains(seat)) else { return };
        let outcome = self.live.play_as(seat, &Step::ExactBy(seat));
        if self.live.advance(app) {
            let latest = self.view().round().and_then(|round| round.moves().last());
            if let (Err(_), Some((first, _))) = (outcome, latest) {
                app.confirm(tr!("{0} was first.", self.cast.names[first]), None);
            }
            self.show_step(app);
        }
    }
}
