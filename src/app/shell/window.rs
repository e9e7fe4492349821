//! The window opens as it was left, and the settings follow what the desktop does to it.

use slint::{ComponentHandle, LogicalSize};
use store::settings::WindowSize;

use super::App;
use crate::app::ui::{Art, Theme};

pub fn connect(app: &App) {
    let WindowSize { width, height, maximized } = app.settings.window;
    app.ui.window().set_size(LogicalSize::new(width.into(), height.into()));
    app.ui.window().set_maximized(maximized);
    app.ui.window().set_fullscreen(app.settings.full_screen);
    // The window would report it only after the first layout.
    app.ui.global::<Theme>().set_window_width(width.into());
    app.ui.global::<Theme>().set_window_height(height.into());
    app.ui.global::<Art>().invoke_fit(width.into(), height.into());
    // The size is read once it has settled: a window manager reports it before the state that caused it.
    on!(app, Shell::on_resized, |app| app.save_soon());
}

pub(super) fn toggle_full_screen(app: &mut App) {
    follow_full_screen(app);
    set_full_screen(app, !app.settings.full_screen);
}

fn set_full_screen(app: &mut App, is_on: bool) {
    app.change_settings(|settings| settings.full_screen = is_on);
    app.at_any(|screen, app| screen.follow_settings(app));
}

/// Only a change counts, since the desktop takes its time to obey, and may never do so.
fn follow_full_screen(app: &mut App) {
    let is_on = app.desktop.services.is_full_screen(app.ui.window());
    if std::mem::replace(&mut app.desktop.was_full_screen, is_on) != is_on
        && app.settings.full_screen != is_on
    {
        set_full_screen(app, is_on);
    }
}

pub(super) fn note(app: &mut App) {
    if app.kiosk().is_some() || !app.ui.window().is_visible() {
        return;
    }
    follow_full_screen(app);
    let (window, kept) = (app.ui.window(), &mut app.settings.window);
    let size = window.size().to_logical(window.scale_factor());
    let is_minimized = window.is_minimized() || size.width < 1.0;
    if app.settings.full_screen || app.desktop.was_full_screen || is_minimized {
        return;
    }
    kept.maximized = window.is_maximized();
    if !kept.maximized {
        [kept.width, kept.height] = [size.width, size.height]
            .map(|side| (side.round() as u16).clamp(WindowSize::LEAST, WindowSize::MOST));
    }
}
