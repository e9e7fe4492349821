//! What a large archive costs at launch, in the history and at each move.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use engine::game::{Turn, Viewer};
use engine::player::Player;
use engine::random::{Stream, stream};
use engine::record::Record;
use engine::session::Session;
use jiff::Timestamp;
use liars::rules::{Liars, Move, Rules};
use rand::seq::IndexedRandom;
use store::settings::Settings;
use store::{Listing, MatchId, Store};
use tempfile::TempDir;

const SIZES: [u64; 3] = [0, 100, 10_000];

fn main() {
    let homes = SIZES.map(archive_of);
    let before = resident_kb();
    let all = list(&homes[2], ControlFlow::Continue(()));
    if let (Some(before), Some(after)) = (before, resident_kb()) {
        println!("{} summaries: {:.1} MB more memory", all.matches.len(), (after - before) as f64 / 1000.0);
    }
    list(&homes[1], ControlFlow::Continue(()));

    println!("{:<28}{:>10}{:>10}{:>10}", "median ms, by matches", SIZES[0], SIZES[1], SIZES[2]);
    compare("open and load settings", 2001, &homes, |home| timed(|| open(home).load_settings()));
    compare("first rows", 201, &homes, |home| timed(|| list(home, ControlFlow::Break(()))));
    compare("whole history", 5, &homes, |home| timed(|| list(home, ControlFlow::Continue(()))));
    compare("find the match to continue", 21, &homes, |home| {
        timed(|| open(home).archive().newest_unfinished())
    });
    compare("remember a person", 11, &homes, |home| {
        timed(|| open(home).archive().memory_of("North", "duel", None))
    });
    compare("first rows, without a hint", 51, &homes, |home| {
        let _ = std::fs::remove_file(home.path().join(".recent"));
        timed(|| list(home, ControlFlow::Break(())))
    });
    compare("save a move", 201, &homes, |home| {
        let (mut store, mut id, record) = (open(home), MatchId::new(None), a_match(0));
        store.save(
            &mut id,
            &Record {
                steps: record.steps.iter().take(record.steps.len() - 1).cloned().collect(),
                ..record.clone()
            },
        );
        let time = timed(|| store.save(&mut id, &record));
        store.delete(&id).unwrap();
        time
    });
}

/// The sizes take turns, so that a busy machine slows them alike.
fn compare(title: &str, runs: usize, homes: &[TempDir; 3], measure: impl Fn(&TempDir) -> Duration) {
    let mut times: Vec<_> = (0..runs).map(|_| homes.each_ref().map(&measure)).collect();
    let [none, few, many] = [0, 1, 2].map(|size| {
        times.sort_by_key(|run| run[size]);
        times[runs / 2][size].as_secs_f64() * 1000.0
    });
    println!("{title:<28}{none:>10.3}{few:>10.3}{many:>10.3}");
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn open(home: &TempDir) -> Store {
    Store::open(Some(home.path().to_owned()))
}

fn list(home: &TempDir, after_each_batch: ControlFlow<()>) -> Listing {
    let mut all = Listing::default();
    open(home).archive().list(|batch| {
        all.merge(batch);
        after_each_batch
    });
    all
}

fn archive_of(size: u64) -> TempDir {
    let home = TempDir::new().unwrap();
    open(&home).save_settings(&Settings { muted: true, ..Settings::default() });
    std::fs::create_dir(home.path().join("matches")).unwrap();
    for record in (0..size).map(a_match) {
        let name = record.date.unwrap().strftime("matches/%Y%m%d-%H%M%S-0.json").to_string();
        std::fs::write(home.path().join(name), record.to_json()).unwrap();
    }
    home
}

/// A whole match of small raises, about as long as people play them.
fn a_match(number: u64) -> Record {
    let mut random = stream(Stream::Dice, Some(number));
    let date = Timestamp::from_second(1_700_000_000 + number as i64 * 600).ok();
    let mut session = Session::<Liars>::new(Rules::DUEL, ["North", "South"].map(Player::person).into(), date);
    loop {
        let standing = session.view(Viewer::Onlooker).round().and_then(|round| round.standing_bid());
        match session.turn() {
            Turn::Over => return session.record().clone(),
            Turn::Chance => session.roll(&mut random),
            _ if standing.is_some_and(|bid| bid.quantity > 3) => session.play(&Move::Challenge.into()),
            _ => {
                let raises: Vec<Move> = Rules::DUEL.terms(&[5, 5], false).moves(standing)[..7].into();
                session.play(&(*raises.choose(&mut random).unwrap()).into())
            }
        }
        .unwrap();
    }
}

/// Linux only.
fn resident_kb() -> Option<i64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.split_whitespace().next()?.parse().ok()
}
