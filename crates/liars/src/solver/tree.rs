//! The lines of bids that the solver has taken up, each with full memory.

use std::cell::Cell;

use rayon::prelude::*;

use super::lanes::{Lanes, vectorised};
use super::{Line, Rung};

thread_local!(static IS_ALONE: Cell<bool> = const { Cell::new(false) });

/// For a solve in the midst of other work. A thread that waits for others takes up their jobs meanwhile, which
/// may be whole matches.
pub fn on_one_thread<T>(solve: impl FnOnce() -> T) -> T {
    let before = IS_ALONE.replace(true);
    let solved = solve();
    IS_ALONE.set(before);
    solved
}

/// What every hand has learnt about one move.
#[derive(Clone)]
pub struct Tally<const N: usize> {
    /// Never negative. The current strategy plays each move in proportion to it.
    pub regret: Lanes<N>,
    /// The average strategy plays each move in proportion to this.
    pub played: Lanes<N>,
}

impl<const N: usize> Tally<N> {
    pub const NEW: Self = Self { regret: Lanes::ZERO, played: Lanes::ZERO };
}

pub struct Raise<const N: usize> {
    pub bid: Rung,
    pub tally: Tally<N>,
    pub next: Node<N>,
}

/// A turn. At a leaf the only move is to challenge, and nothing is stored.
#[derive(Default)]
pub struct Node<const N: usize>(pub Option<Box<Fork<N>>>);

pub struct Fork<const N: usize> {
    /// Before the first bid, this stands for giving up.
    pub challenge: Tally<N>,
    /// Lowest first.
    pub raises: Vec<Raise<N>>,
    /// Scratch for the grower: the move that a counter-strategy picks with each hand.
    pub best: Lanes<N>,
}

impl<const N: usize> Node<N> {
    pub fn raises(&self) -> &[Raise<N>] {
        self.0.as_ref().map_or(&[], |fork| &fork.raises)
    }

    pub fn fork(&mut self) -> &mut Fork<N> {
        let new = || Box::new(Fork { challenge: Tally::NEW, raises: Vec::new(), best: Lanes::ZERO });
        self.0.get_or_insert_with(new)
    }

    pub fn insert(&mut self, bid: Rung, next: Self) {
        let raises = &mut self.fork().raises;
        raises.reserve_exact(1);
        let place = raises.partition_point(|raise| raise.bid < bid);
        raises.insert(place, Raise { bid, tally: Tally::NEW, next });
    }

    /// How many lines of bids start here.
    pub fn lines(&self) -> usize {
        1 + self.raises().iter().map(|raise| raise.next.lines()).sum::<usize>()
    }
}

/// Turns one field of a fork's tallies into chances.
pub struct Shares<const N: usize> {
    /// The chance of a challenge. A hand that has learnt nothing challenges.
    pub challenge: Lanes<N>,
    /// A raise's chance is its field times this.
    pub scale: Lanes<N>,
}

impl<const N: usize> Fork<N> {
    #[inline(always)]
    pub fn shares(&self, field: impl Fn(&Tally<N>) -> &Lanes<N>) -> Shares<N> {
        // Keeps the reciprocal finite.
        const NOTHING: f32 = 1e-30;
        let challenge = field(&self.challenge);
        let mut total = challenge.clone();
        for raise in &self.raises {
            total.add(field(&raise.tally));
        }
        let scale = Lanes::from_fn(|hand| if total[hand] > NOTHING { 1.0 / total[hand] } else { 0.0 });
        let challenge = Lanes::from_fn(|hand| {
            let share = challenge[hand] * scale[hand];
            if scale[hand] > 0.0 { share } else { 1.0 }
        });
        Shares { challenge, scale }
    }

    /// Hands the result of `visit` for each raise to `take`, in order. Near the root, the visits
    /// run on all cores.
    #[inline(always)]
    pub fn visit_raises(
        &mut self,
        line: Line,
        visit: impl Fn(&mut Raise<N>) -> Lanes<N> + Sync,
        mut take: impl FnMut(Rung, &Lanes<N>),
    ) {
        let visit = |raise: &mut Raise<N>| {
            vectorised(
                #[inline(always)]
                || visit(raise),
            )
        };
        // With one die each, a whole iteration is quicker than waking a thread.
        if N > 8 && line.bids() < 2 && !IS_ALONE.get() {
            for (values, raise) in on_all_cores(&mut self.raises, &visit).iter().zip(&self.raises) {
                take(raise.bid, values);
            }
        } else {
            for raise in &mut self.raises {
                take(raise.bid, &visit(raise));
            }
        }
    }
}

/// Through `dyn`, so that every kind of walk shares one copy of rayon's code.
fn on_all_cores<const N: usize>(
    raises: &mut [Raise<N>],
    visit: &(dyn Fn(&mut Raise<N>) -> Lanes<N> + Sync),
) -> Vec<Lanes<N>> {
    raises.par_iter_mut().map(visit).collect()
}
