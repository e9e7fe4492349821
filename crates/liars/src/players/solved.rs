//! A position that the book of solved strategies covers, in the solver's terms.

use std::sync::Arc;

use super::opponent::Moves;
use crate::book::{self, Matchup, Solution};
use crate::rules::{Move, Position};
use crate::solver::{Action, Line, Variant};

#[derive(Clone)]
pub struct Solved {
    pub matchup: Matchup,
    pub solution: Arc<Solution>,
    pub line: Line,
    /// Among the mover's in the variant.
    pub hand: usize,
}

impl Solved {
    /// Wherever Hard plays from the book.
    pub fn at(position: &Position) -> Option<Self> {
        Self::within(Self::matchup(position)?, position)
    }

    /// Only in the rounds that the searches of the coach and of Adaptive understand: those without
    /// exact, special hands, tamed ones or a cost that varies.
    pub fn in_simple_round(position: &Position) -> Option<Self> {
        Self::within(Self::matchup(position).filter(|matchup| matchup.family.is_simple())?, position)
    }

    fn matchup(position: &Position) -> Option<Matchup> {
        if position.still_in() != 2 || position.palifico {
            return None;
        }
        Matchup::of(position.rules, [0, 1].map(|turn| position.dice[position.mover(turn)]))
    }

    fn within(matchup: Matchup, position: &Position) -> Option<Self> {
        let solution = book::solution(matchup)?;
        let variant = &solution.variant;
        let line = position.bids.iter().try_fold(Line::default(), |line, &bid| {
            Some(line.then(variant.raises(line).find(|&rung| variant.ladder.get(rung) == Some(&bid))?))
        })?;
        Some(Self { matchup, line, hand: variant.hand_of(line.mover(), &position.hand)?, solution })
    }

    pub fn variant(&self) -> &Variant {
        &self.solution.variant
    }

    pub fn named(&self, action: Action) -> Move {
        self.variant().named(action)
    }

    pub fn moves(&self) -> Moves {
        let choices = self.solution.strategy.at(self.line).moves(self.hand);
        choices.iter().map(|&(action, chance)| (self.named(action), chance.into())).collect()
    }
}
