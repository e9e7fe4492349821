//! The window at the mercy of a crowd: random taps, drags, keys and pastes, on a kiosk and on a desktop
//! that holds long and odd records.

use std::any::Any;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use engine::random::{Random, Stream, stream};
use i_slint_backend_testing::ElementHandle;
use i_slint_backend_testing::testing_backend::TestingWindow;
use i_slint_core::InternalToken;
use i_slint_core::window::WindowInner;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, SharedString};

use super::driver::{Driver, centre};
use super::records;
use crate::app::games::ADAPTERS;
use crate::app::ui::{Screen, Shell, Table};

const SIZES: [(u16, u16); 6] = [(1280, 720), (800, 480), (720, 1280), (480, 800), (600, 1024), (480, 480)];
/// Each letter that the app listens for, with Caps Lock and on a Russian layout.
const LETTERS: [&str; 3] = ["123456xcphmadfnlvrze", "123456XCPHMADFNLVRZE", "123456чсзрьфватдмкяу"];
const PASTES: [&str; 6] = ["W", "\u{fdfd}", "\u{301}", "דנה ", "4x\n", "👩‍👩‍👧"];
#[rustfmt::skip]
const KEYS: [Key; 20] = [
    Key::Return, Key::Return, Key::Return, Key::Space, Key::Space, Key::Tab, Key::Tab, Key::Backtab, Key::Escape,
    Key::UpArrow, Key::DownArrow, Key::LeftArrow, Key::RightArrow, Key::PageDown, Key::Backspace,
    Key::F2, Key::F3, Key::F11, Key::End, Key::Home,
];

/// Where a crowd can get to, besides each game's table and replay, a kiosk's attract screen and a desktop's Play online.
#[rustfmt::skip]
const PLACES: [&str; 27] = [
    "About", "Analysis", "Daily", "Games", "History", "Home", "Learn", "Lessons", "Licence", "Lobby", "Log", "Odds",
    "Options", "Phones", "Practice", "Presets", "Profiles", "Progress", "Question", "Result", "Review", "Rules", "Settings",
    "Notebook", "Outfit", "Tavern", "Tour",
];

const SAMPLES: [(&str, &str); 4] =
    [("hex", "hex-1.json"), ("dudo", "dudo-1.json"), ("roller", "roller-1.json"), ("duel", "match-1.json")];

struct Crowd {
    driver: Driver,
    random: Random,
    /// How many events each screen has had.
    events: BTreeMap<String, u32>,
    /// How often controls have been pressed, by [`control_key`]. It does not grow, as memory is measured.
    presses: Vec<u32>,
    /// In the long soak, each event has a frame drawn after it, and then its megabytes noted here.
    sizes: Option<Vec<f64>>,
}

impl Crowd {
    fn at_kiosk() -> Self {
        Self::around(Driver::kiosk("idle_seconds = 10\nhistory = 5\nphones = true"))
    }

    fn at_desktop() -> Self {
        let crowd = Self::around(Driver::with(json!({"duel": {"points_to_win": 2}})));
        crowd.renew_archive();
        crowd
    }

    fn around(driver: Driver) -> Self {
        Self {
            driver,
            random: stream(Stream::Animation, Some(1)),
            events: BTreeMap::new(),
            presses: vec![0; 1 << 16],
            sizes: None,
        }
    }

    fn is_at_kiosk(&self) -> bool {
        self.driver.app.borrow().kiosk().is_some()
    }

    /// Or the crowd's own matches would soon bury the odd ones.
    fn renew_archive(&self) {
        let folder = self.driver.directory().join("matches");
        std::fs::remove_dir_all(&folder).unwrap();
        std::fs::create_dir(&folder).unwrap();
        for (number, record) in records::odd_ones().iter().enumerate() {
            std::fs::write(folder.join(format!("{number}.json")), record.to_string()).unwrap();
        }
    }

    /// A visit is seldom long enough to play a match and then find its replay.
    fn leave_a_match(&self) {
        let unseen = SAMPLES.iter().find(|(game, _)| !self.events.contains_key(&format!("Replay {game}")));
        if let Some((_, file)) = unseen.filter(|_| self.is_at_kiosk()) {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats");
            let record = store::read_record(&folder.join(file)).unwrap();
            self.driver.app.borrow().store().save(&mut store::MatchId::new(record.date), &record);
        }
    }

    fn place(&self) -> String {
        let Self { driver, .. } = self;
        match driver.screen() {
            _ if driver.app.borrow().is_attracting() => "Attract".into(),
            _ if driver.ui.global::<Shell>().get_asking() => "Question".into(),
            screen @ (Screen::Table | Screen::Replay) => {
                format!("{screen:?} {}", driver.ui.global::<Table>().get_game())
            }
            screen => format!("{screen:?}"),
        }
    }

    /// Left alone, a crowd stays wherever there are many controls. A match needs the time.
    fn has_had_its_share(&self, place: &str) -> bool {
        let share = self.events.values().sum::<u32>() / PLACES.len() as u32;
        !place.starts_with("Table") && self.events.get(place).is_some_and(|&events| events > share)
    }

    fn unreached(&self) -> Vec<String> {
        let at_games = ["Table", "Replay"].into_iter().flat_map(|screen| {
            ADAPTERS.iter().map(move |game| format!("{screen} {}", game.kind.entry().name))
        });
        let own = if self.is_at_kiosk() { "Attract" } else { "Online" };
        let places = PLACES.into_iter().chain([own]).map(String::from).chain(at_games);
        places.filter(|place| !self.events.contains_key(place)).collect()
    }

    fn anywhere(&mut self) -> LogicalPosition {
        let size = self.driver.ui.window().size();
        let [x, y] = [size.width, size.height].map(|side| self.random.random_range(0.0..side as f32));
        LogicalPosition::new(x, y)
    }

    fn act(&mut self) {
        let (place, here, there) = (self.place(), self.anywhere(), self.anywhere());
        let is_stale = self.has_had_its_share(&place);
        let Self { driver, random, events, presses, sizes } = self;
        let (letter, layout) = (random.random_range(0..LETTERS[0].len()), *LETTERS.choose(random).unwrap());
        let type_letter =
            || driver.key_at(LETTERS[0].as_bytes()[letter].into(), layout.chars().nth(letter).unwrap());
        match random.random_range(0..100) {
            0..20 if is_stale => driver.key(Key::Escape),
            0..38 => {
                // What has seldom been pressed leads to the screens that lie deep.
                let controls = driver.controls();
                let rarity = |control: &_| 1.0 / f64::from(1 + presses[control_key(&place, control)]).powi(2);
                let control = controls
                    .choose_weighted(random, rarity)
                    .unwrap_or_else(|_| panic!("{place} has no control"));
                presses[control_key(&place, control)] += 1;
                driver.press_at(centre(control));
            }
            38..54 => driver.press_at(here),
            54..57 => driver.drag(here, there),
            57..59 => driver.scroll(*[-1e6, -300.0, 300.0].choose(random).unwrap()),
            59..79 => driver.key(*KEYS.choose(random).unwrap()),
            79..90 => type_letter(),
            90..93 => driver.holding(Key::Control, type_letter),
            93..97 => {
                let fields =
                    driver.controls().into_iter().filter(|it| it.accessible_placeholder_text().is_some());
                fields.take(1).for_each(|field| driver.press_at(centre(&field)));
                driver.strike(SharedString::from(PASTES.choose(random).unwrap().repeat(5000)));
                driver.shortcut(*['a', 'a', 'z', 'c'].choose(random).unwrap());
            }
            _ => {
                // The focus leaves and comes back with a key down.
                let text = SharedString::from(
                    *[Key::Return, Key::Space, Key::Shift, Key::Alt].choose(random).unwrap(),
                );
                driver.send(WindowEvent::KeyPressed { text: text.clone() });
                driver.send(WindowEvent::WindowActiveChanged(false));
                driver.wait(100);
                driver.send(WindowEvent::WindowActiveChanged(true));
                driver.app.borrow_mut().regain_focus();
                (0..3).for_each(|_| driver.send(WindowEvent::KeyPressRepeated { text: text.clone() }));
                driver.send(WindowEvent::KeyReleased { text });
            }
        }
        if let Some(sizes) = sizes {
            driver.draw();
            sizes.push(resident_megabytes());
        }
        driver.wait(*[0, 0, 300, 300, 300, 1000].choose(random).unwrap());
        *events.entry(place).or_default() += 1;
    }

    /// By touch alone, from wherever the crowd has got to.
    fn find_the_way_home(&self) {
        let (driver, mut taken) = (&self.driver, Vec::new());
        for _ in 0..16 {
            driver.wait(400);
            if self.place() == "Home" {
                return;
            }
            let question = driver.ui.global::<Shell>().get_question();
            let ways =
                [question.yes.into(), tr!("Done"), tr!("Touch to play"), tr!("Leave the match"), tr!("Back")];
            let is_there = |label: &&String| !label.is_empty() && driver.find(label).is_some();
            let way = ways.iter().find(is_there).unwrap_or_else(|| panic!("{} has no way out", self.place()));
            taken.push((self.place(), way.clone()));
            driver.tap(way);
        }
        panic!("{taken:?} does not lead to the front door: {:?}", driver.texts());
    }

    /// Unlike a real one, the testing back end keeps a copy of a field's text after every edit.
    fn forget_typing(&self) {
        let adapter = WindowInner::from_pub(self.driver.ui.window()).window_adapter();
        let window: &dyn Any = adapter.internal(InternalToken).unwrap();
        window.downcast_ref::<TestingWindow>().unwrap().clear_ime_requests();
    }

    /// A hundred events, and a picture of where they led.
    fn spell(&mut self) {
        (0..100).for_each(|_| self.act());
        self.driver.draw();
        self.forget_typing();
        match self.random.random_range(0..10) {
            0 if !self.is_at_kiosk() => {
                self.find_the_way_home();
                self.renew_archive();
            }
            0 => {
                self.driver.wait(self.random.random_range(41_000..60_000));
                assert_eq!(self.place(), "Attract");
            }
            1 => self.driver.wait(12_000),
            2 | 3 => {
                let text_size = self.random.random_range(4..=8) * 25;
                self.driver.app.borrow_mut().change_settings(|settings| settings.text_size = text_size);
                let (width, height) = *SIZES.choose(&mut self.random).unwrap();
                self.driver.resize(width, height);
            }
            _ => {
                self.find_the_way_home();
                self.leave_a_match();
            }
        }
    }
}

fn control_key(place: &str, control: &ElementHandle) -> usize {
    let mut hasher = DefaultHasher::new();
    (place, control.accessible_label()).hash(&mut hasher);
    usize::from(hasher.finish() as u16)
}

fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}

#[test]
fn a_short_soak_finds_no_dead_end() {
    for mut crowd in [Crowd::at_kiosk(), Crowd::at_desktop()] {
        (0..2).for_each(|_| crowd.spell());
        assert!(crowd.events.len() >= 4, "{:?}", crowd.events);
    }
}

/// 50,000 events, with a frame after each.
fn soak(gather: fn() -> Crowd) -> Crowd {
    // As the program does when it starts.
    system::heap::keep_small();
    let mut crowd = gather();
    let tenth = |tenth: u32| {
        crowd.sizes = Some(Vec::new());
        (0..50).for_each(|_| crowd.spell());
        let sizes = crowd.sizes.iter().flatten();
        let (least, peak) =
            sizes.fold((f64::MAX, 0.0), |(least, peak), size| (size.min(least), size.max(peak)));
        println!("{} events: {least:.1} to {peak:.1} MB", tenth * 5000);
        peak
    };
    let peaks: Vec<f64> = (1..=10).map(tenth).collect();
    println!("{:?}", crowd.events);
    assert_eq!(crowd.unreached(), [""; 0]);
    assert!(peaks[9] < 1.1 * peaks[..3].iter().copied().fold(0.0, f64::max));
    crowd
}

#[test]
#[ignore = "run by scripts/soak"]
fn a_long_soak_of_a_kiosk_reaches_every_screen_and_memory_stays_flat() {
    let crowd = soak(Crowd::at_kiosk);
    let journal = crowd.driver.journal();
    let count = |event: &str| journal.iter().filter(|line| line.starts_with(event)).count();
    println!("{} visits, {} matches", count("visit began"), count("match began"));
}

#[test]
#[ignore = "run by scripts/soak"]
fn a_long_soak_of_a_desktop_reaches_every_screen_and_memory_stays_flat() {
    soak(Crowd::at_desktop);
}
