//! The solved strategy, as shipped. `docs/solver.md` says how it is made and what it guarantees.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use super::solver::Decision;
use super::solver::{Line, Strategy, asset};
use super::{Bid, Move};

/// Two lines that are longer than this, and end in the same so many bids, get the same answer.
pub const RECALL: Option<usize> = Some(asset::LONGEST_LINE);

static ASSET: &[u8] = include_bytes!("../../../../assets/strategy/hard.bin");
static SHELVES: &[(u64, usize)] = &include!(concat!(env!("OUT_DIR"), "/shelves.rs"));

pub fn strategy() -> &'static Strategy {
    static STRATEGY: LazyLock<Strategy> = LazyLock::new(unopened);
    &STRATEGY
}

/// A copy in which no table is unpacked yet.
pub fn unopened() -> Strategy {
    asset::decode_on_demand(ASSET, SHELVES)
}

/// What every hand does after `bids`, looked up once.
pub fn decision(bids: &[Bid]) -> Decision<'static> {
    strategy().at(Line::of(bids))
}

/// Each move that the hand at `hand` (see [`super::hands::all`]) may make after `bids`, with its chance.
pub fn moves(bids: &[Bid], hand: usize) -> impl Iterator<Item = (Move, f32)> + use<> {
    decision(bids).moves(hand).iter().copied()
}
