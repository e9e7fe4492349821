//! What a round is played for, in the words of the rules in force.

use engine::seat::Seat;

use crate::rules::{Cost, Exact, Position, Rules};

/// What the coach's estimates are chances of.
pub fn meaning_of_estimates(rules: Rules) -> String {
    match rules.cost {
        Cost::Life => tr!("The figures are estimates of your chance of not losing a life in this round."),
        Cost::Shed => tr!("The figures are estimates of your chance of putting a die away in this round."),
        Cost::Difference => tr!(
            "The figures are estimates of your chance of losing no dice in this round. They do not weigh how many a miss costs."
        ),
        Cost::Die | Cost::Point(_) => {
            tr!("The figures are estimates of your chance of not losing a die in this round.")
        }
    }
}

/// "keeps your dice 61% of the time"
pub(super) fn keeps(rules: Rules, chance: String) -> String {
    match rules.cost {
        Cost::Life => tr!("keeps your lives {0} of the time", chance),
        Cost::Shed => tr!("puts a die away {0} of the time", chance),
        _ => tr!("keeps your dice {0} of the time", chance),
    }
}

/// What follows [`keeps`], of another move.
pub(super) fn would_keep(rules: Rules, chance: String) -> String {
    match rules.cost {
        Cost::Life => tr!("lives" => "would keep them {0}", chance),
        Cost::Shed => tr!("would put one away {0}", chance),
        _ => tr!("would keep them {0}", chance),
    }
}

/// What the loser of a round loses.
pub(super) fn loss(rules: Rules) -> String {
    match rules.cost {
        Cost::Life => tr!("to lose" => "a life"),
        Cost::Shed => tr!("to lose" => "the chance to put a die away"),
        Cost::Difference => tr!("to lose" => "one or more dice"),
        Cost::Die | Cost::Point(_) => tr!("to lose" => "a die"),
    }
}

pub(super) fn prize_of_exact(position: &Position, seat: Seat) -> String {
    match (position.terms().exact, position.can_regain(seat), position.rules.has_lives()) {
        (Exact::OthersLose, _, false) => tr!("A right call costs every other player a die."),
        (Exact::OthersLose, _, true) => tr!("A right call costs every other player a life."),
        (_, true, false) => tr!("A right call wins you a die back."),
        (_, true, true) => tr!("A right call wins you a life back."),
        (_, false, false) => tr!("Your cup is full, so a right call wins nothing back."),
        (_, false, true) => tr!("You have all your lives, so a right call wins nothing back."),
    }
}
