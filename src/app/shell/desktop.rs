//! What the app asks of the desktop, if there is one.

use std::any::Any;
use std::path::PathBuf;
use std::rc::Rc;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use slint::{ComponentHandle, Window};
use store::ExportFormat;

use super::App;

pub enum FileWanted {
    Record,
    /// A place to save in, with a suggested name.
    Export(String, ExportFormat),
}

/// `None` if the player cancelled, and an error if no dialog could do the job.
pub type Chosen = Result<Option<PathBuf>, String>;

pub trait Desktop {
    fn is_full_screen(&self, window: &Window) -> bool {
        window.is_fullscreen()
    }

    /// Whether the window is on the screen. A desktop that says no calls `Shell.came-up` once it is.
    fn is_up(&self) -> bool {
        true
    }

    /// By the local calendar.
    fn today(&self) -> Date {
        Timestamp::now().to_zoned_datetime(TimeZone::system()).date()
    }

    fn copied_bytes(&self) -> usize {
        0
    }

    /// Holds off the screen saver and sleep, until what it returns is dropped.
    fn stay_awake(&self) -> Box<dyn Any> {
        Box::new(())
    }

    /// A test that types at random must reach nobody.
    #[cfg(all(feature = "phones", feature = "window"))]
    fn may_contact(&self, _server: &str) -> bool {
        true
    }

    fn choose_file(&self, window: &Window, wanted: FileWanted, done: Box<dyn FnOnce(Chosen)>);
}

/// As on a kiosk's bare screen.
pub struct NoDesktop;

impl Desktop for NoDesktop {
    fn choose_file(&self, _: &Window, _: FileWanted, done: Box<dyn FnOnce(Chosen)>) {
        done(Err(tr!("This system has no file dialog. Install xdg-desktop-portal or zenity.")));
    }
}

pub struct State {
    pub services: Rc<dyn Desktop>,
    pub was_full_screen: bool,
    is_choosing: bool,
}

impl State {
    pub fn new(services: Rc<dyn Desktop>) -> Self {
        Self { services, was_full_screen: false, is_choosing: false }
    }
}

impl App {
    pub fn is_up(&self) -> bool {
        self.desktop.services.is_up()
    }

    pub fn today(&self) -> Date {
        self.desktop.services.today()
    }

    pub fn stay_awake(&self) -> Box<dyn Any> {
        self.desktop.services.stay_awake()
    }

    #[cfg(all(feature = "phones", feature = "window"))]
    pub fn may_contact(&self, server: &str) -> bool {
        self.desktop.services.may_contact(server)
    }

    pub fn choose_file(&mut self, wanted: FileWanted, chosen: impl FnOnce(&mut App, PathBuf) + 'static) {
        if std::mem::replace(&mut self.desktop.is_choosing, true) {
            return self.confirm(tr!("A file dialog is already open."), None);
        }
        let handle = self.handle.clone();
        let done = move |outcome: Chosen| {
            handle.with(|app| {
                app.desktop.is_choosing = false;
                app.hold_presses();
                match outcome {
                    Ok(Some(path)) => chosen(app, path),
                    Ok(None) => {}
                    Err(problem) => app.warn(problem),
                }
            });
        };
        self.desktop.services.choose_file(self.ui.window(), wanted, Box::new(done));
    }
}
