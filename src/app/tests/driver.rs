//! A player for the tests: finds controls by their accessible names, and taps and types.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use audio::Audio;
use engine::record::Record;
use i_slint_backend_testing::{
    AccessibleRole, ElementHandle, ElementQuery, TestingBackend, TestingBackendOptions, mock_elapsed_time,
};
use serde_json::{Value, json};
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize, SharedString};
use store::Store;
use store::settings::{Kiosk, Language, Settings};
use tempfile::TempDir;

use crate::app::games::ADAPTERS;
use crate::app::places;
use crate::app::shell::{App, Chosen, Desktop, FileWanted, Operator, Place, Surroundings};
use crate::app::ui::{AppWindow, Screen, Shell};

const FRAME: u64 = 50;
const SETTLED: u64 = 400;

pub struct Driver {
    pub app: Rc<RefCell<App>>,
    pub ui: AppWindow,
    pub desktop: Rc<TestDesktop>,
    home: Rc<TempDir>,
}

#[derive(Default)]
pub struct TestDesktop {
    /// What the next file dialog answers. Without it, the player cancels.
    pub answer: RefCell<Option<Chosen>>,
    /// As the window manager has it, if that differs from what the window asked for.
    pub full_screen: Cell<Option<bool>>,
    pub copied_bytes: Cell<usize>,
    pub is_coming_up: Cell<bool>,
    /// The days since the first of March, 2027.
    pub day: Cell<i32>,
    awake: Rc<()>,
}

#[cfg(feature = "phones")]
impl TestDesktop {
    pub fn is_kept_awake(&self) -> bool {
        Rc::strong_count(&self.awake) > 1
    }
}

impl Desktop for TestDesktop {
    fn stay_awake(&self) -> Box<dyn std::any::Any> {
        Box::new(self.awake.clone())
    }

    fn is_full_screen(&self, window: &slint::Window) -> bool {
        self.full_screen.get().unwrap_or(window.is_fullscreen())
    }

    fn today(&self) -> jiff::civil::Date {
        jiff::civil::date(2027, 3, 1) + jiff::Span::new().days(self.day.get())
    }

    fn is_up(&self) -> bool {
        !self.is_coming_up.get()
    }

    fn copied_bytes(&self) -> usize {
        self.copied_bytes.get()
    }

    #[cfg(feature = "phones")]
    fn may_contact(&self, server: &str) -> bool {
        let address = server.trim_start_matches("http://").parse::<std::net::SocketAddr>();
        address.is_ok_and(|address| address.ip().is_loopback())
    }

    fn choose_file(&self, _: &slint::Window, _: FileWanted, done: Box<dyn FnOnce(Chosen)>) {
        done(self.answer.take().unwrap_or(Ok(None)));
    }
}

pub fn is_control(element: &ElementHandle) -> bool {
    use AccessibleRole::{Button, Checkbox, RadioButton, Slider, Switch, TextInput};
    matches!(element.accessible_role(), Some(Button | Checkbox | RadioButton | Slider | Switch | TextInput))
}

impl Driver {
    pub fn new() -> Self {
        Self::with(json!({}))
    }

    pub fn with(settings: Value) -> Self {
        Self::prepared(settings, |_| {})
    }

    /// `prepare` may put files in the config directory.
    pub fn prepared(mut settings: Value, prepare: impl FnOnce(&Path)) -> Self {
        let home = TempDir::new().unwrap();
        settings.as_object_mut().unwrap().entry("language").or_insert("en".into());
        settings.as_object_mut().unwrap().entry("dudo_fixed_order").or_insert(true.into());
        std::fs::write(home.path().join("settings.json"), settings.to_string()).unwrap();
        std::fs::create_dir(home.path().join("matches")).unwrap();
        prepare(home.path());
        let directory = home.path().to_owned();
        Self::launch(Rc::new(home), Some(directory))
    }

    /// With one stored match.
    pub fn with_match(settings: Value, record: &Value) -> Self {
        Self::prepared(settings, |home| {
            std::fs::write(home.join("matches/one.json"), record.to_string()).unwrap()
        })
    }

    pub fn without_home() -> Self {
        Self::launch(Rc::new(TempDir::new().unwrap()), None)
    }

    /// As after a crash: the first window gets no chance to save.
    pub fn relaunch(&self) -> Self {
        Self::launch(self.home.clone(), Some(self.directory()))
    }

    /// The same, once the first window has gone.
    #[cfg(feature = "phones")]
    pub fn after_crash(self) -> Self {
        let (home, directory) = (self.home.clone(), self.directory());
        drop(self);
        Self::launch(home, Some(directory))
    }

    /// `operator` is the text of the operator's file.
    pub fn kiosk(operator: &str) -> Self {
        let (home, operator) = (TempDir::new().unwrap(), Kiosk::from_toml(operator).unwrap());
        let journal = std::fs::File::create(home.path().join("journal")).unwrap();
        Self::show(
            Rc::new(home),
            Store::for_visit(&operator),
            Some(Operator { choices: operator, journal: Box::new(journal) }),
        )
    }

    pub fn journal(&self) -> Vec<String> {
        std::fs::read_to_string(self.directory().join("journal")).unwrap().lines().map(String::from).collect()
    }

    fn launch(home: Rc<TempDir>, directory: Option<PathBuf>) -> Self {
        let mut store = Store::open(directory.clone());
        if directory.is_none() {
            store.save_settings(&Settings { language: Language::En, ..Settings::default() });
        }
        Self::show(home, store, None)
    }

    fn show(home: Rc<TempDir>, store: Store, operator: Option<Operator>) -> Self {
        let options = TestingBackendOptions {
            mock_time: true,
            threading: false,
            renderer_name: Some("software".into()),
        };
        // A second window on this thread keeps the first one's platform.
        let _ = slint::platform::set_platform(Box::new(TestingBackend::new(options)));
        let desktop = Rc::<TestDesktop>::default();
        let surroundings = Surroundings {
            store,
            audio: Audio::silent(),
            seed: Some(7),
            operator,
            desktop: desktop.clone(),
            listen: Some(([127, 0, 0, 1], 0).into()),
        };
        let app = places::start(surroundings).unwrap();
        let ui = app.borrow().ui.clone_strong();
        ui.show().unwrap();
        let driver = Self { app, ui, desktop, home };
        driver.resize(1180, 720);
        driver
    }

    pub fn directory(&self) -> PathBuf {
        self.home.path().to_owned()
    }

    pub fn resize(&self, width: u16, height: u16) {
        self.ui.window().set_size(LogicalSize::new(width.into(), height.into()));
        self.wait(SETTLED);
    }

    /// Moves the mock clock on. Workers take no time on it.
    pub fn wait(&self, milliseconds: u64) {
        for _ in 0..milliseconds.div_ceil(FRAME) {
            self.app.borrow_mut().wait_for_workers();
            self.app.borrow().wait_for_hosts();
            #[cfg(feature = "phones")]
            self.with_room(|room| room.pass(Duration::from_millis(FRAME)));
            self.ui.global::<Shell>().invoke_work_done();
            mock_elapsed_time(Duration::from_millis(FRAME));
        }
    }

    /// If this window hosts a night.
    #[cfg(feature = "phones")]
    pub fn with_room<T>(&self, act: impl FnOnce(&mut tables::Room) -> T) -> Option<T> {
        let party = crate::app::phones::Party::of(&self.app.borrow())?;
        Some(party.line.server()?.change(act))
    }

    /// Returns the first of `labels` to appear.
    pub fn wait_for<'a>(&self, labels: &[&'a str]) -> &'a str {
        for _ in 0..60 {
            let controls = self.controls();
            if let Some(label) = labels.iter().find(|label| controls.iter().any(|it| is_named(it, label))) {
                self.wait(SETTLED);
                return label;
            }
            self.wait(500);
        }
        panic!("none of {labels:?} appeared among {:#?}", self.texts());
    }

    pub fn screen(&self) -> Screen {
        self.app.borrow().screen()
    }

    pub fn announcement(&self) -> String {
        self.ui.global::<Shell>().get_announcement().into()
    }

    /// What assistive technology is given. Whatever is scrolled out of view is not among it.
    pub fn elements(&self) -> Vec<ElementHandle> {
        let has_role =
            |it: &ElementHandle| it.accessible_role().is_some_and(|role| role != AccessibleRole::None);
        ElementQuery::from_root(&self.ui).match_predicate(has_role).find_all()
    }

    pub fn controls(&self) -> Vec<ElementHandle> {
        let is_usable = |it: &ElementHandle| {
            (is_control(it) || it.accessible_item_index().is_some()) && it.accessible_enabled() != Some(false)
        };
        self.elements().into_iter().filter(is_usable).collect()
    }

    pub fn texts(&self) -> Vec<String> {
        self.elements().iter().filter_map(ElementHandle::accessible_label).map(String::from).collect()
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn expect(&self, part: &str) {
        assert!(self.shows(part), "no {part:?} in {:#?}", self.texts());
    }

    pub fn find(&self, label: &str) -> Option<ElementHandle> {
        self.controls().into_iter().find(|control| is_named(control, label))
    }

    /// The control called `label`, scrolled to if need be. A final `*` stands for any ending.
    #[track_caller]
    pub fn control(&self, label: &str) -> ElementHandle {
        self.walk_towards(label);
        let size = self.ui.window().size();
        for attempt in 0..80 {
            let in_view = |it: &ElementHandle| (56.0..size.height as f32 - 16.0).contains(&centre(it).y);
            let is_in_top_bar =
                |it: &ElementHandle| it.size().width == it.size().height && it.absolute_position().y > 0.0;
            match self.find(label) {
                Some(control) if in_view(&control) || is_in_top_bar(&control) || attempt > 60 => {
                    return control;
                }
                _ => self.scroll(if attempt == 0 { 1e5 } else { -100.0 }),
            }
        }
        panic!("no control {label:?} among {:#?}", self.texts());
    }

    /// Goes to where `label` is, among the front door, the list of games and the chosen game's lobby.
    fn walk_towards(&self, label: &str) {
        let is_near = matches!(self.screen(), Screen::Home | Screen::Lobby) && !self.app.borrow().is_asking();
        if !is_near || self.find(label).is_some() {
            return;
        }
        let doors = [tr!("Continue"), tr!("History"), tr!("About"), tr!("End my visit"), tr!("Learn")];
        let more = [
            tr!("front door" => "Play"),
            tr!("Games night"),
            tr!("Play online"),
            tr!("The tour"),
            tr!("Daily deal"),
            tr!("Quick match"),
            tr!("Your usual table"),
        ];
        let is_a_door = doors.iter().chain(&more).any(|door| door == label)
            || label.starts_with(&tr!("Profile: {0}", ""));
        match self.screen() {
            _ if ADAPTERS.iter().any(|game| game.title() == label) => self.go(Place::Page(Screen::Games)),
            Screen::Lobby if is_a_door => self.go(Place::HOME),
            Screen::Home if !is_a_door => self.open_lobby(),
            _ => {}
        }
    }

    pub fn open_lobby(&self) {
        let game = self.app.borrow().settings.game;
        self.go(Place::Lobby(game));
    }

    fn go(&self, place: Place) {
        self.app.borrow_mut().go(place);
        self.wait(SETTLED);
    }

    /// Turns the wheel over the page, or over a table's controls.
    pub fn scroll(&self, by: f32) {
        let size = self.ui.window().size();
        let position = LogicalPosition::new(size.width as f32 - 60.0, size.height as f32 * 0.7);
        self.send(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y: by });
        self.wait(SETTLED);
    }

    pub fn send(&self, event: WindowEvent) {
        self.ui.window().dispatch_event(event);
    }

    /// Without waiting for the screen to settle.
    pub fn press_at(&self, position: LogicalPosition) {
        let button = PointerEventButton::Left;
        self.send(WindowEvent::PointerMoved { position });
        self.send(WindowEvent::PointerPressed { position, button });
        self.wait(FRAME);
        self.send(WindowEvent::PointerReleased { position, button });
        self.send(WindowEvent::PointerExited);
        self.wait(FRAME);
    }

    pub fn drag(&self, from: LogicalPosition, to: LogicalPosition) {
        let button = PointerEventButton::Left;
        self.send(WindowEvent::PointerPressed { position: from, button });
        for share in [0.25, 0.5, 0.75, 1.0] {
            let position =
                LogicalPosition::new(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
            self.send(WindowEvent::PointerMoved { position });
            self.wait(FRAME);
        }
        self.send(WindowEvent::PointerReleased { position: to, button });
        self.wait(SETTLED);
    }

    /// The steps of the newest match on disk, as JSON.
    pub fn steps(&self) -> Vec<String> {
        self.stored().last().unwrap().steps.iter().map(ToString::to_string).collect()
    }

    #[track_caller]
    pub fn tap(&self, label: &str) {
        self.press_at(centre(&self.control(label)));
        self.wait(SETTLED);
    }

    #[track_caller]
    pub fn tap_all(&self, labels: &[&str]) {
        for label in labels {
            self.tap(label);
        }
    }

    pub fn keys(&self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.key(key));
    }

    pub fn key(&self, key: impl Into<SharedString>) {
        self.strike(key);
        self.wait(SETTLED);
    }

    /// Without waiting for the screen to settle.
    pub fn strike(&self, key: impl Into<SharedString>) {
        let text = key.into();
        self.send(WindowEvent::KeyPressed { text: text.clone() });
        self.send(WindowEvent::KeyReleased { text });
    }

    /// A key that types `text`, and lies where a US keyboard has `place`.
    pub fn key_at(&self, place: char, text: char) {
        self.ui.global::<Shell>().set_key_place(place.into());
        self.key(text);
        self.ui.global::<Shell>().set_key_place("".into());
    }

    pub fn holding(&self, modifier: Key, press: impl FnOnce()) {
        self.send(WindowEvent::KeyPressed { text: modifier.into() });
        press();
        self.send(WindowEvent::KeyReleased { text: modifier.into() });
    }

    /// The software renderer panics on what it cannot draw.
    pub fn draw(&self) {
        self.ui.window().take_snapshot().unwrap();
    }

    pub fn save_picture(&self, path: &str) {
        let shot = self.ui.window().take_snapshot().unwrap();
        let (width, height) = (shot.width(), shot.height());
        let header =
            format!("P7\nWIDTH {width}\nHEIGHT {height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n");
        std::fs::write(path, [header.as_bytes(), shot.as_bytes()].concat()).unwrap();
    }

    pub fn notice(&self) -> String {
        self.ui.global::<Shell>().get_notice().text.into()
    }

    pub fn type_text(&self, text: &str) {
        text.chars().for_each(|letter| self.key(letter));
    }

    /// With Control held, which is Command on a Mac.
    pub fn shortcut(&self, key: char) {
        self.holding(Key::Control, || self.key(key));
    }

    #[track_caller]
    pub fn fill(&self, label: &str, text: &str) {
        self.control(label).set_accessible_value(text);
        self.wait(SETTLED);
    }

    /// The matches on disk, the oldest first.
    pub fn stored(&self) -> Vec<Record> {
        let files = std::fs::read_dir(self.directory().join("matches")).unwrap();
        let mut records: Vec<Record> =
            files.filter_map(|file| store::read_record(&file.unwrap().path()).ok()).collect();
        records.sort_by_key(|record| record.date);
        records
    }
}

pub fn is_named(element: &ElementHandle, label: &str) -> bool {
    let name = element.accessible_label().unwrap_or_default();
    label.strip_suffix('*').map_or(name == label, |start| name.starts_with(start))
}

pub fn centre(element: &ElementHandle) -> LogicalPosition {
    let (corner, size) = (element.absolute_position(), element.size());
    LogicalPosition::new(corner.x + size.width / 2.0, corner.y + size.height / 2.0)
}
