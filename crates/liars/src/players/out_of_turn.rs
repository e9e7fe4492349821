//! Whether a computer calls exact out of turn. To wait costs nothing, so it takes more than a call on its turn.

use engine::player::{Computer, Level};

use super::situation::Situation;
use super::{easy, hard, normal};
use crate::rules::{Bystander, Move};

/// The chance that `computer` does. The bluffing slider has no say in it.
pub fn cuts_in(computer: Computer, Bystander { seat, position }: &Bystander) -> f64 {
    let situation = Situation::for_seat(position, *seat);
    let Some(bid) = situation.standing.filter(|_| situation.calls().any(|call| call == Move::Exact)) else {
        return 0.0;
    };
    match computer.level {
        Level::Easy => easy::cuts_in(&situation, bid),
        Level::Normal => normal::cuts_in(&situation, bid),
        Level::Hard | Level::Adaptive => hard::cuts_in(&situation, bid),
    }
}
