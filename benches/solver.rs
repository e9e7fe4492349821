//! What Hard costs in play, and how long small games take to solve.

use std::hint::black_box;
use std::time::{Duration, Instant};

use engine::dice::Face;
use engine::seat::Seat;
use liars::dudo::heads_up::{self, Matchup};
use liars::dudo::{self, Cup, Exact, Options, Position};
use liars::duel::solver::variant;
use liars::duel::{Bid, hard};
use liars::solver::{BestResponse, Line, Variant, solve};

fn main() {
    show("slowest move", slowest_move());
    show("exact best response", time(|| BestResponse::against(&hard::strategy(), &variant())));
    show("slowest first move, Dudo for two", slowest_first_move());
    for dice in [[1, 1], [2, 1], [1, 2]] {
        for (wild, note) in [(None, ""), (Face::new(6), ", wild sixes")] {
            let taken = time(|| solve(Variant::new(dice, wild), 0.001, |_| ()));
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

/// The first move in a seat unpacks its tables. Each counts with its quickest time of three.
fn slowest_first_move() -> Duration {
    let quickest = |(Matchup { ones, dice }, seat): (Matchup, usize)| {
        let position = Position {
            options: Options { ones, exact: Exact::Off, ..Options::default() },
            dice: dice.into_iter().collect(),
            opener: Seat::FIRST,
            palifico: false,
            hand: Cup::of(&"23456"[..dice[seat].into()]),
            bids: vec![dudo::Bid { quantity: 1, face: Face::ALL[5] }; seat],
        };
        let copies = [(); 3].map(|()| heads_up::unopened());
        copies.iter().flatten().map(|copy| time(|| copy.moves(&position))).min()
    };
    Matchup::seats().filter_map(quickest).max().unwrap_or_default()
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn show(title: &str, taken: Duration) {
    println!("{title:<40}{:>10.3} ms", taken.as_secs_f64() * 1e3);
}
