//! The game and the opponent that the search assumes. Tests put a smaller game here.

use std::ops::Deref;
use std::sync::Arc;

use crate::book::{self, Matchup, Solution};
use crate::solver::{Choice, Line, Variant};

/// No bid is taken to be rarer than this times how tempting it is. Strayed hands make up what the
/// sound strategy leaves short, so that a bid it never makes still says something about the dice.
pub const STRAYING: f32 = 0.02;

pub trait Model {
    /// How rare a bid must be before some of it is put down to a player who has strayed.
    const STRAYING: f32 = STRAYING;

    /// One hand's moves, with their chances.
    type Row<'a>: Deref<Target = [Choice]>
    where
        Self: 'a;

    fn variant(&self) -> &Variant;

    /// The moves of each hand after `line`.
    fn after<'a>(&'a self, line: Line) -> impl Fn(usize) -> Self::Row<'a>;

    /// Likewise, as if the standing bid had opened the round.
    fn afresh<'a>(&'a self, line: Line) -> impl Fn(usize) -> Self::Row<'a> {
        self.after(as_opening(line))
    }
}

fn as_opening(line: Line) -> Line {
    line.standing().map_or(line, |bid| Line::default().then(bid))
}

/// The solved strategy of a matchup, and of the one in which the other player opens.
pub struct Sound([Arc<Solution>; 2]);

impl Sound {
    /// The book has `matchup`.
    pub fn of(matchup @ Matchup { dice: [opener, second], .. }: Matchup) -> Self {
        let both = [matchup, Matchup { dice: [second, opener], ..matchup }];
        Self(both.map(|matchup| book::solution(matchup).expect("the book has both orders of a matchup")))
    }

    pub fn variant(&self) -> &Variant {
        &self.0[0].variant
    }

    fn rows<'a>(solution: &'a Solution, line: Line) -> impl Fn(usize) -> &'a [Choice] {
        let decision = solution.strategy.at(line);
        #[inline(always)]
        move |hand| decision.moves(hand)
    }
}

impl Model for Sound {
    type Row<'a> = &'a [Choice];

    fn variant(&self) -> &Variant {
        self.variant()
    }

    fn after<'a>(&'a self, line: Line) -> impl Fn(usize) -> &'a [Choice] {
        Self::rows(&self.0[0], line)
    }

    fn afresh<'a>(&'a self, line: Line) -> impl Fn(usize) -> &'a [Choice] {
        Self::rows(&self.0[1 - line.mover()], as_opening(line))
    }
}
