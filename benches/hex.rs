//! How long the computer takes to decide a turn of Die Die Dice, on one thread.

use std::hint::black_box;
use std::time::Instant;

use engine::game::Viewer;
use engine::player::Level;
use engine::random::{Stream, stream};
use engine::session::Session;
use hex::opponents::plan;
use hex::{Hex, Length, Phase, View};

const TURNS: usize = 1000;

fn main() {
    for length in [Length::Brawl, Length::Timed] {
        println!("{length:?}");
        measure(&turns(length));
    }
}

fn measure(turns: &[View]) {
    let random = &mut stream(Stream::Computer, Some(1));
    println!("{:<24}{:>9}{:>9}{:>9}", format!("ms, over {TURNS} turns"), "median", "99%", "worst");
    for level in Level::ALL {
        let time = |view| {
            let start = Instant::now();
            black_box(plan(level, view, random));
            start.elapsed()
        };
        let mut times: Vec<_> = turns.iter().map(time).collect();
        times.sort();
        let [median, high, worst] =
            [TURNS / 2, TURNS * 99 / 100, TURNS - 1].map(|rank| times[rank].as_secs_f64() * 1e3);
        println!("{:<24}{median:>9.3}{high:>9.3}{worst:>9.3}", level.title());
    }
}

/// Positions just after the roll, from games of Normal against itself.
fn turns(length: Length) -> Vec<View> {
    let random = &mut stream(Stream::Dice, Some(1));
    let new_game = || Session::<Hex>::new(length.into(), Vec::new(), None);
    let (mut game, mut turns) = (new_game(), Vec::new());
    while turns.len() < TURNS {
        let view = game.view(Viewer::Onlooker);
        if let Some(plan) = plan(Level::Normal, &view, random) {
            plan.steps().iter().for_each(|step| game.play(step).unwrap());
            turns.push(view);
        } else if view.phase == Phase::Over {
            game = new_game();
        } else {
            game.roll(random).unwrap();
        }
    }
    turns
}
