//! The solved strategy.

use super::hands;
use super::odds::chance_true;
use super::{Bid, Move};

/// Each move that the hand at `hand` (see [`hands::all`]) may make after `bids`, with its chance.
pub fn moves(bids: &[Bid], hand: usize) -> impl Iterator<Item = (Move, f32)> {
    let own = hands::all()[hand].hand;
    let standing = bids.last().copied();
    let chance = move |chosen: &Move| match (chosen, standing) {
        (Move::Bid(bid), _) => chance_true(*bid, own),
        (Move::Challenge, bid) => bid.map_or(0.0, |bid| 1.0 - chance_true(bid, own)),
    };
    Move::after(standing).max_by(|a, b| chance(a).total_cmp(&chance(b))).map(|best| (best, 1.0)).into_iter()
}
