//! The game and the sound opponent that the coach assumes. Tests put a smaller game here.

use crate::games::duel::hands::{self, SortedHand};
use crate::games::duel::{Bid, Move, hard};

pub trait Model {
    /// How many bids the game has.
    const BIDS: usize;

    /// At most 256.
    fn hands(&self) -> &[SortedHand];

    /// The sound strategy after `bids`: shows `visit` each move of each of `hands`, with the
    /// hand's weight times the move's chance.
    fn each_move(&self, bids: &[Bid], hands: &[(u8, f32)], visit: impl FnMut(Move, u8, f32));
}

/// Five dice each, against Hard.
pub struct Solved;

impl Model for Solved {
    const BIDS: usize = Bid::COUNT;

    fn hands(&self) -> &[SortedHand] {
        hands::all()
    }

    fn each_move(&self, bids: &[Bid], hands: &[(u8, f32)], mut visit: impl FnMut(Move, u8, f32)) {
        let decision = hard::decision(bids);
        for &(hand, weight) in hands {
            for &(chosen, chance) in decision.moves(hand.into()) {
                visit(chosen, hand, weight * chance);
            }
        }
    }
}
