//! Whether to call exact out of turn, and why.

use text::percent;

use super::help::basis_of_estimates;
use super::stake;
use super::support::exactness;
use crate::analysis::OutOfTurn;
use crate::rules::Bystander;

impl OutOfTurn {
    pub fn hint_and_reason(&self) -> String {
        let Bystander { seat, position } = &self.bystander;
        let hint = if self.should_call() {
            tr!("Call exact: that is right {0} of the time.", percent(self.exact.chance))
        } else {
            tr!("Wait: that {0}.", stake::keeps(position.rules, percent(self.wait.chance)))
        };
        let reason = position.standing_bid().map(|bid| exactness(position, *seat, bid, self.exact.chance));
        [hint].into_iter().chain(reason).collect::<Vec<_>>().join(" ")
    }

    pub fn basis(&self) -> String {
        basis_of_estimates(&self.bystander.position, &self.opponents, self.is_a_guess)
    }
}
