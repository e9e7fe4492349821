//! How long the coach takes. A review uses every core; `RAYON_NUM_THREADS=1` holds it to one.

use std::cell::Cell;
use std::hint::black_box;
use std::time::Instant;

use engine::credits::Credits;
use engine::pair::Pair;
use engine::player::{Computer, Level, Player};
use engine::random::{Stream, stream};
use engine::session::Session;
use liars::duel::coach::{Analysis, Habits, Kind, Puzzle, review, review_against};
use liars::duel::opponents::arena::{self, Contender};
use liars::duel::{Duel, View};

const RUNS: u64 = 40;

fn main() {
    let matches = |contender: Contender| -> Vec<View> {
        (0..RUNS).map(|number| arena::play([contender, Level::Hard.into()], 1, number).0).collect()
    };
    println!("{:<36}{:>9}{:>9}{:>9}", "ms", "median", "95%", "worst");
    let normal = matches(Level::Normal.into());
    once("first review", || review(&normal[0]));
    once("first progress", Habits::sound);
    each("review, Normal against Hard", &normal, review);
    each("review, Hard against Hard", &matches(Level::Hard.into()), review);
    each("review, random bids against Hard", &matches(Contender::Random), review);
    let turns: Vec<_> = normal.iter().flat_map(|view| review(view).decisions).take(500).collect();
    each("help for one turn", &turns, |turn| Analysis::new(turn.analysis.hand, &turn.analysis.bids));
    let players = vec![Player::person("North"), Player::person("South")];
    let credits = Credits::of::<Duel>(Session::<Duel>::new(Default::default(), players, None).record());
    for level in Level::ALL {
        let (computer, title) = (Computer { level, bluff: None }, level.title());
        let views: Vec<_> =
            (0..RUNS).map(|it| arena::play([Level::Normal.into(), level.into()], 1, 2 * it).0).collect();
        each(&format!("review, also against {title}"), &views, |it| {
            review_against(it, Pair([None, Some(computer)]), &credits)
        });
    }
    // A slider that was not met before has none of its moves worked out.
    let sliders = Cell::new(0);
    for level in Level::ALL {
        each(&format!("first help against {}", level.title()), &turns[..100], |turn| {
            let bluff = Some(31 + sliders.replace((sliders.get() + 1) % 10));
            Analysis::facing(Computer { level, bluff }, turn.analysis.hand, &turn.analysis.bids)
        });
    }
    each("a reason", &turns, |turn| turn.verdict.reason());
    let seeds: Vec<u64> = (0..RUNS / 2).collect();
    for kind in Kind::DRILLS {
        each(&format!("drill, {}", kind.title()), &seeds, |&seed| {
            Puzzle::deal(kind, (1 + seed as u8 % 5).into(), &mut stream(Stream::Computer, Some(seed)))
        });
    }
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
