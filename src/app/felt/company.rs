//! A table whose players are on their phones: it follows the host, and says who is away.

use engine::seat::Seat;
use slint::ComponentHandle;

use super::{FeltTable, Phase};
use crate::app::shell::App;
use crate::app::table::{Presence, pause};
use crate::app::ui;

// Milliseconds.
const CATCH_UP: u64 = 450;
const READ_VERDICT: u64 = 5000;

impl FeltTable {
    pub(super) fn presence(&self, seat: Seat) -> Option<Presence> {
        self.live.company.as_ref()?.presence(seat)
    }

    pub(super) fn is_mover_away(&self) -> bool {
        self.phase == Phase::Thinking && self.presence(self.mover()) == Some(Presence::Away)
    }

    /// A shake, a count or a question runs to its end first.
    pub(super) fn follow_guests(&mut self, app: &mut App) {
        self.live.follow_seats();
        self.cast.names = self.live.names();
        let is_busy =
            matches!(self.phase, Phase::Shaking | Phase::Called | Phase::Counting(_) | Phase::Skipping);
        if !is_busy && !app.is_asking() && self.live.advance(app) {
            app.ui.global::<ui::Kiosk>().invoke_touched();
            return self.show_step(app);
        }
        let is_unchanged = app.ui.global::<ui::Course>().get_proceed_label() == self.proceed_label().as_str();
        self.show(app);
        if !is_unchanged {
            app.settle();
            app.say(&self.prompt());
        }
    }

    /// Steps may have come while the table was busy. Nobody has to walk to the screen for the next round.
    pub(super) fn expect_guests(&self, app: &mut App) {
        match self.phase {
            _ if self.live.company.is_none() => {}
            Phase::Verdict => pause(app, READ_VERDICT, Self::proceed),
            _ => pause(app, CATCH_UP, Self::follow_guests),
        }
    }

    pub(super) fn stand_in(&mut self, app: &mut App) {
        self.live.company.iter().for_each(|company| company.stand_in(self.mover()));
        self.follow_guests(app);
    }
}
