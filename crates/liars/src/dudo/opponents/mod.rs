//! The computer players. Each gets a [`Position`], and nothing else.

mod easy;
mod normal;
mod odds;
mod simple;
mod situation;

pub mod arena;
pub mod hard;

#[cfg(test)]
mod tests;

use engine::player::{Computer, Level};
use rand::Rng;
use situation::Situation;

use super::{Move, Position, View, heads_up};
use crate::mix::{self, draw, tidied};
use crate::slider::{bend, bluff_of};

/// Different moves, each with a chance above 0. The chances add up to 1.
pub type Mix = mix::Mix<Move>;

/// The computer's move, or `None` if it is nobody's turn or `view` lacks the mover's dice.
pub fn choose(computer: Computer, view: &View, random: &mut impl Rng) -> Option<Move> {
    draw(&moves(computer, &view.position()?), random)
}

/// What the computer plays: the raises, lowest first, then the challenge, then exact.
pub fn moves(computer: Computer, position: &Position) -> Mix {
    let situation = Situation::of(position);
    if situation.must_challenge() {
        return vec![(Move::Challenge, 1.0)];
    }
    let usual = match computer.level {
        Level::Easy => easy::moves(&situation),
        Level::Normal => normal::moves(&situation),
        Level::Hard | Level::Adaptive => heads_up::moves(position).unwrap_or_else(|| hard::moves(&situation)),
    };
    // A record or a settings file may hold any number.
    let bent = bend(usual, &situation, computer.level, bluff_of(computer).min(100));
    tidied(bent, |chosen| match chosen {
        Move::Bid(bid) => situation.terms.rank(bid),
        Move::Challenge => u16::MAX - 1,
        Move::Exact => u16::MAX,
    })
}
