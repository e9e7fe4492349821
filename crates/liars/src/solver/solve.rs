//! Solves a variant to a chosen accuracy.

use super::state::Solver;
use super::{BestResponse, Brief, Strategy, Variant, export, usual_floor};

/// Rounding in `f32` puts a floor under the accuracy, so a run must end somewhere.
const MOST_ITERATIONS: u32 = 200_000;
/// About a gigabyte with five dice each.
const MOST_LINES: usize = 300_000;
/// A bid is taken up if it gains this part of what a counter-strategy gains in all.
const LEAST_GAIN: f32 = 0.003;
/// One of a seat's own bids is cut if it is made in fewer rounds than this times the least gain.
const PRUNING: f32 = 3.0;
/// By how many bids a floor is lowered.
const LOWERING: usize = 2;

#[derive(Clone, Copy, Debug)]
pub struct SolveReport {
    pub best_response: BestResponse,
    pub iterations: u32,
    pub lines: usize,
}

impl SolveReport {
    /// The least and the most that the opener wins under perfect play.
    pub fn opener_wins(&self) -> [f64; 2] {
        [1.0 - self.best_response.as_second, self.best_response.as_opener]
    }
}

/// Runs until a counter-strategy wins at most 0.5 + `within`, or a limit is hit. `report` gets the
/// excess so far.
pub fn solve(variant: Variant, within: f64, report: impl FnMut(f64)) -> SolveReport {
    if variant.wild.is_some() && variant.dice[0] + variant.dice[1] > 3 {
        return run_seats(&variant, within, report);
    }
    match variant.hands.iter().map(Vec::len).max() {
        Some(..=8) => run(Solver::<8>::new(variant), within, report),
        Some(..=56) => run(Solver::<56>::new(variant), within, report),
        _ => run(Solver::<256>::new(variant), within, report),
    }
}

fn run<const N: usize>(mut solver: Solver<N>, within: f64, mut report: impl FnMut(f64)) -> SolveReport {
    let mut excess = 0.5_f64;
    loop {
        let least_gain = excess.max(within) as f32 * LEAST_GAIN;
        excess = f64::from(solver.grow(least_gain).iter().sum::<f32>() / 2.0) - 0.5;
        report(excess);
        let (iterations, lines) = (solver.iterations, solver.root.lines());
        let is_spent = iterations >= MOST_ITERATIONS || lines >= MOST_LINES;
        if excess <= within || is_spent {
            let mut strategy = Strategy::new(None);
            (0..2).for_each(|seat| export::unrounded(&mut strategy, &solver, seat));
            let best_response = BestResponse::against(&strategy, &solver.variant);
            excess = best_response.mean() - 0.5;
            if excess <= within || is_spent {
                return SolveReport { best_response, iterations, lines };
            }
        }
        (0..8 + iterations / 16).for_each(|_| solver.iterate());
    }
}

/// Solves each seat apart, from a floor that is lowered whenever it is what holds the result back.
fn run_seats(variant: &Variant, within: f64, mut report: impl FnMut(f64)) -> SolveReport {
    let brief = |seat| Brief {
        seat,
        floor: usual_floor(variant, seat),
        is_sensible: false,
        tremble: 0.0,
        believers: 0.0,
    };
    let mut briefs = [0, 1].map(brief);
    let mut seats = briefs.map(|brief| brief.solver(variant));
    // What the two counter-strategies of each seat's own game win beyond an even share.
    let mut gaps = [0.5_f32; 2];
    let (mut iterations, mut since_lowered) = (0, 0);
    loop {
        let mut excess = -0.5;
        for (seat, solver) in seats.iter_mut().enumerate() {
            let least_gain = gaps[seat].max(within as f32 / 2.0) * LEAST_GAIN;
            let wins = solver.reshape(least_gain * PRUNING, least_gain);
            gaps[seat] = (wins[0] + wins[1] - 1.0) / 2.0;
            excess += f64::from(wins[1 - seat]) / 2.0;
        }
        report(excess);
        let lines = seats.iter().map(|solver| solver.lines()).sum();
        let is_spent = iterations >= MOST_ITERATIONS || lines >= MOST_LINES;
        if excess <= within || is_spent {
            let mut strategy = Strategy { passes: briefs[1].passes(variant), ..Strategy::new(None) };
            seats.iter().for_each(|solver| solver.export_unrounded(&mut strategy));
            let best_response = BestResponse::against(&strategy, variant);
            if best_response.mean() - 0.5 <= within || is_spent {
                return SolveReport { best_response, iterations, lines };
            }
        }
        // Even with the gaps closed, this much of the excess would stay.
        let lasting = excess - f64::from(gaps[0] + gaps[1]);
        if lasting > within / 2.0 && briefs.iter().any(|brief| brief.floor > 0) {
            briefs.iter_mut().for_each(|brief| brief.floor = brief.floor.saturating_sub(LOWERING));
            (seats, gaps, since_lowered) = (briefs.map(|brief| brief.solver(variant)), [0.5; 2], 0);
            continue;
        }
        let more = 12 + since_lowered / 16;
        seats.iter_mut().for_each(|solver| solver.iterate(more));
        (iterations, since_lowered) = (iterations + more, since_lowered + more);
    }
}
