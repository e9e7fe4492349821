//! A turn with two players left, in the solver's terms.

use std::sync::Arc;

use super::opponent::Moves;
use crate::book::{self, Matchup, Solution};
use crate::rules::{Move, Position};
use crate::solver::{Action, Line, Variant};

#[derive(Clone)]
pub struct Solved {
    /// Outside the book, only the mover's seat is solved in it.
    pub solution: Arc<Solution>,
    pub line: Line,
    /// Among the mover's in the variant.
    pub hand: usize,
}

impl Solved {
    /// Wherever Hard plays from the book.
    pub fn at(position: &Position) -> Option<Self> {
        Self::within(book::solution(Self::matchup(position)?)?, position)
    }

    /// From the book, or else solved on the spot.
    pub fn of_two(position: &Position) -> Option<Self> {
        let solution = book::in_play(position.rules, two_cups(position)?, position.bids.len() % 2);
        Self::within(solution, position).filter(|turn| !turn.gives_up())
    }

    /// Only in the rounds that the coach's search understands: those without exact, special hands, tamed ones
    /// or a cost that varies.
    pub fn in_simple_round(position: &Position) -> Option<(Matchup, Self)> {
        let matchup = Self::matchup(position).filter(|matchup| matchup.family.is_simple())?;
        Some((matchup, Self::within(book::solution(matchup)?, position)?))
    }

    pub fn matchup(position: &Position) -> Option<Matchup> {
        Matchup::of(position.rules, two_cups(position)?)
    }

    fn within(solution: Arc<Solution>, position: &Position) -> Option<Self> {
        let variant = &solution.variant;
        let line = position.bids.iter().try_fold(Line::default(), |line, &bid| {
            Some(line.then(variant.raises(line).find(|&rung| variant.ladder.get(rung) == Some(&bid))?))
        })?;
        Some(Self { line, hand: variant.hand_of(line.mover(), &position.hand)?, solution })
    }

    /// The solver does with a hand that leaves no opening possible.
    fn gives_up(&self) -> bool {
        let moves = || self.solution.strategy.at(self.line).moves(self.hand);
        self.line.standing().is_none() && moves().iter().any(|it| it.0.raise().is_none())
    }

    pub fn variant(&self) -> &Variant {
        &self.solution.variant
    }

    pub fn named(&self, action: Action) -> Move {
        self.variant().named(action)
    }

    pub fn moves(&self) -> Moves {
        let moves = self.solution.strategy.at(self.line).moves(self.hand);
        moves.iter().map(|&(action, chance)| (self.named(action), chance.into())).collect()
    }
}

/// The opener's dice and the other player's.
fn two_cups(position: &Position) -> Option<[u8; 2]> {
    (position.still_in() == 2 && !position.palifico)
        .then(|| [0, 1].map(|turn| position.dice[position.mover(turn)]))
}
