//! What Hard costs in play, and how long small games take to solve.

use std::hint::black_box;
use std::iter::successors;
use std::time::{Duration, Instant};

use engine::dice::Face;
use liars::book::{self, Impromptu, Matchup, Volume};
use liars::rules::{Exact, Hands, Ones, Rules};
use liars::solver::{Line, Variant, solve};

fn main() {
    for volume in Volume::ALL {
        show(&format!("slowest first move, {volume:?}"), slowest_first_move(volume));
    }
    let solves = impromptu_solves();
    show("house rules for two, median solve", solves[solves.len() / 2]);
    show("house rules for two, slowest solve", solves[solves.len() - 1]);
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

/// The first move of a round that the book lacks, by its quickest time of three. The slowest comes last.
fn impromptu_solves() -> Vec<Duration> {
    let mut times = Vec::new();
    for (ones, hands) in Ones::ALL.into_iter().flat_map(|ones| Hands::ALL.map(|hands| (ones, hands))) {
        for (exact, dice) in [(Exact::Off, [5, 5]), (Exact::OthersLose, [5, 2]), (Exact::Off, [3, 3])] {
            let round = Impromptu::of(Rules { ones, hands, exact, ..Rules::DUDO }, dice);
            let solve = |seat| {
                book::forget_unpacked();
                time(|| round.solution(seat))
            };
            times.extend((0..2).filter_map(|seat| [seat; 3].map(solve).into_iter().min()));
        }
    }
    times.sort();
    times
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn show(title: &str, taken: Duration) {
    println!("{title:<40}{:>10.3} ms", taken.as_secs_f64() * 1e3);
}
