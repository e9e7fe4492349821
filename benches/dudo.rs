//! How long Dudo's computer players take for a move, on one thread.

use std::hint::black_box;
use std::time::{Duration, Instant};

use engine::player::Level;
use engine::random::{Stream, stream};
use engine::seat::Seat;
use liars::arena::play;
use liars::book;
use liars::players::adaptive::{Dossier, Memory};
use liars::players::{Entrant, steps};
use liars::rules::{Hands, Ones, Preset, Round, Rules, View};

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

fn main() {
    measure("at eight seats", 8, &Vec::from_iter(Preset::ALL.iter().map(|preset| preset.rules)));
    // The book has none of these rounds.
    let unsolved = Ones::ALL.map(|ones| Rules { ones, hands: Hands::Leopard, ..Rules::DUDO });
    measure("for two under house rules", 2, &unsolved);
}

/// The worst move includes the loading or solving of whatever the level needs, and Adaptive's learning of each round.
fn measure(title: &str, seats: usize, rules: &[Rules]) {
    let (table, random) =
        (&vec![Entrant::from(Level::Normal); seats], &mut stream(Stream::Computer, Some(1)));
    let matches = rules.iter().flat_map(|&it| (0..MATCHES).map(move |number| play(it, table, 1, number).0));
    let matches: Vec<Vec<View>> = matches.map(|view| turns(&view)).collect();
    let title = format!("ms, over {} moves {title}", matches.iter().map(Vec::len).sum::<usize>());
    println!("{title:<48}{:>9}{:>9}{:>9}", "mean", "99%", "worst");
    for level in Level::ALL.into_iter().chain([Level::Adaptive]) {
        let mut times = Vec::new();
        book::forget_unpacked();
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
        println!("{:<48}{mean:>9.3}{high:>9.3}{worst:>9.3}", level.title());
    }
}
