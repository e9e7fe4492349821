//! The window on X11, Wayland, Windows and macOS: its renderer, and its place on the screen.

mod clipboard;
#[cfg(windows)]
pub mod console;
mod dialogs;
mod events;
mod frame_log;
mod placement;
#[cfg(any(windows, test))]
mod refresh_rate;
#[cfg(target_os = "linux")]
mod x11;

use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use std::time::Duration;

use placement::Room;
use slint::winit_030::WinitWindowAccessor;
use slint::{BackendSelector, ComponentHandle, PlatformError, Timer, Window};

use crate::app::shell::{Chosen, Desktop, FileWanted, Handle};
use crate::app::ui::{AppWindow, Kiosk, Shell};

const BACKEND_VARIABLE: &str = "SLINT_BACKEND";
/// Slint finds out that OpenGL is missing only once its event loop runs, so the program restarts with this.
pub const WITHOUT_GPU: (&str, &str) = (BACKEND_VARIABLE, "winit-software");
/// Slint waits up to half a second for the desktop's colours. Making the window blocks, and so does not count.
const WINDOW_PATIENCE: Duration = Duration::from_millis(600);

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

#[derive(Default)]
pub struct System {
    app: Rc<OnceCell<Handle>>,
    is_up: Cell<bool>,
    #[cfg(target_os = "linux")]
    x11: OnceCell<x11::X11>,
}

pub fn select_back_end() -> Result<Rc<System>, PlatformError> {
    #[cfg(windows)]
    refresh_rate::windows::correct_reports();
    let (renderer, system) = (if wants_gpu() { "femtovg" } else { "software" }, System::default());
    let selector = BackendSelector::new().backend_name("winit".into()).renderer_name(renderer.into());
    selector.with_winit_custom_application_handler(events::Events::new(system.app.clone())).select()?;
    // The name of the desktop entry, by which the desktop finds the icon.
    slint::set_xdg_app_id("dice-duel")?;
    Ok(Rc::new(system))
}

impl Desktop for System {
    fn is_full_screen(&self, window: &Window) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(x11) = self.x11.get() {
            return x11.is_full_screen().unwrap_or(false);
        }
        window.with_winit_window(|native| native.fullscreen().is_some()).unwrap_or(false)
    }

    fn is_up(&self) -> bool {
        self.is_up.get()
    }

    fn copied_bytes(&self) -> usize {
        clipboard::copied_bytes()
    }

    #[cfg(feature = "phones")]
    fn stay_awake(&self) -> Box<dyn std::any::Any> {
        let awake = system::awake::Awake::begin();
        #[cfg(target_os = "linux")]
        let awake = (awake, self.x11.get().and_then(|_| x11::suspend_screen_saver()));
        Box::new(awake)
    }

    fn choose_file(&self, window: &Window, wanted: FileWanted, done: Box<dyn FnOnce(Chosen)>) {
        dialogs::choose_file(window, wanted, done);
    }
}

impl System {
    pub fn run(self: Rc<Self>, window: &AppWindow, app: Handle) -> Result<(), PlatformError> {
        self.app.get_or_init(|| app);
        window.show()?;
        let gave_up = Rc::new(Cell::new(false));
        let _ = slint::spawn_local(self.bring_up(window.clone_strong(), gave_up.clone()));
        slint::run_event_loop()?;
        window.hide()?;
        if gave_up.get() { Err("the window did not appear".into()) } else { Ok(()) }
    }

    async fn bring_up(self: Rc<Self>, window: AppWindow, gave_up: Rc<Cell<bool>>) {
        let (maximized, full_screen) = (window.window().is_maximized(), window.window().is_fullscreen());
        quit_without(window.clone_strong(), gave_up);
        let Ok(native) = window.window().winit_window().await else { return };
        self.is_up.set(true);
        window.set_has_icon(true);
        window.global::<Shell>().invoke_came_up();
        #[cfg(target_os = "linux")]
        if let Some(x11) = x11::X11::of(&native) {
            self.x11.get_or_init(|| x11);
        }
        // X11 ignores this until the window is on the screen.
        if maximized {
            return native.set_maximized(true);
        }
        let room = if window.global::<Kiosk>().get_on() { Room::Filled } else { self.room() };
        if !full_screen || matches!(room, Room::Filled | Room::Whole) {
            placement::fit(window.window(), &native, &room);
        }
    }

    fn room(&self) -> Room {
        #[cfg(target_os = "linux")]
        if let Some(x11) = self.x11.get() {
            return x11.work_area().map_or(Room::Whole, Room::WorkArea);
        }
        Room::Unknown
    }
}

/// When Slint fails to make the window, it can keep its error and wait for ever.
fn quit_without(window: AppWindow, gave_up: Rc<Cell<bool>>) {
    // In two steps, since a busy machine can spend the whole of one before Slint's next turn.
    Timer::single_shot(WINDOW_PATIENCE, move || {
        Timer::single_shot(WINDOW_PATIENCE, move || {
            if !window.window().has_winit_window() {
                gave_up.set(slint::quit_event_loop().is_ok());
            }
        });
    });
}
