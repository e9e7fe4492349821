//! How well one seat played, by the coach.

use engine::seat::Seat;
use liars::coach::{MOST_ROUNDS, decisions_by_round};
use liars::mean::Mean;
use liars::rules::View;

/// Fewer say nothing about a player. It is also the fewest that a duel can take.
pub const LEAST_DECISIONS: u64 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Soundness {
    pub decisions: u64,
    /// Points lost per decision, to the tenth that is shown.
    pub error: f64,
}

impl Soundness {
    pub fn of(view: &View, seat: Seat) -> Self {
        let mut loss = Mean::default();
        for decision in decisions_by_round(view, |mover, _| mover == seat).take(MOST_ROUNDS).flatten() {
            loss.add(decision.verdict().loss);
        }
        Self { decisions: loss.count, error: (1000.0 * loss.value()).round() / 10.0 }
    }

    pub fn is_within(self, allowance: f64) -> bool {
        self.decisions >= LEAST_DECISIONS && self.error <= allowance
    }
}
