//! The window opens as large as it was left.

use slint::{ComponentHandle, LogicalSize};

use super::App;
use super::ui::Theme;
use crate::store::settings::WindowSize;

pub fn connect(app: &App) {
    let WindowSize { width, height, maximized } = app.settings.window;
    app.ui.window().set_size(LogicalSize::new(width.into(), height.into()));
    app.ui.window().set_maximized(maximized);
    // The window would report it only after the first layout.
    app.ui.global::<Theme>().set_window_width(width.into());
    app.ui.global::<Theme>().set_window_height(height.into());
    // The size is read once it has settled: a window manager reports it before the state that caused it.
    on!(app, Shell::on_resized, |app| app.save_soon());
}

pub fn note(app: &mut App) {
    let (window, kept) = (app.ui.window(), &mut app.settings.window);
    let size = window.size().to_logical(window.scale_factor());
    let is_minimized = window.is_minimized() || size.width < 1.0;
    if app.settings.full_screen || window.is_fullscreen() || is_minimized || !window.is_visible() {
        return;
    }
    kept.maximized = window.is_maximized();
    if !kept.maximized {
        [kept.width, kept.height] = [size.width, size.height]
            .map(|side| (side.round() as u16).clamp(WindowSize::LEAST, WindowSize::MOST));
    }
}
