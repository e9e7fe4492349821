//! What Hard costs in play, and how long small games take to solve.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::games::duel::solver::{BestResponse, Variant, solve};
use crate::games::duel::{Bid, hard};

pub fn run() {
    show("unpack Hard's strategy", time(hard::preload));
    // Each of these lines is new to the rule of thumb, which makes it the slowest kind of move.
    let bids: Vec<_> = Bid::above(None).collect();
    let lines = bids.windows(3).chain(bids.windows(1));
    show("slowest move", lines.map(|line| time(|| hard::moves(line, 100).count())).max().unwrap_or_default());
    show("exact best response", time(|| BestResponse::against(hard::strategy(), &Variant::duel())));
    for dice in [[1, 1], [2, 1], [1, 2]] {
        for (wild_sixes, note) in [(false, ""), (true, ", wild sixes")] {
            let taken = time(|| solve(Variant::new(dice, wild_sixes), 0.001, |_| ()));
            show(&format!("solve {dice:?} to 0.001{note}"), taken);
        }
    }
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn show(title: &str, taken: Duration) {
    println!("{title:<40}{:>10.3} ms", taken.as_secs_f64() * 1e3);
}
