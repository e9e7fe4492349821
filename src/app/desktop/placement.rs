//! Where on the screen the window opens.

use slint::winit_030::winit::dpi;
use slint::winit_030::winit::window::Window;
use slint::{PhysicalPosition, PhysicalSize};

/// In logical pixels, where the desktop does not say: room for a taskbar, and for a frame still to come.
const PANEL: f64 = 64.0;
const TITLE_BAR: f64 = 40.0;

/// In physical pixels, across and down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub corner: [i32; 2],
    pub size: [i32; 2],
}

impl Area {
    fn within(self, other: Self) -> Self {
        let corner = [0, 1].map(|axis| self.corner[axis].max(other.corner[axis]));
        let end =
            |axis: usize| (self.corner[axis] + self.size[axis]).min(other.corner[axis] + other.size[axis]);
        Self { corner, size: [0, 1].map(|axis| end(axis) - corner[axis]) }
    }
}

/// What a desktop keeps for itself.
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only X11 tells"))]
pub enum Room {
    /// A kiosk's window, and no frame.
    Filled,
    /// No window manager, and so no panels or frames.
    Whole,
    WorkArea(Area),
    Unknown,
}

/// Shrinks the window until it fits with its frame, and then centres it.
pub fn fit(window: &slint::Window, native: &Window, room: &Room) {
    let Some(monitor) = native.current_monitor() else { return };
    let sides = |size: dpi::PhysicalSize<u32>| [size.width, size.height].map(u32::cast_signed);
    let screen = Area { corner: monitor.position().into(), size: sides(monitor.size()) };
    let (inner, outer) = (sides(native.inner_size()), sides(native.outer_size()));
    let scaled = |length: f64| (length * native.scale_factor()) as i32;
    let measured = [0, 1].map(|axis| (outer[axis] - inner[axis]).max(0));
    let frame = [measured[0], if measured[1] > 0 { measured[1] } else { scaled(TITLE_BAR) }];
    let (area, frame) = match room {
        Room::Filled | Room::Whole => (screen, [0, 0]),
        Room::WorkArea(area) => (area.within(screen), frame),
        Room::Unknown => (Area { size: [screen.size[0], screen.size[1] - scaled(PANEL)], ..screen }, frame),
    };
    let wanted = if matches!(room, Room::Filled) { screen.size } else { inner };
    let size = [0, 1].map(|axis| wanted[axis].min(area.size[axis] - frame[axis]));
    if size != inner && size.iter().all(|&side| side > 0) {
        let [x, y] = [0, 1].map(|axis| area.corner[axis] + (area.size[axis] - frame[axis] - size[axis]) / 2);
        window.set_size(PhysicalSize::new(size[0].cast_unsigned(), size[1].cast_unsigned()));
        window.set_position(PhysicalPosition::new(x, y));
    }
}
