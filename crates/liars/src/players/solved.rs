//! A position that the book of solved strategies covers, in the solver's terms.

use std::sync::Arc;

use super::opponent::Moves;
use crate::book::{self, Impromptu, Matchup, Solution};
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
        Matchup::of(position.rules, two_cups(position)?)
    }

    fn within(matchup: Matchup, position: &Position) -> Option<Self> {
        let solution = book::solution(matchup)?;
        let (line, hand) = turn_in(&solution.variant, position)?;
        Some(Self { matchup, line, hand, solution })
    }

    pub fn variant(&self) -> &Variant {
        &self.solution.variant
    }

    pub fn named(&self, action: Action) -> Move {
        self.variant().named(action)
    }

    pub fn moves(&self) -> Moves {
        moves_in(&self.solution, self.line, self.hand)
    }
}

/// Hard's with two players left: from the book, or else solved on the spot.
pub fn moves_of_two(position: &Position) -> Option<Moves> {
    if let Some(solved) = Solved::at(position) {
        return Some(solved.moves());
    }
    let solution = Impromptu::of(position.rules, two_cups(position)?).solution(position.bids.len() % 2);
    let (line, hand) = turn_in(&solution.variant, position)?;
    let moves = moves_in(&solution, line, hand);
    // The solver gives up with a hand that leaves no opening possible.
    (line.standing().is_some() || moves.iter().all(|it| it.0.bid().is_some())).then_some(moves)
}

/// The opener's dice and the other player's.
fn two_cups(position: &Position) -> Option<[u8; 2]> {
    (position.still_in() == 2 && !position.palifico)
        .then(|| [0, 1].map(|turn| position.dice[position.mover(turn)]))
}

/// The line of bids, and the mover's hand.
fn turn_in(variant: &Variant, position: &Position) -> Option<(Line, usize)> {
    let line = position.bids.iter().try_fold(Line::default(), |line, &bid| {
        Some(line.then(variant.raises(line).find(|&rung| variant.ladder.get(rung) == Some(&bid))?))
    })?;
    Some((line, variant.hand_of(line.mover(), &position.hand)?))
}

fn moves_in(Solution { variant, strategy }: &Solution, line: Line, hand: usize) -> Moves {
    strategy
        .at(line)
        .moves(hand)
        .iter()
        .map(|&(action, chance)| (variant.named(action), chance.into()))
        .collect()
}
