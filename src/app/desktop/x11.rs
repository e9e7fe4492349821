//! What an X11 window manager says, and winit does not read; and X11's own screen saver.

use slint::winit_030::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use slint::winit_030::winit::window::Window;
use x11rb::connection::Connection;
use x11rb::protocol::screensaver::ConnectionExt as _;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};
use x11rb::rust_connection::RustConnection;

use super::placement::Area;

pub struct X11 {
    connection: RustConnection,
    root: u32,
    window: u32,
}

impl X11 {
    /// `None` on Wayland.
    pub fn of(window: &Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
        let (connection, screen) = RustConnection::connect(None).ok()?;
        let root = connection.setup().roots.get(screen)?.root;
        Some(Self { connection, root, window: handle.window.try_into().ok()? })
    }

    pub fn is_full_screen(&self) -> Option<bool> {
        Some(self.numbers(self.window, "_NET_WM_STATE")?.contains(&self.atom("_NET_WM_STATE_FULLSCREEN")?))
    }

    /// All monitors without their panels. `None` without a window manager.
    pub fn work_area(&self) -> Option<Area> {
        let &[x, y, width, height] = self.numbers(self.root, "_NET_WORKAREA")?.first_chunk()?;
        Some(Area { corner: [x, y].map(u32::cast_signed), size: [width, height].map(u32::cast_signed) })
    }

    fn atom(&self, name: &str) -> Option<u32> {
        Some(self.connection.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom)
    }

    fn numbers(&self, window: u32, name: &str) -> Option<Vec<u32>> {
        let asked = self.connection.get_property(false, window, self.atom(name)?, AtomEnum::ANY, 0, 64);
        Some(asked.ok()?.reply().ok()?.value32()?.collect())
    }
}

/// X11 blanks the screen by itself where no desktop does. It starts again when the connection closes.
pub fn suspend_screen_saver() -> Option<RustConnection> {
    let (connection, _) = RustConnection::connect(None).ok()?;
    connection.screensaver_suspend(1).ok()?.check().ok()?;
    Some(connection)
}
