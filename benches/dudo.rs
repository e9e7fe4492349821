//! How long Dudo's computer players take for a move at eight seats, on one thread.

use std::hint::black_box;
use std::time::{Duration, Instant};

use engine::player::Level;
use engine::random::{Stream, stream};
use engine::seat::Seat;
use liars::arena::play;
use liars::players::adaptive::{Dossier, Memory};
use liars::players::{Entrant, steps};
use liars::rules::{Preset, Round, View};

const MATCHES: u64 = 20;

/// A match as it stood before each move.
fn turns(whole: &View) -> Vec<View> {
    let (mut view, mut turns) = (View::at_start(whole.rules, whole.dice.clone()), Vec::new());
    for round in &whole.rounds {
        let so_far = |bids| Round { bids: round.bids[..bids].to_vec(), ending: None, ..round.clone() };
        let before = |bids| View { rounds: view.rounds.push_back(so_far(bids)), ..view.clone() };
        turns.extend((0..=round.bids.len()).map(before));
        view.rounds.push_back_mut(round.clone());
    }
    turns
}

/// The worst move includes the loading of whatever the level needs, and Adaptive's learning of each round.
fn main() {
    let (table, random) = ([Entrant::from(Level::Normal); 8], &mut stream(Stream::Computer, Some(1)));
    let matches =
        (0..MATCHES).flat_map(|number| Preset::ALL.iter().map(move |it| play(it.rules, &table, 1, number).0));
    let matches: Vec<Vec<View>> = matches.map(|view| turns(&view)).collect();
    let title = format!("ms, over {} moves of Dudo", matches.iter().map(Vec::len).sum::<usize>());
    println!("{title:<32}{:>9}{:>9}{:>9}", "mean", "99%", "worst");
    for level in Level::ALL.into_iter().chain([Level::Adaptive]) {
        let mut times = Vec::new();
        for turns in &matches {
            let mut dossier = Dossier::new(Seat::ALL.map(|_| Some(Memory::default())));
            for view in turns {
                let start = Instant::now();
                black_box(steps(level.into(), Some(&mut dossier), view, random));
                times.push(start.elapsed());
            }
        }
        times.sort();
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let [mean, high, worst] =
            [mean, times[times.len() * 99 / 100], times[times.len() - 1]].map(|it| it.as_secs_f64() * 1e3);
        println!("{:<32}{mean:>9.3}{high:>9.3}{worst:>9.3}", level.title());
    }
}
