//! The window on X11, Wayland, Windows and macOS: its renderer, and its place on the screen.

#[cfg(windows)]
pub mod console;
mod frame_log;

use std::cell::Cell;
use std::error::Error;
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;

use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::{EventResult, WinitWindowAccessor};
use slint::{BackendSelector, ComponentHandle, PhysicalSize, PlatformError, Timer};

use super::ui::{AppWindow, Kiosk, Shell};

const BACKEND_VARIABLE: &str = "SLINT_BACKEND";
/// Slint waits up to half a second for the desktop's colours. Making the window blocks, and so does not count.
const WINDOW_PATIENCE: Duration = Duration::from_millis(1000);

/// Without a GPU, Linux emulates OpenGL, which is slower and larger than Slint's software renderer.
pub fn wants_gpu() -> bool {
    match std::env::var(BACKEND_VARIABLE) {
        Ok(choice) => !["software", "sw"].iter().any(|name| choice.to_lowercase().ends_with(name)),
        Err(_) if cfg!(target_os = "linux") => {
            let devices = ["/dev", "/dev/dri"].into_iter().flat_map(std::fs::read_dir).flatten().flatten();
            let mut names = devices.map(|device| device.file_name().to_string_lossy().into_owned());
            names.any(|name| name.starts_with("renderD") || name == "nvidiactl" || name == "dxg")
        }
        Err(_) => true,
    }
}

pub fn select_back_end() -> Result<(), PlatformError> {
    let renderer = if wants_gpu() { "femtovg" } else { "software" };
    let mut selector = BackendSelector::new().backend_name("winit".into()).renderer_name(renderer.into());
    if let Some(log) = frame_log::FrameLog::from_environment() {
        selector = selector.with_winit_custom_application_handler(log);
    }
    selector.select()?;
    // The name of the desktop entry, by which the desktop finds the icon.
    slint::set_xdg_app_id("dice-duel")
}

/// When Slint fails to make the window, it can keep its error and wait for ever.
pub fn run(window: &AppWindow) -> Result<(), PlatformError> {
    fit_to_screen(window);
    // A GPU gains nothing by it, and a Mac shows that frame.
    if !wants_gpu() && !cfg!(target_os = "macos") {
        skip_the_unseen_frame(window);
    }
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

fn skip_the_unseen_frame(window: &AppWindow) {
    window.global::<Shell>().set_unseen(true);
    let weak = window.as_weak();
    window.window().on_winit_window_event(move |_, event| {
        if let (WindowEvent::RedrawRequested, Some(window)) = (event, weak.upgrade()) {
            window.global::<Shell>().set_unseen(false);
        }
        EventResult::Propagate
    });
}

/// Without a window manager, nothing else would shrink the window to a small display, or fill a kiosk's.
fn fit_to_screen(window: &AppWindow) {
    let (window, maximized) = (window.clone_strong(), window.window().is_maximized());
    let _ = slint::spawn_local(async move {
        let Ok(native) = window.window().winit_window().await else { return };
        // X11 ignores this until the window is on the screen.
        if maximized {
            return native.set_maximized(true);
        }
        let Some(room) = native.current_monitor().map(|monitor| monitor.size()) else { return };
        let size = native.inner_size();
        let wanted = if window.global::<Kiosk>().get_on() { room } else { size };
        let (width, height) = (wanted.width.min(room.width), wanted.height.min(room.height));
        if width > 0 && height > 0 && (width, height) != (size.width, size.height) {
            window.window().set_size(PhysicalSize::new(width, height));
        }
    });
}

/// Slint finds out that OpenGL is missing only once its event loop runs, and a process gets one loop.
pub fn restart_without_gpu() -> Result<(), Box<dyn Error>> {
    let mut again = Command::new(std::env::current_exe()?);
    again.args(std::env::args_os().skip(1)).env(BACKEND_VARIABLE, "winit-software");
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut again).into());
    #[cfg(not(unix))]
    std::process::exit(again.status()?.code().unwrap_or(1));
}
