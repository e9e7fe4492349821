//! The computer players. Each is an [`Opponent`], which gets a position and nothing else.

mod counters;
mod duel_levels;
mod easy;
mod habits;
mod levels;
mod normal;
mod opponent;
mod out_of_turn;
mod scripted;
mod situation;
mod slider;
mod solved;

pub mod adaptive;
pub mod hard;

#[cfg(test)]
mod tests;

use adaptive::{Adaptive, Memory};
pub use counters::Counter;
use engine::player::{Computer, Level};
use engine::random::Random;
pub use habits::provokes;
pub use levels::{SOUND, is_sound, recall};
pub use opponent::{Moves, Opponent};
pub use out_of_turn::cuts_in;
pub use scripted::{Entrant, Scripted};
pub use slider::{bluff_in_words, bluff_of, default_bluff};
pub use solved::Solved;

use crate::rules::{Step, View};

/// What `computer` plays for a host: nothing if it is nobody's turn, or `view` lacks the mover's dice.
/// An adaptive one began the match with `memory` of the next player.
pub fn steps(computer: Computer, memory: Option<&Memory>, view: &View, random: &mut Random) -> Vec<Step> {
    let Some(position) = view.position() else { return Vec::new() };
    let chosen = if computer.level == Level::Adaptive {
        let mut memory = memory.cloned().unwrap_or_default();
        memory.learn(view, position.next_to_move(), |_| true);
        Adaptive { memory: &memory, bluff: computer.bluff }.choose(&position, random)
    } else {
        computer.choose(&position, random)
    };
    vec![chosen.into()]
}
