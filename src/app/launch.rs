//! The `dice-duel` program.

use std::error::Error;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use slint::{ComponentHandle, PlatformError};

#[cfg(feature = "window")]
use super::desktop;
use super::ui::Screen;
use super::{App, kiosk, screens};
use crate::audio::Audio;
use crate::cli;
use crate::engine::record::Record;
use crate::store::{self, Store};

/// Play and learn Liar's Dice
#[derive(Parser)]
#[command(name = "dice-duel", version)]
struct Arguments {
    /// Keep settings and matches here, not in the platform's config directory
    #[arg(long, value_name = "DIR")]
    config_dir: Option<PathBuf>,
    /// Make the dice repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Run full screen for visitors, as kiosk.toml in the config directory says, and save nothing
    #[arg(long)]
    kiosk: bool,
    /// A record to open in replay
    record: Option<PathBuf>,
}

/// Runs `dice-duel` with the arguments of this process.
pub fn run_window() -> ExitCode {
    #[cfg(windows)]
    desktop::console::attach();
    #[cfg(panic = "abort")]
    outlive_other_threads();
    cli::run("dice-duel", |arguments: Arguments| {
        let outcome = run(arguments);
        #[cfg(windows)]
        let outcome = outcome.inspect_err(|error| desktop::console::show_if_unseen(&error.to_string()));
        outcome
    })
}

/// A release build aborts on a panic. One in a sound driver or a worker should cost only that thread.
#[cfg(panic = "abort")]
fn outlive_other_threads() {
    let (report, window_thread) = (std::panic::take_hook(), std::thread::current().id());
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        while std::thread::current().id() != window_thread {
            std::thread::park();
        }
    }));
}

fn run(arguments: Arguments) -> Result<(), Box<dyn Error>> {
    let record = arguments.record.as_deref().map(store::read_record).transpose()?;
    let directory = arguments.config_dir.or_else(store::default_directory);
    let (store, kiosk) = if arguments.kiosk || cfg!(feature = "kiosk") {
        let operator = store::read_kiosk(directory.as_deref())?;
        (Store::for_visit(&operator), Some(kiosk::State::new(operator, io::stdout())))
    } else {
        (Store::open(directory), None)
    };
    let Err(error) = play(store, kiosk, arguments.seed, record) else { return Ok(()) };
    #[cfg(feature = "window")]
    if desktop::wants_gpu() {
        return desktop::restart_without_gpu();
    }
    let cause = error.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
    Err(format!("cannot open a window; is there a display? ({cause})").into())
}

fn play(
    store: Store,
    kiosk: Option<kiosk::State>,
    seed: Option<u64>,
    record: Option<Record>,
) -> Result<(), PlatformError> {
    #[cfg(feature = "window")]
    let is_on_desktop = match desktop::select_back_end() {
        // A build with both back ends goes on to LinuxKMS.
        Err(_) if cfg!(feature = "kiosk") => false,
        selected => selected.map(|()| true)?,
    };
    let app = App::start(store, Audio::start(), seed, kiosk)?;
    if let Some(record) = record {
        kiosk::begin_visit(&mut app.borrow_mut(), Screen::Lobby);
        screens::replay::open(&mut app.borrow_mut(), record, 0);
    }
    let window = app.borrow().ui.clone_strong();
    #[cfg(feature = "window")]
    let outcome = if is_on_desktop { desktop::run(&window) } else { window.run() };
    #[cfg(not(feature = "window"))]
    let outcome = window.run();
    app.borrow_mut().save();
    outcome
}
