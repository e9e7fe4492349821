//! The `dice-duel` program.

use std::error::Error;
use std::io;
use std::panic::catch_unwind;
use std::process::ExitCode;
use std::rc::Rc;

use audio::Audio;
use engine::record::Record;
use jiff::tz::TimeZone;
use slint::{BackendSelector, ComponentHandle, PlatformError};
use store::Store;
use system::cli::{self, WindowArguments};
use system::heap;
use tour::Tavern;

#[cfg(feature = "window")]
use crate::app::desktop;
use crate::app::shell::{Desktop, NoDesktop, Operator, Place, Surroundings};
use crate::app::{fonts, places, restart, ui};

/// Runs `dice-duel` with the arguments of this process.
pub fn run_window() -> ExitCode {
    heap::keep_small();
    #[cfg(windows)]
    desktop::console::attach();
    cli::run("dice-duel", |arguments: WindowArguments| {
        let outcome = catch_unwind(|| run(arguments))
            .unwrap_or_else(|_| Err("a fault in the program has ended it".into()));
        #[cfg(windows)]
        let outcome = outcome.inspect_err(|error| desktop::console::show_if_unseen(&error.to_string()));
        outcome
    })
}

fn run(arguments: WindowArguments) -> Result<(), Box<dyn Error>> {
    let record = arguments.record.as_deref().map(store::read_record).transpose()?;
    let directory = arguments.config_dir.or_else(store::default_directory);
    let (store, operator) = if arguments.kiosk || cfg!(feature = "kiosk") {
        let choices = store::read_kiosk(directory.as_deref())?;
        (Store::for_visit(&choices), Some(Operator { choices, journal: Box::new(io::stdout()) }))
    } else {
        (Store::open(directory), None)
    };
    let Err(error) = play(store, operator, arguments.seed, arguments.listen, record) else { return Ok(()) };
    #[cfg(feature = "window")]
    if desktop::wants_gpu() {
        return Err(restart::with(desktop::WITHOUT_GPU).into());
    }
    let cause = error.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
    Err(format!("cannot open a window; is there a display? ({cause})").into())
}

fn play(
    store: Store,
    operator: Option<Operator>,
    seed: Option<u64>,
    listen: Option<std::net::SocketAddr>,
    record: Option<Record>,
) -> Result<(), PlatformError> {
    #[cfg(feature = "window")]
    let system = match fonts::ensure(desktop::select_back_end) {
        // A build with both back ends goes on to LinuxKMS.
        Err(_) if cfg!(feature = "kiosk") => None,
        selected => Some(selected?),
    };
    #[cfg(not(feature = "window"))]
    let system: Option<Rc<NoDesktop>> = None;
    let desktop: Rc<dyn Desktop> = match &system {
        Some(system) => system.clone(),
        None => {
            fonts::ensure(|| BackendSelector::new().select())?;
            Rc::new(NoDesktop)
        }
    };
    // The start screen needs both. No thread may start sooner: with one, Xlib takes 7 ms longer to read its keys.
    let _ = std::thread::Builder::new().spawn(|| (TimeZone::system(), Tavern::all()));
    let app = places::start(Surroundings { store, audio: Audio::start(), seed, operator, desktop, listen })?;
    let window = app.borrow().ui.clone_strong();
    if let Some(record) = record {
        window.global::<ui::Kiosk>().invoke_begin_visit();
        app.borrow_mut().go(Place::Replay(record, 0));
    }
    #[cfg(feature = "window")]
    let outcome = match system {
        Some(system) => {
            let handle = app.borrow().handle.clone();
            system.run(&window, handle)
        }
        None => window.run(),
    };
    #[cfg(not(feature = "window"))]
    let outcome = window.run();
    app.borrow_mut().close();
    outcome
}
