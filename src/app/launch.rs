//! The `dice-duel` program.

use std::cell::Cell;
use std::error::Error;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::rc::Rc;
use std::time::Duration;

use clap::Parser;
use slint::winit_030::WinitWindowAccessor;
use slint::{ComponentHandle, PhysicalSize, PlatformError, Timer};

use super::ui::AppWindow;
use super::{App, screens};
use crate::audio::Audio;
use crate::cli;
use crate::record::Record;
use crate::store::{self, Store};

const BACKEND_VARIABLE: &str = "SLINT_BACKEND";
/// Slint waits up to half a second for the desktop's colours. Making the window blocks, and so does not count.
const WINDOW_PATIENCE: Duration = Duration::from_millis(1000);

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
    /// A record to open in replay
    record: Option<PathBuf>,
}

/// Runs `dice-duel` with the arguments of this process.
pub fn run_window() -> ExitCode {
    cli::run("dice-duel", |arguments: Arguments| {
        let record = arguments.record.as_deref().map(store::read_record).transpose()?;
        match play(arguments, record) {
            Ok(()) => Ok(()),
            Err(_) if std::env::var_os(BACKEND_VARIABLE).is_none() => restart_without_gpu(),
            Err(error) => Err(no_window(&error).into()),
        }
    })
}

fn play(arguments: Arguments, record: Option<Record>) -> Result<(), PlatformError> {
    let store = Store::open(arguments.config_dir.or_else(store::default_directory));
    let app = App::start(store, Audio::start(), arguments.seed)?;
    if let Some(record) = record {
        screens::replay::open(&mut app.borrow_mut(), record, 0);
    }
    let window = app.borrow().ui.clone_strong();
    keep_on_screen(&window);
    let outcome = run_or_give_up(&window);
    app.borrow_mut().save();
    outcome
}

/// When Slint fails to make the window, it can keep its error and wait for ever.
fn run_or_give_up(window: &AppWindow) -> Result<(), PlatformError> {
    let (watched, gave_up) = (window.clone_strong(), Rc::new(Cell::new(false)));
    let verdict = gave_up.clone();
    // The wait starts with the loop, however long the program took to get there.
    Timer::single_shot(Duration::ZERO, move || {
        Timer::single_shot(WINDOW_PATIENCE, move || {
            if !watched.window().has_winit_window() {
                verdict.set(slint::quit_event_loop().is_ok());
            }
        });
    });
    window.run()?;
    if gave_up.get() { Err("the window did not appear".into()) } else { Ok(()) }
}

/// Without a window manager, nothing else would shrink the window to a small display.
fn keep_on_screen(window: &AppWindow) {
    let window = window.clone_strong();
    let _ = slint::spawn_local(async move {
        let Ok(native) = window.window().winit_window().await else { return };
        let Some(room) = native.current_monitor().map(|monitor| monitor.size()) else { return };
        let size = native.inner_size();
        if room.width > 0 && room.height > 0 && (size.width > room.width || size.height > room.height) {
            window
                .window()
                .set_size(PhysicalSize::new(size.width.min(room.width), size.height.min(room.height)));
        }
    });
}

/// Slint finds out that OpenGL is missing only once its event loop runs, and a process gets one loop.
fn restart_without_gpu() -> Result<(), Box<dyn Error>> {
    let mut again = Command::new(std::env::current_exe()?);
    again.args(std::env::args_os().skip(1)).env(BACKEND_VARIABLE, "winit-software");
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut again).into());
    #[cfg(not(unix))]
    std::process::exit(again.status()?.code().unwrap_or(1));
}

fn no_window(error: &PlatformError) -> String {
    let cause = error.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
    format!("cannot open a window; is there a display? ({cause})")
}
