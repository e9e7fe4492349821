//! A kiosk at the mercy of a crowd: random taps, drags and keys, with pauses long enough to end a visit.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::IndexedRandom;
use slint::platform::Key;
use slint::{ComponentHandle, LogicalPosition, SharedString};

use super::driver::{Driver, centre};
use crate::app::ui::{Screen, Shell, Table};
use crate::engine::random::{Random, Stream, stream};

const SIZES: [(u16, u16); 4] = [(1280, 720), (800, 480), (720, 1280), (480, 800)];
#[rustfmt::skip]
const KEYS: [Key; 18] = [
    Key::Return, Key::Return, Key::Return, Key::Space, Key::Space, Key::Tab, Key::Tab, Key::Backtab, Key::Escape,
    Key::UpArrow, Key::DownArrow, Key::LeftArrow, Key::RightArrow, Key::PageDown, Key::Backspace,
    Key::F2, Key::F3, Key::F11,
];

struct Crowd {
    driver: Driver,
    random: Random,
    /// How many events each screen has had.
    events: BTreeMap<String, u32>,
}

impl Crowd {
    fn new() -> Self {
        let driver = Driver::kiosk("idle_seconds = 10\nhistory = 5");
        Self { driver, random: stream(Stream::Animation, Some(1)), events: BTreeMap::new() }
    }

    fn place(&self) -> String {
        let Self { driver, .. } = self;
        match driver.screen() {
            _ if driver.app.borrow().is_attracting() => "Attract".into(),
            _ if driver.ui.global::<Shell>().get_asking() => "Question".into(),
            screen @ (Screen::Table | Screen::Replay) => {
                format!("{screen:?} {:?}", driver.ui.global::<Table>().get_game())
            }
            screen => format!("{screen:?}"),
        }
    }

    fn anywhere(&mut self) -> LogicalPosition {
        let size = self.driver.ui.window().size();
        let [x, y] = [size.width, size.height].map(|side| self.random.random_range(0.0..side as f32));
        LogicalPosition::new(x, y)
    }

    fn act(&mut self) {
        let (place, here, there) = (self.place(), self.anywhere(), self.anywhere());
        let Self { driver, random, events } = self;
        assert_ne!(driver.screen(), Screen::Files);
        match random.random_range(0..100) {
            0..30 => {
                let controls = driver.controls();
                let control = controls.choose(random).unwrap_or_else(|| panic!("{place} has no control"));
                driver.press_at(centre(control));
            }
            30..65 => driver.press_at(here),
            65..68 => driver.drag(here, there),
            68..90 => driver.key(*KEYS.choose(random).unwrap()),
            90..99 => driver.key(SharedString::from(*b"123456xcphmadfn".choose(random).unwrap() as char)),
            _ => driver.shortcut(*b"qw,avz".choose(random).unwrap() as char),
        }
        driver.wait(*[0, 0, 300, 300, 300, 1000].choose(random).unwrap());
        *events.entry(place).or_default() += 1;
    }

    /// By touch alone, from wherever the crowd has got to.
    fn find_the_way_home(&self) {
        let driver = &self.driver;
        for _ in 0..16 {
            driver.wait(400);
            if self.place() == "Lobby" {
                return;
            }
            let question = driver.ui.global::<Shell>().get_question();
            let ways =
                [question.yes.into(), tr!("Done"), tr!("Touch to play"), tr!("Leave the match"), tr!("Back")];
            let is_there = |label: &&String| !label.is_empty() && driver.find(label).is_some();
            driver
                .tap(ways.iter().find(is_there).unwrap_or_else(|| panic!("{} has no way out", self.place())));
        }
        panic!("{} does not lead to the lobby", self.place());
    }

    /// A hundred events, and a picture of where they led.
    fn spell(&mut self) {
        (0..100).for_each(|_| self.act());
        self.driver.ui.window().take_snapshot().unwrap();
        match self.random.random_range(0..10) {
            0 => {
                self.driver.wait(self.random.random_range(41_000..60_000));
                assert_eq!(self.place(), "Attract");
            }
            1 => self.driver.wait(12_000),
            2 => {
                let (width, height) = *SIZES.choose(&mut self.random).unwrap();
                self.driver.resize(width, height);
            }
            _ => self.find_the_way_home(),
        }
    }
}

fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}

#[test]
fn a_short_soak_finds_no_dead_end() {
    let mut crowd = Crowd::new();
    (0..4).for_each(|_| crowd.spell());
    assert!(crowd.events.len() >= 5, "{:?}", crowd.events);
}

#[test]
#[ignore = "run by scripts/soak"]
fn a_long_soak_reaches_every_screen_and_memory_stays_flat() {
    let mut crowd = Crowd::new();
    let mut peaks = vec![];
    for tenth in 1..=10 {
        let sizes = (0..100).map(|_| {
            crowd.spell();
            resident_megabytes()
        });
        peaks.push(sizes.fold(0.0, f64::max));
        println!("{} events: at most {:.1} MB", tenth * 10_000, peaks[tenth - 1]);
    }
    let journal = crowd.driver.journal();
    let count = |event: &str| journal.iter().filter(|line| line.starts_with(event)).count();
    println!("{} visits, {} matches, {:?}", count("visit began"), count("match began"), crowd.events);
    // Fifteen screens, of which two show three games; the attract screen; and questions.
    assert_eq!(crowd.events.len(), 21);
    assert!(peaks[9] < 1.1 * peaks[..3].iter().copied().fold(0.0, f64::max));
}
