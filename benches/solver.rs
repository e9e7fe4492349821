//! What Hard costs in play, and how long small games take to solve.

use std::hint::black_box;
use std::iter::successors;
use std::time::{Duration, Instant};

use engine::dice::Face;
use liars::book::{self, Matchup, Volume};
use liars::solver::{Line, Variant, solve};

fn main() {
    for volume in Volume::ALL {
        show(&format!("slowest first move, {volume:?}"), slowest_first_move(volume));
    }
    show("exact best response", time(|| book::solution(Matchup::DUEL).map(|solution| solution.bound())));
    for dice in [[1, 1], [2, 1], [1, 2]] {
        for (wild, note) in [(None, ""), (Face::new(6), ", wild sixes")] {
            let taken = time(|| solve(Variant::new(dice, wild), 0.001, |_| ()));
            show(&format!("solve {dice:?} to 0.001{note}"), taken);
        }
    }
}

/// Over every opening and the lowest raises after it, each with nothing unpacked. Each counts with
/// its quickest time of three, which leaves out the machine's other work.
fn slowest_first_move(volume: Volume) -> Duration {
    let slowest = |matchup: Matchup| {
        let quickest = |line| {
            let first_move = |_| {
                book::forget_unpacked();
                time(|| book::solution(matchup).map(|solution| solution.strategy.at(line).moves(0).len()))
            };
            (0..3).map(first_move).min()
        };
        let variant = &matchup.variant();
        let raised = |line: &Line| {
            variant.raises(*line).lowest().filter(|&bid| Some(bid) != variant.exact).map(|bid| line.then(bid))
        };
        let openings = variant.raises(Line::default()).map(|bid| Line::default().then(bid));
        let lines = openings.flat_map(|opening| successors(Some(opening), raised).take(3));
        lines.chain([Line::default()]).filter_map(quickest).max()
    };
    volume.matchups().into_iter().filter_map(slowest).max().unwrap_or_default()
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn show(title: &str, taken: Duration) {
    println!("{title:<40}{:>10.3} ms", taken.as_secs_f64() * 1e3);
}
