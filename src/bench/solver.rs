//! What Hard costs in play, and how long small games take to solve.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::games::duel::solver::{BestResponse, Line, Variant, solve};
use crate::games::duel::{Bid, hard};

pub fn run() {
    show("slowest move", slowest_move());
    show("exact best response", time(|| BestResponse::against(hard::strategy(), &Variant::duel())));
    for dice in [[1, 1], [2, 1], [1, 2]] {
        for (wild_sixes, note) in [(false, ""), (true, ", wild sixes")] {
            let taken = time(|| solve(Variant::new(dice, wild_sixes), 0.001, |_| ()));
            show(&format!("solve {dice:?} to 0.001{note}"), taken);
        }
    }
}

/// A line that is new to the rule of thumb is the slowest kind. Each counts with its quickest time
/// on five fresh copies of the strategy, which leaves out the machine's other work.
fn slowest_move() -> Duration {
    let copies = [(); 5].map(|()| hard::unopened());
    let bids: Vec<_> = Bid::above(None).collect();
    let quickest = |line| copies.iter().map(|copy| time(|| copy.at(line).moves(100))).min();
    bids.windows(3).chain(bids.windows(1)).map(Line::of).filter_map(quickest).max().unwrap_or_default()
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn show(title: &str, taken: Duration) {
    println!("{title:<40}{:>10.3} ms", taken.as_secs_f64() * 1e3);
}
