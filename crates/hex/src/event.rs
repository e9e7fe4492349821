//! What a step brought about, for the screen to show and to say.

use engine::dice::Face;
use engine::pair::{Pair, Side};
use serde::Serialize;

use super::position::healing;
use super::{Cell, Combat, Slot};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    SetUp {
        hearts: [Cell; 2],
    },
    Rolled {
        seat: Side,
        dice: [Face; 3],
    },
    Placed {
        seat: Side,
        slot: Slot,
        face: Face,
    },
    /// `route` holds the cells entered on a shortest way, and is empty for a player who stays.
    Moved {
        seat: Side,
        from: Cell,
        route: Vec<Cell>,
    },
    /// `amount` is what was gained, which the cap of a brawl can bring down to 0.
    Healed {
        seat: Side,
        die: Face,
        amount: u32,
        hp: u32,
    },
    HeartAppeared(Cell),
    Fought(Combat),
    /// From the next round on, every Attack die counts `bonus` more.
    Grew {
        bonus: u32,
    },
    Ended {
        winner: Side,
        by: Ending,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Knockout,
    Time { hp: Pair<u32> },
    Resignation,
}

impl Event {
    pub fn in_words(&self, names: &Pair<String>) -> String {
        match *self {
            Self::SetUp { hearts: [a, b] } => tr!("The board is set, with hearts on {0} and {1}.", a, b),
            Self::Rolled { seat, dice: [a, b, c] } => {
                tr!("{0} rolls {1}, {2} and {3}.", names[seat], a, b, c)
            }
            Self::Placed { seat, slot, face } => tr!("{0} puts {1} in {2}.", names[seat], face, slot.title()),
            Self::Moved { seat, from, ref route } => match route.last() {
                Some(to) => tr!("{0} moves from {1} to {2}.", names[seat], from, to),
                None => tr!("{0} stays on {1}.", names[seat], from),
            },
            Self::Healed { seat, amount: 0, hp, .. } => {
                tr!("{0} takes the heart, but is already at the limit of {1} HP.", names[seat], hp)
            }
            Self::Healed { seat, die, amount, hp } if amount < healing(die) => tr!(
                "{0} takes the heart, rolls {1} and heals {2}, up to the limit of {3} HP.",
                names[seat],
                die,
                amount,
                hp
            ),
            Self::Healed { seat, die, amount, hp } => {
                tr!("{0} takes the heart, rolls {1}, heals {2} and has {3} HP.", names[seat], die, amount, hp)
            }
            Self::HeartAppeared(cell) => tr!("A new heart appears on {0}.", cell),
            Self::Fought(combat) => tr!(
                "{0} attacks with {1} against {2} and deals {3} damage. {4} has {5} HP left.",
                names[combat.attacker],
                combat.attack.in_figures(),
                combat.defense.in_figures(),
                combat.damage(),
                names[combat.attacker.other()],
                combat.hp_after(),
            ),
            Self::Grew { bonus } => tr!("Attacks grow: every Attack die now counts {0} more.", bonus),
            Self::Ended { winner, by } => by.in_words(winner, names),
        }
    }
}

impl Ending {
    pub(super) fn in_words(self, winner: Side, names: &Pair<String>) -> String {
        let loser = winner.other();
        match self {
            Self::Knockout => tr!("{0} is knocked out, and {1} wins the match.", names[loser], names[winner]),
            Self::Time { hp } => {
                tr!(
                    "Time is up, and {0} wins the match with {1} HP to {2}.",
                    names[winner],
                    hp[winner],
                    hp[loser]
                )
            }
            Self::Resignation => tr!("{0} resigns, and {1} wins the match.", names[loser], names[winner]),
        }
    }

    pub(super) fn title(self) -> String {
        match self {
            Self::Knockout => tr!("Knockout"),
            Self::Time { .. } => tr!("Time is up"),
            Self::Resignation => tr!("Resignation"),
        }
    }
}
