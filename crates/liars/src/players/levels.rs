//! Easy, Normal and Hard, as a record names them.

use engine::player::{Computer, Level};

use super::opponent::{Moves, Opponent};
use super::situation::Situation;
use super::slider::{bend, bluff_of, default_bluff};
use super::solved::Solved;
use super::{duel_levels, easy, hard, normal};
use crate::book;
use crate::mix::tidied;
use crate::rules::{Move, Position};

/// The coach's yardstick, and its model of a person.
pub const SOUND: Computer = Computer { level: Level::Hard, bluff: None, character: None };

/// An adaptive computer that knows nobody plays as Hard.
pub fn is_sound(computer: Computer) -> bool {
    matches!(computer.level, Level::Hard | Level::Adaptive)
        && bluff_of(computer) == default_bluff(Level::Hard)
}

/// How many of the latest bids a level's moves depend on in Dice Duel.
pub fn recall(level: Level) -> usize {
    match level {
        Level::Easy => 1,
        Level::Normal => duel_levels::normal::RECALL,
        Level::Hard | Level::Adaptive => book::LONGEST_LINE,
    }
}

impl Opponent for Computer {
    fn moves(&self, position: &Position) -> Moves {
        let (situation, slider) = (Situation::of(position), bluff_of(*self));
        let bent = |usual| bend(usual, &situation, self.level, slider);
        let moves = match self.level {
            _ if situation.must_challenge() => vec![(Move::Challenge, 1.0)],
            Level::Easy if position.rules.is_duel() => duel_levels::easy::moves(&situation, slider),
            Level::Normal if position.rules.is_duel() => duel_levels::normal::moves(&situation, slider),
            Level::Easy => bent(easy::moves(&situation)),
            Level::Normal => bent(normal::moves(&situation)),
            Level::Hard | Level::Adaptive => {
                bent(Solved::at(position).map_or_else(|| hard::moves(&situation), |solved| solved.moves()))
            }
        };
        tidied(moves, |chosen| situation.terms.place(chosen))
    }
}
