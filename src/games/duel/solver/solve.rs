//! Solves a variant to a chosen accuracy.

use super::engine::Solver;
use super::{BestResponse, Variant, export};

/// Rounding in `f32` puts a floor under the accuracy, so a run must end somewhere.
const MOST_ITERATIONS: u32 = 200_000;
/// About a gigabyte with five dice each.
const MOST_LINES: usize = 300_000;
/// A bid is taken up if it gains this part of what a counter-strategy gains in all.
const LEAST_GAIN: f32 = 0.003;

#[derive(Clone, Copy, Debug)]
pub struct Solution {
    pub best_response: BestResponse,
    pub iterations: u32,
    pub lines: usize,
}

impl Solution {
    /// The least and the most that the opener wins under perfect play.
    pub fn opener_wins(&self) -> [f64; 2] {
        [1.0 - self.best_response.as_second, self.best_response.as_opener]
    }
}

/// Runs until a counter-strategy wins at most 0.5 + `within`, or a limit is hit. `report` gets the
/// excess so far.
pub fn solve(variant: Variant, within: f64, report: impl FnMut(f64)) -> Solution {
    match variant.hands.iter().map(Vec::len).max() {
        Some(..=8) => run(Solver::<8>::new(variant), within, report),
        Some(..=56) => run(Solver::<56>::new(variant), within, report),
        _ => run(Solver::<256>::new(variant), within, report),
    }
}

fn run<const N: usize>(mut solver: Solver<N>, within: f64, mut report: impl FnMut(f64)) -> Solution {
    let mut excess = 0.5_f64;
    loop {
        let least_gain = excess.max(within) as f32 * LEAST_GAIN;
        excess = f64::from(solver.grow(least_gain).iter().sum::<f32>() / 2.0) - 0.5;
        report(excess);
        let (iterations, lines) = (solver.progress.iterations, solver.root.lines());
        let is_spent = iterations >= MOST_ITERATIONS || lines >= MOST_LINES;
        if excess <= within || is_spent {
            let strategy = export::unrounded(&solver.root, &solver.variant);
            let best_response = BestResponse::against(&strategy, &solver.variant);
            excess = best_response.mean() - 0.5;
            if excess <= within || is_spent {
                return Solution { best_response, iterations, lines };
            }
        }
        (0..8 + iterations / 16).for_each(|_| solver.iterate());
    }
}
