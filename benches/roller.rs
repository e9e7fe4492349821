//! How long Dice Roller's throws, frames and odds take, on one thread.

use std::hint::black_box;
use std::time::Instant;

use engine::dice::Face;
use engine::game::{Game, Viewer};
use engine::random::{Stream, stream};
use roller::odds::Odds;
use roller::tray::{Look, Marks, Painter, Tray};
use roller::{Advisor, Dice, Options, Pick, Points, Roller, Scoring};

const WIDTH: u32 = 1280;
const HEIGHT: u32 = 720;

fn main() {
    let random = &mut stream(Stream::Animation, Some(1));
    let dice = Dice(Face::ALL);
    let tray = Tray::new(WIDTH as f32 / HEIGHT as f32).showing(dice);
    println!("{:<44}{:>9}{:>9}{:>9}", "ms", "median", "95%", "worst");
    time("odds for 1 to 5 rolls", 50, |_| {
        [1, 2, 3, 4, 5].map(|rolls| Odds::exact(rolls, Scoring::Added, &Points::STANDARD))
    });
    let mut game = Roller::new(Options::default());
    game.play(&game.draw(random)).expect("a run starts with a throw");
    let view = game.view(Viewer::Referee);
    time("advice for one pick", 200, |_| Advisor::new(&view).map(|advisor| advisor.end_of_turn(Pick::ALL)));
    time("throw of six, with rejected tries", 500, |_| tray.throw(Pick::ALL, dice, random));
    let (full, three) = (tray.throw(Pick::ALL, dice, random), Pick::from_fn(|die| die < 3));
    time("reroll of three, with rejected tries", 500, |_| full.end.throw(three, dice, random));

    let (look, mut painter) = (Look::default(), Painter::default());
    let mut rgba = vec![0; (4 * WIDTH * HEIGHT) as usize];
    time("first frame at a new size or look", 10, |_| {
        Painter::default().paint(&tray, &look, Marks::default(), WIDTH, &mut rgba);
    });
    painter.paint(&tray, &look, Marks::default(), WIDTH, &mut rgba);
    time("1280×720 frame of a throw", 300, |frame| {
        painter.paint(
            &full.at(full.seconds * frame as f32 / 300.0),
            &look,
            Marks::default(),
            WIDTH,
            &mut rgba,
        );
    });
    time("1280×720 frame, three dice picked, three lit", 300, |_| {
        painter.paint(
            &full.end,
            &look,
            Marks { splendour: 1, picked: three, lit: three.others() },
            WIDTH,
            &mut rgba,
        );
    });
}

fn time<T>(title: &str, runs: usize, mut work: impl FnMut(usize) -> T) {
    let milliseconds = |run| {
        let start = Instant::now();
        black_box(work(run));
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..runs).map(milliseconds).collect();
    times.sort_by(f64::total_cmp);
    let [median, high, worst] = [50, 95, 100].map(|percent| times[(runs - 1) * percent / 100]);
    println!("{title:<44}{median:>9.2}{high:>9.2}{worst:>9.2}");
}
