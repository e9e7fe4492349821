//! All that is known of one person, and how it changes the solved strategy.

use engine::player::{Computer, Level};
use engine::seat::Seat;

use super::quirks::Quirks;
use super::revealed::Revealed;
use super::search::Search;
use super::style::Style;
use crate::mix::{blend, tidied};
use crate::players::opponent::{Moves, Opponent};
use crate::players::situation::Situation;
use crate::players::slider::{bend, bluff_of};
use crate::players::solved::Solved;
use crate::rules::{Position, View};

/// A gain up to the first of these is left alone, and one from the second is taken as far as the
/// model is trusted. In chances of taking the round.
const GAINS: [f32; 2] = [0.02, 0.08];
/// Below this, the search is spared.
const LEAST_TRUST: f32 = 0.02;

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    style: Style,
    pub(super) quirks: Quirks,
    rounds: u32,
}

/// Of a stranger, against whom the opponent plays as Hard does.
impl Default for Memory {
    fn default() -> Self {
        Self { style: Style::of_stranger(), quirks: Quirks::default(), rounds: 0 }
    }
}

impl Memory {
    /// Takes in the steps of `seat` that were the person's own, in the rounds that ended in a showdown.
    /// Later rounds weigh more.
    pub fn learn(&mut self, view: &View, seat: Seat, is_own: impl Fn(usize) -> bool) {
        for (roll, round) in view.rolled_rounds() {
            self.learn_round(
                Revealed::all(round, seat).filter(|it| is_own(roll + it.position.bids.len() + 1)),
            );
        }
    }

    /// How many rounds it has learned from.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// What the opponent plays against this person at `turn`.
    pub(super) fn moves(&self, turn: &Solved) -> Moves {
        let (sound, trust) = (turn.moves(), self.style.trust());
        if trust < LEAST_TRUST {
            return sound;
        }
        let Some((best, gain)) = Search::new(&self.style, turn).improvement() else { return sound };
        let worth = ((gain - GAINS[0]) / (GAINS[1] - GAINS[0])).clamp(0.0, 1.0);
        tidied(blend(sound, vec![(best, 1.0)], (trust * worth).into()), |chosen| {
            turn.variant().ladder.iter().position(|&bid| Some(bid) == chosen.bid()).unwrap_or(usize::MAX)
        })
    }

    pub(super) fn learn_round(&mut self, decisions: impl Iterator<Item = Revealed>) {
        let mut decisions = decisions.peekable();
        if decisions.peek().is_none() {
            return;
        }
        self.style.fade();
        for decision in decisions {
            self.style.learn(&decision);
            self.quirks.count(&decision, self.rounds);
        }
        self.rounds = self.rounds.saturating_add(1);
    }
}

/// Where no solved strategy covers the position, it plays as Hard.
pub struct Adaptive<'a> {
    pub memory: &'a Memory,
    pub bluff: Option<u8>,
}

impl Opponent for Adaptive<'_> {
    fn moves(&self, position: &Position) -> Moves {
        let computer = Computer { level: Level::Adaptive, bluff: self.bluff, character: None };
        let Some(turn) = Solved::in_simple_round(position) else { return computer.moves(position) };
        let situation = Situation::of(position);
        let moves = bend(self.memory.moves(&turn), &situation, computer.level, bluff_of(computer));
        tidied(moves, |chosen| situation.terms.place(chosen))
    }
}
