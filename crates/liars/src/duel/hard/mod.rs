//! The solved strategy, as shipped. `docs/solver.md` says how it is made and what it guarantees.

#[cfg(test)]
mod tests;

use std::sync::{Arc, Mutex};

use engine::host::lock;

use super::solver::{Line, Strategy, asset};
use super::{Bid, Move};

/// Two lines that are longer than this, and end in the same so many bids, get the same answer.
pub const RECALL: Option<usize> = Some(asset::LONGEST_LINE);

static ASSET: &[u8] = include_bytes!("../../../../../assets/strategy/hard.bin");
static SHELVES: &[(u64, usize)] = &include!(concat!(env!("OUT_DIR"), "/shelves.rs"));

static SHIPPED: Mutex<Option<Arc<Strategy>>> = Mutex::new(None);

/// A search keeps it for all its lookups.
pub fn strategy() -> Arc<Strategy> {
    lock(&SHIPPED).get_or_insert_with(|| unopened().into()).clone()
}

/// Frees what play has unpacked. It is unpacked again when it is needed.
pub fn forget_unpacked() {
    *lock(&SHIPPED) = None;
}

/// A copy in which no table is unpacked yet.
pub fn unopened() -> Strategy {
    asset::decode_on_demand(ASSET, SHELVES)
}

/// Each move that the hand at `hand` (see [`super::hands::all`]) may make after `bids`, with its chance.
pub fn moves(bids: &[Bid], hand: usize) -> impl Iterator<Item = (Move, f32)> + use<> {
    Vec::from(strategy().at(Line::of(bids)).moves(hand)).into_iter()
}
