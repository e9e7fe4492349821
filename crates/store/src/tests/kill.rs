//! Kills a process that is saving matches, and checks that all it has shown is on the disk.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::time::Duration;

use engine::game::Turn;
use engine::player::Player;
use engine::random::{Stream, stream};
use engine::session::Session;
use liars::rules::{Liars, Rules, Step};
use rand::RngExt;

use super::*;

const WRITER_HOME: &str = "KILL_TEST_HOME";

/// Every state of one match. The writer and the checker make the same ones.
fn states(number: u64) -> Vec<Record> {
    let mut random = stream(Stream::Dice, Some(number));
    let players = vec![Player::person("North"), Player::person("South")];
    let mut session = Session::<Liars>::new(Rules::DUEL, players, on_day(number as i64, 0).date);
    let mut states = Vec::new();
    while session.turn() != Turn::Over {
        match states.len() % 3 {
            0 => session.roll(&mut random),
            1 => session
                .play(&Step::Bid(Rules::DUEL.terms(&[5, 5], false).raises(None)[random.random_range(0..24)])),
            _ => session.play(&Step::Challenge),
        }
        .unwrap();
        states.push(session.record().clone());
    }
    states
}

fn settings_after(steps: usize) -> Settings {
    Settings { names: [steps.to_string(), String::new()], ..Settings::default() }
}

/// Saves each step and then prints it, as the window saves and then shows.
fn write_until_killed(directory: PathBuf) {
    let mut store = Store::open(Some(directory));
    let mut total = 0;
    for number in 0..1000 {
        let mut id = MatchId::new(None);
        for record in states(number) {
            total += 1;
            store.save(&mut id, &record);
            store.save_settings(&settings_after(total));
            assert_eq!(store.take_notices(), []);
            println!("\nshown {number} {} {total}.", record.steps.len());
        }
    }
}

/// Returns the match, the step and the count of steps that the writer last showed.
fn run_and_kill(home: &Home, moves_first: usize, delay: Duration) -> [usize; 3] {
    let test = module_path!().split_once("::").unwrap().1;
    let mut writer = Command::new(std::env::current_exe().unwrap())
        .args([test, "--nocapture"])
        .env(WRITER_HOME, home.0.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut output, mut shown) = (BufReader::new(writer.stdout.take().unwrap()), String::new());
    while shown.matches("shown").count() < moves_first {
        assert_ne!(output.read_line(&mut shown).unwrap(), 0, "the writer ended by itself");
    }
    std::thread::sleep(delay);
    assert_eq!(writer.try_wait().unwrap(), None, "the writer ended by itself");
    writer.kill().unwrap();
    writer.wait().unwrap();
    output.read_to_string(&mut shown).unwrap();
    let last = shown.lines().rev().find_map(|line| line.strip_prefix("shown ")?.strip_suffix('.')).unwrap();
    last.split(' ').map(|number| number.parse().unwrap()).collect::<Vec<_>>().try_into().unwrap()
}

#[test]
fn a_killed_writer_loses_no_shown_move() {
    if let Some(directory) = std::env::var_os(WRITER_HOME) {
        return write_until_killed(directory.into());
    }
    let kills = std::env::var("KILLS").map_or(8, |kills| kills.parse().unwrap());
    let mut random = stream(Stream::Animation, Some(1));
    let (mut moves, mut mid_write) = (0, 0);
    for _ in 0..kills {
        let home = Home::new();
        // On a slow disk a delay alone would never reach the end of a match.
        let moves_first = random.random_range(1..=16);
        let delay = Duration::from_micros(random.random_range(0..60_000));
        let [number, step, total] = run_and_kill(&home, moves_first, delay);
        moves += total;
        mid_write += usize::from(home.path(".draft").exists() || home.path("matches/.draft").exists());

        let mut store = home.window();
        let listing = history(&store);
        assert_eq!(listing.problems, []);
        assert!(listing.matches.len() > number);
        for (index, summary) in listing.matches.iter().rev().enumerate().take(number + 1) {
            let (stored, states) = (store.load(&summary.id).unwrap(), states(index as u64));
            let shown = if index == number { step } else { states.len() };
            assert!(states[shown - 1..].contains(&stored), "match {index} lost a move");
            // The dead writer's lock and draft do not stand in the way of playing on.
            store.save(&mut summary.id.clone(), states.last().unwrap());
        }
        assert!([total, total + 1].map(settings_after).contains(&store.load_settings()));
        assert_eq!(store.take_notices(), []);
    }
    println!("{kills} kills, {mid_write} in the middle of a write; all {moves} shown moves were kept");
}
