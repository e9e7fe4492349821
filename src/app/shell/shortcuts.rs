//! The keys that each desktop has taught its users. A kiosk has none of them.

use slint::language::KeyEvent;
use slint::platform::Key;
use slint::{ComponentHandle, SharedString};

use super::{App, Place, window};
use crate::app::ui::Screen;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shortcut {
    Quit,
    Settings,
    Help,
    Back,
    FullScreen,
    Minimize,
}

/// Whether the event is a shortcut. `key` is its meaning on a US keyboard.
pub fn take(app: &mut App, event: &KeyEvent, key: &str) -> bool {
    let shortcut = meaning(event, key, cfg!(target_os = "macos")).filter(|_| app.kiosk().is_none());
    if let Some(shortcut) = shortcut.filter(|_| !event.repeat) {
        act(app, shortcut);
    }
    shortcut.is_some()
}

/// On a Mac, Slint reports Command as `control` and Control as `meta`.
fn meaning(event: &KeyEvent, key: &str, is_mac: bool) -> Option<Shortcut> {
    let is = |key: Key| event.text == SharedString::from(key);
    let held = &event.modifiers;
    // Windows reports AltGr as Control with Alt, and AltGr+Q is @ on a German keyboard.
    Some(match (held.control, held.alt, held.meta, key) {
        (true, false, false, "q" | "w") => Shortcut::Quit,
        (true, false, false, ",") => Shortcut::Settings,
        (true, false, false, "?") if is_mac => Shortcut::Help,
        (true, false, false, "[") if is_mac => Shortcut::Back,
        (true, false, false, _) if is_mac && is(Key::UpArrow) => Shortcut::Back,
        (true, false, false, "m") if is_mac => Shortcut::Minimize,
        (true, false, true, "f") if is_mac => Shortcut::FullScreen,
        (false, true, false, _) if !is_mac && is(Key::LeftArrow) => Shortcut::Back,
        (false, true, false, _) if !is_mac && is(Key::Return) => Shortcut::FullScreen,
        _ if is(Key::F11) => Shortcut::FullScreen,
        _ => return None,
    })
}

fn act(app: &mut App, shortcut: Shortcut) {
    match shortcut {
        Shortcut::Quit => app.quit(),
        Shortcut::Settings | Shortcut::Help if app.is_asking() => {}
        Shortcut::Settings => app.go(Place::Page(Screen::Settings)),
        Shortcut::Help => app.go(Place::Page(Screen::Rules)),
        Shortcut::Back => app.press_back(),
        Shortcut::Minimize => app.ui.window().set_minimized(true),
        Shortcut::FullScreen => window::toggle_full_screen(app),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_desktop_has_its_own_shortcuts() {
        use Shortcut::*;
        let [left, up, enter] = [Key::LeftArrow, Key::UpArrow, Key::Return].map(char::from);
        for (held, key, on_mac, elsewhere) in [
            ("control", 'q', Some(Quit), Some(Quit)),
            ("control", 'W', Some(Quit), Some(Quit)),
            ("control", ',', Some(Settings), Some(Settings)),
            ("control", '?', Some(Help), None),
            ("control", '[', Some(Back), None),
            ("control", up, Some(Back), None),
            ("control", 'm', Some(Minimize), None),
            ("control meta", 'f', Some(FullScreen), None),
            ("alt", left, None, Some(Back)),
            ("alt", enter, None, Some(FullScreen)),
            ("control alt", 'q', None, None),
            ("", 'q', None, None),
        ] {
            let mut event = KeyEvent::default();
            event.text = key.into();
            [event.modifiers.control, event.modifiers.alt, event.modifiers.meta] =
                ["control", "alt", "meta"].map(|name| held.contains(name));
            assert_eq!(
                [true, false].map(|is_mac| meaning(&event, &event.text.to_lowercase(), is_mac)),
                [on_mac, elsewhere],
                "{held} {key}"
            );
        }
    }
}
