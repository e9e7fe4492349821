//! How long the coach takes. A review uses every core; `RAYON_NUM_THREADS=1` holds it to one.

use std::hint::black_box;
use std::time::Instant;

use crate::engine::player::Level;
use crate::engine::random::{Stream, stream};
use crate::games::duel::View;
use crate::games::duel::coach::{Analysis, Progress, Puzzle, review};
use crate::games::duel::opponents::arena::{self, Contender};

const RUNS: u64 = 100;

pub fn run() {
    let matches = |contender: Contender| -> Vec<View> {
        (0..RUNS).map(|number| arena::play([contender, Level::Hard.into()], 1, number).0).collect()
    };
    println!("{:<36}{:>9}{:>9}{:>9}", "ms", "median", "95%", "worst");
    let normal = matches(Level::Normal.into());
    once("first review", || review(&normal[0]));
    once("first progress", || Progress::new(None));
    each("review, Normal against Hard", &normal, review);
    each("review, Hard against Hard", &matches(Level::Hard.into()), review);
    each("review, random bids against Hard", &matches(Contender::Random), review);
    let turns: Vec<_> = normal.iter().flat_map(|view| review(view).decisions).take(500).collect();
    each("help for one turn", &turns, |turn| Analysis::new(turn.analysis.hand, &turn.analysis.bids));
    let seeds: Vec<_> = (0..RUNS).map(Some).collect();
    each("drill, call or raise", &seeds, |&seed| Puzzle::call_or_raise(&mut stream(Stream::Computer, seed)));
    each("drill, find the bluff", &seeds, |&seed| {
        Puzzle::find_the_bluff(&mut stream(Stream::Computer, seed))
    });
}

fn once<T>(title: &str, work: impl FnOnce() -> T) {
    println!("{title:<36}{:>9.2}", milliseconds(work));
}

/// Each input counts with the quickest of three runs, which leaves out most of the machine's other work.
fn each<I, T>(title: &str, inputs: &[I], work: impl Fn(&I) -> T) {
    let mut times = vec![f64::INFINITY; inputs.len()];
    for _ in 0..3 {
        for (time, input) in times.iter_mut().zip(inputs) {
            *time = time.min(milliseconds(|| work(input)));
        }
    }
    times.sort_by(f64::total_cmp);
    let [median, high, worst] = [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("{title:<36}{median:>9.2}{high:>9.2}{worst:>9.2}");
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}
