//! Easy, Normal and Hard, as a record names them.

use engine::player::{Computer, Level};

use super::opponent::{Moves, Opponent};
use super::situation::Situation;
use super::slider::{bend, bluff_of, default_bluff};
use super::solved::Solved;
use super::{duel_levels, easy, habits, hard, normal};
use crate::book;
use crate::mix::tidied;
use crate::rules::{Move, Position};

/// The coach's yardstick, and its model of a person.
pub const SOUND: Computer = Computer { level: Level::Hard, bluff: None, character: None };

/// Whether it plays the solved tables as they are. An adaptive computer that knows nobody does, and so
/// does each of Hard's characters.
pub fn is_sound(computer: Computer) -> bool {
    matches!(computer.level, Level::Hard | Level::Adaptive)
        && bluff_of(computer) == default_bluff(Level::Hard)
}

/// How many of the latest bids a level's moves depend on in Dice Duel, without a habit.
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
        let character = self.in_character();
        let bent = |usual| bend(usual, &situation, self.level, slider);
        let in_character = |usual| match character {
            Some(character) => bent(habits::moves(character, usual, &situation)),
            None => bent(usual),
        };
        // These take the slider themselves, but a habit has to come before it.
        let in_duel = |level: fn(&Situation, u8) -> Moves| match character {
            Some(_) => in_character(level(&situation, default_bluff(self.level))),
            None => level(&situation, slider),
        };
        let moves = match self.level {
            _ if situation.must_challenge() => vec![(Move::Challenge, 1.0)],
            Level::Easy if position.rules.is_duel() => in_duel(duel_levels::easy::moves),
            Level::Normal if position.rules.is_duel() => in_duel(duel_levels::normal::moves),
            Level::Easy => in_character(easy::moves(&situation)),
            Level::Normal => in_character(normal::moves(&situation)),
            Level::Hard | Level::Adaptive => match Solved::of_two(position) {
                Some(solved) => bent(solved.moves()),
                None => in_character(hard::moves(&situation, &[])),
            },
        };
        tidied(moves, |chosen| situation.terms.place(chosen))
    }
}
