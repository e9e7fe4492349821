//! How long the coach takes. A review uses every core; `RAYON_NUM_THREADS=1` holds it to one.

use std::hint::black_box;
use std::time::Instant;

use engine::player::Level;
use engine::random::{Stream, stream};
use liars::analysis::Analysis;
use liars::arena;
use liars::coach::{Dealer, PuzzleKind, Ruleset, decisions, decisions_by_round};
use liars::rules::{Rules, View};

const MATCHES: u64 = 5;
const TURNS: usize = 25;

fn main() {
    let matches = |rules: Rules, seats: usize| -> Vec<View> {
        let table = vec![Level::Normal.into(); seats.min(*rules.seats().end())];
        (0..MATCHES).map(|number| arena::play(rules, &table, 1, number).0).collect()
    };
    let full_cups = |rules, seats| {
        let firsts = matches(rules, seats).into_iter().map(|view| View::of(view.rounds[0].clone()));
        Vec::from_iter(firsts.flat_map(|view| arena::positions(&view)).take(TURNS))
    };
    println!("{:<40}{:>9}{:>9}{:>9}", "ms", "median", "95%", "worst");
    for rules in Ruleset::offered(Rules::DUDO) {
        for seats in [2, 4, 8].into_iter().filter(|seats| rules.seats().contains(seats)) {
            let title = format!("hint, {}, {seats} full cups", Ruleset::of(rules).key());
            each(&title, &full_cups(rules, seats), |turn| Analysis::new(turn, None));
        }
    }
    let creepers = ["lowest", "liar"].repeat(4).iter().map(|name| name.parse().unwrap()).collect::<Vec<_>>();
    let crept = arena::positions(&View::of(arena::play(Rules::DUDO, &creepers, 1, 0).0.rounds[0].clone()));
    each("hint, 8 full cups that creep up", &crept, |turn| Analysis::new(turn, None));
    let hard = Some(Level::Hard.into());
    each("analysis against Hard, 4 full cups", &full_cups(Rules::DUDO, 4), |turn| Analysis::new(turn, hard));
    each("review of a duel", &matches(Rules::DUEL, 2), |view| decisions(view, |_, _| true));
    let six = matches(Rules::DUDO, 6);
    each("review of six people, first round", &six, |view| decisions_by_round(view, |_, _| true).next());
    each("review of six people, whole", &six[..2], |view| decisions(view, |_, _| true));
    let seeds: Vec<u64> = (0..10).collect();
    for (rules, kind) in
        [Rules::DUEL, Rules::DUDO].into_iter().flat_map(|it| PuzzleKind::DRILLS.map(|kind| (it, kind)))
    {
        each(&format!("drill, {}, {}", Ruleset::of(rules).key(), kind.key()), &seeds, |&seed| {
            Dealer::new(rules, 4, kind)
                .deal((1 + seed as u8 % 5).into(), &mut stream(Stream::Computer, Some(seed)))
        });
    }
}

fn each<I, T>(title: &str, inputs: &[I], work: impl Fn(&I) -> T) {
    let mut times: Vec<f64> = inputs.iter().map(|input| milliseconds(|| work(input))).collect();
    times.sort_by(f64::total_cmp);
    let [median, high, worst] = [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!("{title:<40}{median:>9.1}{high:>9.1}{worst:>9.1}");
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}
