//! A move needs the player's intent. This tells a press that is meant from one that only arrived.

use std::time::Duration;

use slint::{ComponentHandle, Timer};

use super::App;
use crate::app::ui::Shell;

/// Longer than the gap in a double tap, and shorter than it takes to read a new control.
const SETTLING: Duration = Duration::from_millis(350);
/// Presses of Enter or Space, or taps on one place, that follow each other within this time are one run.
const RUN_GAP: Duration = Duration::from_millis(700);
/// In logical pixels: how far a finger strays between two taps.
const SAME_PLACE: f32 = 24.0;

#[derive(Default)]
pub struct State {
    settle_timer: Timer,
    run_timer: Timer,
    /// A move is due, and every key since then has belonged to a run that began before it.
    is_fresh_turn: bool,
    /// `None` stands for any place.
    last_tap: Option<[f32; 2]>,
    /// A key for the next move came when it could not act.
    has_dropped_key: bool,
}

impl App {
    /// For when the controls have changed: ignores presses for a moment, and resets the focus.
    pub fn settle(&mut self) {
        self.presses.is_fresh_turn = false;
        self.hold_presses();
        self.refocus();
    }

    /// For when the controls may have moved under the pointer.
    pub fn hold_presses(&self) {
        // The computer's moves on the attract screen must not cost a visitor their first touch.
        self.ui.global::<Shell>().set_settling(!self.is_attracting());
        self.start_timer(&self.presses.settle_timer, SETTLING, |app| {
            app.ui.global::<Shell>().set_settling(false);
        });
    }

    /// For when a control that commits to something has come under the pointer. A run of presses must end first.
    pub fn await_pause(&mut self) {
        self.hold_presses();
        self.presses.is_fresh_turn = true;
    }

    /// The same for a control that has come unasked, where taps on the bare felt may have been under way.
    #[cfg(feature = "phones")]
    pub fn await_reading(&mut self) {
        self.await_pause();
        self.presses.last_tap = None;
        self.start_timer(&self.presses.run_timer, RUN_GAP, |_| {});
    }

    pub fn refocus(&self) {
        let shell = self.ui.global::<Shell>();
        shell.set_focus_requests(shell.get_focus_requests().wrapping_add(1));
    }

    /// Settles for controls that play a move. Whoever was hurrying things along must stop first.
    pub fn await_move(&mut self) {
        self.await_pause();
        self.refocus();
    }

    /// The keys that follow at once may have been meant for the window that had the focus.
    pub fn regain_focus(&mut self) {
        if self.ui.global::<Shell>().get_takes_moves() {
            self.presses.is_fresh_turn = true;
            self.start_timer(&self.presses.run_timer, RUN_GAP, |_| {});
        }
    }

    /// Takes note of a key. Returns whether it is part of a run that began before the move was due.
    pub(super) fn is_left_over(&mut self, confirms: bool) -> bool {
        let is_early = self.presses.run_timer.running() || self.ui.global::<Shell>().get_settling();
        self.presses.is_fresh_turn &= confirms && is_early;
        if confirms {
            self.start_timer(&self.presses.run_timer, RUN_GAP, |_| {});
        }
        self.presses.is_fresh_turn
    }

    pub(super) fn is_left_over_tap(&mut self, place: [f32; 2]) -> bool {
        let last = self.presses.last_tap.replace(place);
        self.presses.is_fresh_turn &=
            last.is_none_or(|[x, y]| (place[0] - x).hypot(place[1] - y) < SAME_PLACE);
        self.is_left_over(true)
    }

    pub fn drop_key(&mut self) {
        self.presses.has_dropped_key = true;
    }

    pub fn forget_dropped_keys(&mut self) {
        self.presses.has_dropped_key = false;
    }

    /// Why a move by key is not played this once: the controls lack a part of what the player typed.
    pub fn doubt(&mut self) -> Option<String> {
        (std::mem::take(&mut self.presses.has_dropped_key) && self.ui.global::<Shell>().get_keyboard())
            .then(|| tr!("Some keys came too early. Check the move, and press again."))
    }
}
