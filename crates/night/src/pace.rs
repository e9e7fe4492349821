//! How long the moments of a round take, in milliseconds, on every screen alike.

use liars::rules::{Showdown, View};
use serde::{Deserialize, Serialize};

const SHAKE: u64 = 900;
const LONG_SHAKE: u64 = 1900;
/// For a person to call exact out of turn, and to see a bid on which only computers may.
pub const TIME_TO_CALL: u64 = 3000;
pub const GLANCE: u64 = 700;
pub const THINK: u64 = 1300;
/// While somebody without dice may want to guess.
pub const LONG_THINK: u64 = 2200;
pub const READ_VERDICT: u64 = 5000;

const SUSPENSE: u64 = 850;
const LIFT: u64 = 950;
const COUNT_ONE: u64 = 480;
/// A large table counts faster.
const COUNT_ALL: u64 = 2900;

/// It is longer where the round has a stake or a rule of its own to announce.
pub fn shake(view: &View) -> u64 {
    let is_palifico = view.round().is_some_and(|round| round.terms.palifico);
    if is_palifico || view.is_match_point() || view.is_deciding_round() { LONG_SHAKE } else { SHAKE }
}

/// The times of a reveal, from the call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// The cups lift.
    pub lift: u64,
    /// The first die is counted, and another after `each`.
    pub first: u64,
    pub each: u64,
    pub verdict: u64,
}

impl Count {
    pub fn of(showdown: Showdown) -> Self {
        // By the bid and not by the count, which the pace would give away.
        let (first, each) = (SUSPENSE + LIFT, COUNT_ONE.min(COUNT_ALL / u64::from(showdown.bid.quantity)));
        Self { lift: SUSPENSE, first, each, verdict: first + each * u64::from(showdown.count) }
    }

    pub fn scaled(self, scale: impl Fn(u64) -> u64) -> Self {
        let [lift, first, each, verdict] = [self.lift, self.first, self.each, self.verdict].map(scale);
        Self { lift, first, each, verdict }
    }
}
