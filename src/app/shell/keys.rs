//! What a key means on any layout, and what may stand in a text field.

use std::time::Duration;

use slint::language::KeyEvent;
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, SharedString, Timer};
use unicode_segmentation::UnicodeSegmentation;

use super::{App, shortcuts};
use crate::app::ui::Shell;

/// Room for the longest emoji in each letter. A tower of combining marks stops here.
const CHARS_A_LETTER: usize = 10;
/// In bytes. Slint shapes all of a paste before the field can cut it.
const LONGEST_PASTE: usize = 30_000;

pub fn connect(app: &App) {
    let (shell, handle) = (app.ui.global::<Shell>(), app.handle.clone());
    shell.on_intercept(move |event| handle.ask(|app| intercept(app, &event)).unwrap_or(true));
    let handle = app.handle.clone();
    shell.on_is_left_over_tap(move |x, y| handle.ask(|app| app.is_left_over_tap([x, y])).unwrap_or(true));
    let handle = app.handle.clone();
    shell.on_may_paste(move || {
        handle.ask(|app| app.may_paste(app.desktop.services.copied_bytes())).unwrap_or(false)
    });
    let ui = app.ui.as_weak();
    shell.on_press(move |text| {
        let ui = ui.clone();
        // The window is still busy with the key that asked for this one.
        Timer::single_shot(Duration::ZERO, move || {
            ui.upgrade().inspect(|ui| ui.window().dispatch_event(WindowEvent::KeyPressed { text }));
        });
    });
    shell.on_latin(|event, place| latin(&event, &place).into());
    shell.on_fit(|text, letters| fit(&text, letters as usize).into());
    on!(app, Shell::on_drop_key, |app| app.drop_key());
    on!(app, Shell::on_overflowed, |app, letters| {
        app.confirm(tr!("This field takes {0} letters at most. The rest is left out.", letters), None);
    });
}

impl App {
    pub fn may_paste(&mut self, bytes: usize) -> bool {
        if bytes > LONGEST_PASTE {
            self.confirm(tr!("That is far too much text to paste into a field."), None);
        }
        bytes <= LONGEST_PASTE && self.kiosk().is_none()
    }
}

/// Whether the key is used up before any control sees it.
fn intercept(app: &mut App, event: &KeyEvent) -> bool {
    let key = latin(event, &app.ui.global::<Shell>().get_key_place());
    if shortcuts::take(app, event, &key) {
        return true;
    }
    let confirms = [Key::Return, Key::Space].into_iter().any(|it| event.text == SharedString::from(it));
    let held = &event.modifiers;
    let is_left_over = (confirms || !event.repeat) && app.is_left_over(confirms);
    // With a modifier they are the desktop's, such as for changing the layout.
    is_left_over || confirms && (event.repeat || held.control || held.alt || held.meta)
}

/// The key in lower case. One that types no Latin letter or digit counts as its `place` on a US keyboard.
fn latin(event: &KeyEvent, place: &str) -> String {
    let Some(typed) = event.text.chars().next() else { return String::new() };
    // Such as on a French keyboard, where a digit needs Shift.
    let is_digit_key = place.starts_with(|it: char| it.is_ascii_digit()) && !event.modifiers.shift;
    let is_foreign = !typed.is_ascii() || is_digit_key && !"[]".contains(typed);
    if is_foreign && !place.is_empty() { place.to_owned() } else { event.text.to_ascii_lowercase() }
}

fn fit(text: &str, letters: usize) -> &str {
    let end = text.char_indices().nth(letters * CHARS_A_LETTER).map_or(text.len(), |(end, _)| end);
    &text[..text[..end].grapheme_indices(true).nth(letters).map_or(end, |(end, _)| end)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_keeps_its_latin_letter_and_otherwise_goes_by_its_place() {
        for (typed, place, shift, meant) in [
            ("C", "c", false, "c"),
            ("с", "c", false, "c"),
            ("Ψ", "c", true, "c"),
            ("a", "q", false, "a"),
            ("&", "1", false, "1"),
            ("é", "2", false, "2"),
            ("*", "8", true, "*"),
            ("[", "8", false, "["),
            ("ü", "[", false, "["),
            ("ж", "", false, "ж"),
        ] {
            let mut event = KeyEvent::default();
            (event.text, event.modifiers.shift) = (typed.into(), shift);
            assert_eq!(latin(&event, place), meant, "{typed}");
        }
    }

    #[test]
    fn a_field_is_cut_between_letters_and_a_tower_of_marks_within_one() {
        assert_eq!(fit("ae\u{301}b", 2), "ae\u{301}");
        assert_eq!(fit(&format!("a{}", "\u{301}".repeat(999)), 2).chars().count(), 20);
    }
}
