//! What a round is played for, in the words of the rules in force.

use engine::seat::Seat;

use crate::rules::{Cost, Exact, Position, Rules};

pub fn meaning_of_figures(rules: Rules) -> String {
    match rules.cost {
        Cost::Life => tr!("A move's figure is your chance of not losing a life in this round."),
        Cost::Shed => tr!("A move's figure is your chance of putting a die away in this round."),
        Cost::Point(_) => tr!("A move's figure is your chance of taking the round."),
        Cost::Die | Cost::Difference => {
            tr!("A move's figure is your chance of keeping your dice in this round.")
        }
    }
}

/// "keeps your dice 61% of the time"
pub(super) fn keeps(rules: Rules, chance: String) -> String {
    match rules.cost {
        Cost::Life => tr!("keeps your lives {0} of the time", chance),
        Cost::Shed => tr!("puts a die away {0} of the time", chance),
        Cost::Point(_) => tr!("takes the round {0} of the time", chance),
        Cost::Die | Cost::Difference => tr!("keeps your dice {0} of the time", chance),
    }
}

/// A clause.
pub(super) fn prize_of_exact(position: &Position, seat: Seat) -> String {
    match (position.terms().exact, position.can_regain(seat), position.rules.has_lives()) {
        (Exact::OthersLose, _, false) => tr!("a right call costs everyone else a die"),
        (Exact::OthersLose, _, true) => tr!("a right call costs everyone else a life"),
        (_, true, false) => tr!("a right call wins you a die back"),
        (_, true, true) => tr!("a right call wins you a life back"),
        (_, false, _) => tr!("you have nothing to win back"),
    }
}
