//! Applying and saving the settings, and quitting with nothing lost unannounced.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use slint::{CloseRequestResponse, ComponentHandle, Timer};
use store::settings::Settings;
use store::{Notice, Store};

use super::{App, window};
use crate::app::look;
use crate::app::ui::{Question, Shell};

/// A slider sends many changes, and each save waits for the disk.
const SETTINGS_DELAY: Duration = Duration::from_millis(250);
const RETRY_DELAY: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct State {
    timer: Timer,
}

pub fn connect(app: &App) {
    on!(app, Shell::on_toggle_mute, |app| {
        app.change_settings(|settings| settings.muted ^= true);
        app.say(&if app.settings.muted { tr!("Sound is off") } else { tr!("Sound is on") });
        app.at_any(|screen, app| screen.follow_settings(app));
    });
    let handle = app.handle.clone();
    app.ui.window().on_close_requested(move || {
        handle.with(App::quit);
        CloseRequestResponse::KeepWindowShown
    });
}

impl App {
    pub fn apply_settings(&self) {
        look::apply(&self.ui, &self.settings);
        self.ui.global::<Shell>().set_muted(self.settings.muted);
        let [music, effects] = [self.settings.music_volume, self.settings.effects_volume]
            .map(|volume| self.kiosk().map_or(volume, |kiosk| kiosk.scaled(volume)));
        self.audio.set_levels(music, effects, self.settings.muted);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let was_full_screen = self.settings.full_screen;
        change(&mut self.settings);
        if self.settings.full_screen != was_full_screen {
            self.ui.window().set_fullscreen(self.settings.full_screen);
        }
        self.apply_settings();
        self.save_soon();
    }

    pub(super) fn save_soon(&self) {
        self.start_timer(&self.saving.timer, SETTINGS_DELAY, Self::save);
    }

    /// Writes the settings, and whatever an earlier save could not.
    fn save(&mut self) {
        window::note(self);
        self.store().save_settings(&self.settings);
        self.report_storage();
    }

    pub fn report_storage(&mut self) {
        let notices = self.store().take_notices();
        for notice in notices {
            match notice {
                Notice::SavingAgain => self.give_all_clear(notice.to_string()),
                _ => self.warn(notice.to_string()),
            }
        }
        if self.store().needs_retry() && !self.saving.timer.running() {
            self.start_timer(&self.saving.timer, RETRY_DELAY, Self::save);
        }
    }

    /// A host that is still open keeps the old store, and so cannot write into this one.
    pub fn replace_store(&mut self, mut store: Store) {
        self.settings = store.load_settings();
        self.shared_store = Arc::new(Mutex::new(store));
    }

    pub(super) fn quit(&mut self) {
        if self.kiosk().is_some() {
            return;
        }
        self.save();
        if !self.store().has_unsaved_matches() {
            return drop(self.ui.hide());
        }
        let question = Question {
            title: tr!("Quit without saving?").into(),
            body: tr!("Some moves could not be saved. They are lost if you quit now.").into(),
            no: tr!("Keep playing").into(),
            yes: tr!("Quit").into(),
            ..Question::default()
        };
        self.at_any(|screen, app| screen.cover(app));
        self.ask(question, |app, _| drop(app.ui.hide()));
    }

    /// The last thing that the app does. A Mac may end the process right after it, with no destructors.
    pub fn close(&mut self) {
        self.save();
        self.store().close();
    }
}
