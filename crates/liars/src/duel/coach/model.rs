//! The game and the sound opponent that the coach assumes. Tests put a smaller game here.

use std::ops::Deref;
use std::sync::Arc;

use super::range::STRAYING;
use crate::duel::hands::{self, SortedHand};
use crate::duel::solver::{Line, Strategy};
use crate::duel::{Bid, Move, hard};

pub trait Model {
    /// How many bids the game has.
    const BIDS: usize;
    /// How rare a bid must be before some of it is put down to a player who has strayed.
    const STRAYING: f32 = STRAYING;

    /// One hand's moves, with their chances.
    type Row<'a>: Deref<Target = [(Move, f32)]>
    where
        Self: 'a;

    /// At most 256.
    fn hands(&self) -> &[SortedHand];

    /// The sound strategy after `bids`: the moves of each hand, with their chances.
    fn after<'a>(&'a self, bids: &[Bid]) -> impl Fn(usize) -> Self::Row<'a>;
}

/// Five dice each, against Hard.
pub struct Solved(Arc<Strategy>);

impl Solved {
    pub fn new() -> Self {
        Self(hard::strategy())
    }
}

impl Model for Solved {
    const BIDS: usize = Bid::COUNT;

    type Row<'a> = &'a [(Move, f32)];

    fn hands(&self) -> &[SortedHand] {
        hands::all()
    }

    fn after<'a>(&'a self, bids: &[Bid]) -> impl Fn(usize) -> &'a [(Move, f32)] {
        let decision = self.0.at(Line::of(bids));
        #[inline(always)]
        move |hand| decision.moves(hand)
    }
}
