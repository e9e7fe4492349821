//! How long the coach takes. A review uses every core; `RAYON_NUM_THREADS=1` holds it to one.

use std::cell::Cell;
use std::hint::black_box;
use std::time::Instant;

use engine::arena::Contender;
use engine::credits::Credits;
use engine::player::{Computer, Level, Player};
use engine::random::{Stream, stream};
use engine::session::Session;
use liars::analysis::Analysis;
use liars::arena;
use liars::coach::{Habits, Puzzle, PuzzleKind, Review};
use liars::players::Entrant;
use liars::rules::{Liars, Preset, Rules, View};

const RUNS: u64 = 40;

fn main() {
    let matches = |first: Entrant, second: Level, stride: u64| -> Vec<View> {
        (0..RUNS)
            .map(|number| arena::play(Rules::DUEL, &[first, second.into()], 1, stride * number).0)
            .collect()
    };
    let players = vec![Player::person("North"), Player::person("South")];
    let credits = Credits::of::<Liars>(Session::<Liars>::new(Rules::DUEL, players, None).record());
    let review = |view: &View| Review::of(view, &[], &credits, |_, _| true);
    println!("{:<36}{:>9}{:>9}{:>9}", "ms", "median", "95%", "worst");
    let normal = matches(Level::Normal.into(), Level::Hard, 1);
    once("first review", || review(&normal[0]));
    once("first progress", || Habits::sound(Rules::DUEL, 2));
    each("review, Normal against Hard", &normal, review);
    each("review, Hard against Hard", &matches(Level::Hard.into(), Level::Hard, 1), review);
    each(
        "review, random bids against Hard",
        &matches(Entrant::Usual(Contender::Random), Level::Hard, 1),
        review,
    );
    let turns: Vec<_> = normal.iter().flat_map(|view| review(view).decisions).take(500).collect();
    each("help for one turn", &turns, |turn| Analysis::new(&turn.analysis.position, &[]));
    for level in Level::ALL {
        let (computer, title) = (Computer { level, bluff: None, character: None }, level.title());
        let views = matches(Level::Normal.into(), level, 2);
        each(&format!("review, also against {title}"), &views, |it| {
            review(it).with_figures_against(&[None, Some(computer)])
        });
    }
    // A slider that was not met before has none of its moves worked out.
    let sliders = Cell::new(0);
    for level in Level::ALL {
        each(&format!("first help against {}", level.title()), &turns[..100], |turn| {
            let bluff = Some(31 + sliders.replace((sliders.get() + 1) % 10));
            Analysis::new(&turn.analysis.position, &[Some(Computer { level, bluff, character: None }); 2])
        });
    }
    each("a reason", &turns, |turn| turn.verdict().reason());
    for preset in Preset::ALL {
        let turns = arena::positions(&arena::play(preset.rules, &[Level::Normal.into(); 8], 1, 0).0);
        each(&format!("help among eight, {}", preset.name), &turns[..20], |turn| Analysis::new(turn, &[]));
    }
    let seeds: Vec<u64> = (0..RUNS / 2).collect();
    for kind in PuzzleKind::DRILLS {
        each(&format!("drill, {}", kind.title()), &seeds, |&seed| {
            Puzzle::deal(
                Rules::DUEL,
                2,
                kind,
                (1 + seed as u8 % 5).into(),
                &mut stream(Stream::Computer, Some(seed)),
            )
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
