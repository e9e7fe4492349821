//! `dice-lab serve` under load, and killed under load. `docs/serving.md` gives the method.

mod guest;
mod server;
mod table;

use std::rc::Rc;
use std::time::{Duration, Instant};

use server::Server;
use table::{Shared, Tally};
use tokio::task::{LocalSet, spawn_local};
use tokio::time::sleep;

const MEASURED: Duration = Duration::from_secs(60);
const SLOWEST_MS: f64 = 100.0;
const MOST_MB: f64 = 300.0;
/// A match of these guests has about 130 steps.
const LONGEST_HEAD_START: usize = 120;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let numbers_after = |part: &str| {
        let after = words.iter().position(|word| word == part).map(|at| &words[at + 1..]);
        let after = after.or(words.is_empty().then_some(&[]))?;
        Some(Vec::from_iter(after.iter().map_while(|word| word.parse::<usize>().ok())))
    };
    let (load, kills) = (numbers_after("load"), numbers_after("kills"));
    assert!(load.is_some() || kills.is_some(), "usage: [load [TABLES...]] [kills [COUNT [TABLES]]]");
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    if let Some(sizes) = load {
        let sizes = if sizes.is_empty() { (2..=12).map(|halves| halves * 500).collect() } else { sizes };
        LocalSet::new().block_on(&runtime, raise_load(sizes));
    }
    if let Some(numbers) = kills {
        let (count, tables) = (*numbers.first().unwrap_or(&100), *numbers.get(1).unwrap_or(&1000));
        LocalSet::new().block_on(&runtime, kill_under_load(count, tables));
    }
}

/// Each new table hurries to some point of its match, so that matches end all the time.
async fn seat_tables(shared: &Rc<Shared>, tables: usize, longest_head_start: usize) {
    for number in shared.running.get()..tables {
        spawn_local(table::run(shared.clone(), number, rand::random_range(1..=longest_head_start)));
        while number > shared.running.get() + 20 {
            sleep(Duration::from_millis(5)).await;
        }
    }
    while shared.running.get() < tables {
        sleep(Duration::from_millis(50)).await;
    }
}

/// Until a move is too slow.
async fn raise_load(sizes: Vec<usize>) {
    let server = Server::start();
    let shared = Rc::new(Shared::new(server.address.clone()));
    println!(
        "tables  moves/s  p50 ms  p99 ms  max ms  peak MB  cores  reviews  p50 s  busy  drops  load average"
    );
    for tables in sizes {
        seat_tables(&shared, tables, LONGEST_HEAD_START).await;
        sleep(Duration::from_secs(10)).await;
        shared.tally.take();
        let before = server.processor_seconds();
        sleep(MEASURED).await;
        let Tally { moves, mut delays, mut reviews, busy, drops, .. } = shared.tally.take();
        let [p50, p99, most] = [0.5, 0.99, 1.0].map(|share| 1000.0 * quantile(&mut delays, share));
        let (memory, seconds) = (server.peak_megabytes(), MEASURED.as_secs_f64());
        let faults = [(p99 > SLOWEST_MS, "  too slow"), (memory > MOST_MB, "  too large")];
        println!(
            "{tables:6} {:8.0} {p50:7.1} {p99:7.1} {most:7.1} {memory:8.0} {:6.2} {:8} {:6.1} {busy:5} {drops:6}  {}{}",
            moves as f64 / seconds,
            (server.processor_seconds() - before) / seconds,
            reviews.len(),
            quantile(&mut reviews, 0.5),
            server::load_average(),
            String::from_iter(faults.iter().filter(|fault| fault.0).map(|fault| fault.1)),
        );
        if p99 > SLOWEST_MS {
            break;
        }
    }
}

async fn kill_under_load(kills: usize, tables: usize) {
    let mut server = Server::start();
    let (shared, mut returns) = (Rc::new(Shared::new(server.address.clone())), Vec::new());
    seat_tables(&shared, tables, LONGEST_HEAD_START).await;
    for kill in 1..=kills {
        sleep(Duration::from_millis(rand::random_range(200..1200))).await;
        let killed = Instant::now();
        server.kill_and_restart();
        while shared.tally.borrow().returns < kill * tables {
            assert!(killed.elapsed() < Duration::from_secs(120), "not every table has come back");
            sleep(Duration::from_millis(10)).await;
        }
        returns.push(killed.elapsed());
    }
    let Tally { moves, losses, returns: checked, .. } = shared.tally.take();
    println!(
        "{kills} kills of {tables} tables: {moves} moves shown, {checked} returns checked, {losses} lost anything"
    );
    let [median, longest] = [0.5, 1.0].map(|share| quantile(&mut returns, share));
    println!(
        "all back after {median:.1} s (median), {longest:.1} s at most; load average {}",
        server::load_average()
    );
    assert_eq!(losses, 0);
}

/// In seconds.
fn quantile(times: &mut [Duration], share: f64) -> f64 {
    times.sort();
    let index = (times.len() as f64 * share).ceil() as usize;
    times.get(index.saturating_sub(1)).map_or(f64::NAN, Duration::as_secs_f64)
}
