//! The recipe for one seat of one matchup. It has no randomness, so every run makes the same bytes.

use super::matchup::fallback;
use super::{Matchup, packing};
use crate::solver::{Brief, Strategy, usual_floor};

/// The length of the run that makes the shipped asset.
pub const STAGES: u32 = 32;
const ITERATIONS_PER_STAGE: u32 = 30;

/// At first, a bid is taken up if it gains this share of all rounds.
const FIRST_GAIN: f32 = 1e-3;
/// How that share shrinks with each stage.
const SHRINKING: f32 = 0.84;
/// One of Hard's bids is cut if it is made in fewer rounds than this times the least gain.
const PRUNING: f32 = 10.0;
const TREMBLE: f32 = 0.001;

/// The page of the asset for `seat`.
pub fn train(matchup: Matchup, seat: usize, stages: u32) -> Option<Vec<u8>> {
    // Small games are cheap in time and bytes.
    let is_small = matchup.terms().dice <= 4;
    let (stages, last_gain) = if is_small { (2 * stages, 4e-6) } else { (stages, 2e-5) };
    // Among many hands, errors of rounding cancel out.
    let parts = match (is_small, matchup.dice[seat]) {
        (true, _) | (_, ..=2) => 128,
        (_, 3) => 64,
        _ => 32,
    };

    let variant = matchup.variant();
    let brief = Brief { seat, floor: usual_floor(&variant, seat), is_sensible: true, tremble: TREMBLE };
    let (mut solver, mut least_gain) = (brief.solver(&variant), FIRST_GAIN);
    for _ in 0..stages {
        solver.prune(least_gain * PRUNING);
        solver.grow(least_gain);
        (0..ITERATIONS_PER_STAGE).for_each(|_| solver.iterate());
        least_gain = (least_gain * SHRINKING).max(last_gain);
    }
    let fallback = fallback(&brief.view(&variant));
    let mut strategy = Strategy { passes: brief.passes(), ..Strategy::new(Some(fallback)) };
    solver.export(&mut strategy, Some(parts));
    packing::pack(&strategy, &variant, seat, parts)
}
