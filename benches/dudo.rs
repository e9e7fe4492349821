//! How long Dudo's computer players take for a move, on one thread.

use std::hint::black_box;
use std::time::Instant;

use engine::player::{Computer, Level};
use liars::arena::{play, positions};
use liars::players::{Entrant, Opponent};
use liars::rules::Preset;

const MATCHES: u64 = 20;

/// The worst move includes the loading of whatever the level needs.
fn main() {
    let table = [Entrant::from(Level::Normal); 8];
    let matches =
        (0..MATCHES).flat_map(|number| Preset::ALL.iter().map(move |it| play(it.rules, &table, 1, number).0));
    let turns: Vec<_> = matches.flat_map(|view| positions(&view)).collect();
    println!(
        "{:<32}{:>9}{:>9}{:>9}",
        format!("ms, over {} moves of Dudo", turns.len()),
        "median",
        "99%",
        "worst"
    );
    for level in Level::ALL {
        let time = |position| {
            let start = Instant::now();
            black_box(Computer { level, bluff: None, character: None }.moves(position));
            start.elapsed()
        };
        let mut times: Vec<_> = turns.iter().map(time).collect();
        times.sort();
        let [median, high, worst] =
            [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
        println!("{:<32}{median:>9.3}{high:>9.3}{worst:>9.3}", level.title());
    }
}
