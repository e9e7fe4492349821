//! The controller: the only code that knows Slint. Each screen has one adapter.

/// Connects a callback of a Slint global: `on!(app, Lobby::on_play, |app, value| …)`.
macro_rules! on {
    ($owner:expr, $global:ident::$connect:ident, |$app:ident $(, $argument:ident)*| $body:expr) => {{
        let handle = $owner.handle.clone();
        $owner.ui.global::<$crate::app::ui::$global>().$connect(move |$($argument),*| {
            handle.with(move |$app| $body)
        })
    }};
}

mod clock;
#[cfg(feature = "window")]
mod desktop;
mod duel;
mod games;
mod hex;
mod kiosk;
mod launch;
mod look;
mod models;
mod roller;
mod screens;
mod shell;
mod shortcuts;
mod table;
mod window_size;

#[cfg(all(test, feature = "window-tests"))]
mod tests;

mod ui {
    slint::include_modules!();
}

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

pub use launch::run_window;
use slint::{ComponentHandle, PlatformError, Timer};

use crate::audio::Audio;
use crate::engine::random::{Random, Stream, stream};
use crate::store::settings::Settings;
use crate::store::{Notice, Store};

/// A slider sends many changes, and each save waits for the disk.
const SETTINGS_DELAY: Duration = Duration::from_millis(250);
const RETRY_DELAY: Duration = Duration::from_secs(3);

struct App {
    ui: ui::AppWindow,
    handle: Handle,
    store: Store,
    settings: Settings,
    audio: Audio,
    dice: Random,
    computer: Random,
    animation: Random,
    clock: clock::Clock,
    shell: shell::State,
    save_timer: Timer,
    table: Option<Box<dyn table::AnyTable>>,
    picker: duel::Picker,
    easel: roller::Easel,
    screens: screens::State,
    kiosk: Option<kiosk::State>,
}

/// How callbacks and timers reach the app.
#[derive(Clone)]
struct Handle(Weak<RefCell<App>>);

impl Handle {
    fn with(&self, act: impl FnOnce(&mut App) + 'static) {
        let Some(app) = self.0.upgrade() else { return };
        match app.try_borrow_mut() {
            Ok(mut app) => act(&mut app),
            // The platform can call back from within a call that the app makes.
            Err(_) => {
                let handle = self.clone();
                Timer::single_shot(Duration::ZERO, move || handle.with(act));
            }
        }
    }
}

impl App {
    fn start(
        mut store: Store,
        audio: Audio,
        seed: Option<u64>,
        kiosk: Option<kiosk::State>,
    ) -> Result<Rc<RefCell<Self>>, PlatformError> {
        let ui = ui::AppWindow::new()?;
        look::connect(&ui);
        let app = Rc::new_cyclic(|weak| {
            RefCell::new(Self {
                ui,
                handle: Handle(weak.clone()),
                settings: store.load_settings(),
                store,
                audio,
                dice: stream(Stream::Dice, seed),
                computer: stream(Stream::Computer, seed),
                animation: stream(Stream::Animation, seed),
                clock: Default::default(),
                shell: Default::default(),
                save_timer: Timer::default(),
                table: None,
                picker: Default::default(),
                easel: Default::default(),
                screens: Default::default(),
                kiosk,
            })
        });
        app.borrow_mut().connect();
        Ok(app)
    }

    fn connect(&mut self) {
        clock::connect(self);
        shell::connect(self);
        shortcuts::connect(self);
        screens::connect(self);
        games::ADAPTERS.iter().for_each(|game| (game.connect)(self));
        if self.kiosk.is_some() {
            return kiosk::start(self);
        }
        window_size::connect(self);
        self.apply_settings();
        self.open(ui::Screen::Lobby);
        self.report_storage();
    }

    fn apply_settings(&self) {
        look::apply(&self.ui, &self.settings);
        self.ui.global::<ui::Shell>().set_muted(self.settings.muted);
        let [music, effects] = [self.settings.music_volume, self.settings.effects_volume]
            .map(|volume| self.operator().map_or(volume, |operator| operator.scaled(volume)));
        self.audio.set_levels(music, effects, self.settings.muted);
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.apply_settings();
        self.save_soon();
    }

    fn save_soon(&self) {
        self.start_timer(&self.save_timer, SETTINGS_DELAY, Self::save);
    }

    /// Writes the settings, and whatever an earlier save could not.
    fn save(&mut self) {
        window_size::note(self);
        self.store.save_settings(&self.settings);
        self.report_storage();
    }

    fn report_storage(&mut self) {
        for notice in self.store.take_notices() {
            match notice {
                Notice::SavingAgain => self.give_all_clear(notice.to_string()),
                _ => self.warn(notice.to_string()),
            }
        }
        if self.store.needs_retry() && !self.save_timer.running() {
            self.start_timer(&self.save_timer, RETRY_DELAY, Self::save);
        }
    }
}
