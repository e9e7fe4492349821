//! What all screens share: the window, the store, navigation, notices and input. It knows no screen.

/// Connects a callback of a Slint global: `on!(app, Shell::on_say, |app, text| …)`.
/// With `|lobby: Lobby, app, …|` it acts only while that screen shows.
macro_rules! on {
    ($owner:expr, $global:ident::$connect:ident, |$app:ident $(, $argument:ident)*| $body:expr) => {{
        let handle = $owner.handle.clone();
        slint::ComponentHandle::global::<$crate::app::ui::$global>(&$owner.ui)
            .$connect(move |$($argument),*| handle.with(move |$app| $body))
    }};
    ($owner:expr, $global:ident::$connect:ident, |$screen:ident: $kind:ty, $app:ident $(, $argument:ident)*| $body:expr) => {
        on!($owner, $global::$connect, |app $(, $argument)*| app.at(|$screen: &mut $kind, $app| $body))
    };
}

mod clock;
mod desktop;
mod keys;
mod navigation;
mod notices;
mod party;
mod presses;
mod saving;
mod shortcuts;

pub mod window;

use std::cell::RefCell;
use std::io::Write;
use std::net::SocketAddr;
use std::rc::{Rc, Weak};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use audio::Audio;
pub use desktop::{Chosen, Desktop, FileWanted, NoDesktop};
use engine::host::{Chance, lock};
use engine::random::{Random, Stream, stream};
pub use navigation::{Place, Router, Screen, Seating, Setup, Transcript};
use slint::{ComponentHandle, PlatformError, Timer};
use store::Store;
use store::settings::{Kiosk, Settings};

use crate::app::{look, ui};

pub struct App {
    pub ui: ui::AppWindow,
    pub handle: Handle,
    pub settings: Settings,
    pub audio: Audio,
    pub chance: Chance,
    pub animation: Random,
    /// What the computers have said, at any table.
    pub talk: cast::Talk,
    pub operator: Option<Operator>,
    /// A host saves through it from its own thread.
    pub shared_store: Arc<Mutex<Store>>,
    pub hosting: party::Hosting,
    desktop: desktop::State,
    clock: clock::Clock,
    navigation: navigation::State,
    notices: notices::State,
    presses: presses::State,
    saving: saving::State,
}

/// Whoever runs a kiosk: their choices, and where they read what happens.
pub struct Operator {
    pub choices: Kiosk,
    pub journal: Box<dyn Write>,
}

/// What the app needs from the world around it.
pub struct Surroundings {
    pub store: Store,
    pub audio: Audio,
    pub seed: Option<u64>,
    pub operator: Option<Operator>,
    pub desktop: Rc<dyn Desktop>,
    /// Where a table for phones listens, if not on every interface.
    pub listen: Option<SocketAddr>,
}

/// How callbacks and timers reach the app.
#[derive(Clone)]
pub struct Handle(Weak<RefCell<App>>);

impl Handle {
    pub fn with(&self, act: impl FnOnce(&mut App) + 'static) {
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

    /// For a caller that needs its answer at once. `None` while the app is busy.
    pub fn ask<T>(&self, question: impl FnOnce(&mut App) -> T) -> Option<T> {
        Some(question(&mut *self.0.upgrade()?.try_borrow_mut().ok()?))
    }
}

impl App {
    /// It shows nothing until it is sent to a place.
    pub fn new(surroundings: Surroundings, router: Router) -> Result<Rc<RefCell<Self>>, PlatformError> {
        let Surroundings { mut store, audio, seed, operator, desktop, listen } = surroundings;
        let ui = ui::AppWindow::new()?;
        look::connect(&ui);
        let app = Rc::new_cyclic(|weak| {
            RefCell::new(Self {
                ui,
                handle: Handle(weak.clone()),
                settings: store.load_settings(),
                audio,
                chance: Chance::new(seed),
                animation: stream(Stream::Animation, seed),
                talk: Default::default(),
                operator,
                shared_store: Arc::new(Mutex::new(store)),
                desktop: desktop::State::new(desktop),
                hosting: party::Hosting { listen, party: None },
                clock: Default::default(),
                navigation: navigation::State::new(router),
                notices: Default::default(),
                presses: Default::default(),
                saving: Default::default(),
            })
        });
        for connect in [clock::connect, keys::connect, navigation::connect, notices::connect, saving::connect]
        {
            connect(&app.borrow());
        }
        Ok(app)
    }

    pub fn store(&self) -> MutexGuard<'_, Store> {
        lock(&self.shared_store)
    }

    pub fn kiosk(&self) -> Option<&Kiosk> {
        self.operator.as_ref().map(|operator| &operator.choices)
    }

    pub fn is_attracting(&self) -> bool {
        self.ui.global::<ui::Kiosk>().get_attracting()
    }

    /// Tells a kiosk's operator what happens, but never to whom.
    pub fn journal(&mut self, event: &str) {
        if let Some(operator) = &mut self.operator {
            let _ = writeln!(operator.journal, "{event}");
        }
    }
}
