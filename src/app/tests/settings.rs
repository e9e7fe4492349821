use slint::platform::Key;
use slint::{Color, ComponentHandle, Model};
use store::settings::{Rgb, Settings};

use super::driver::Driver;
use crate::app::look::contrast::ratio;
use crate::app::ui::{Scheme, Screen, Shell, Theme};

#[test]
fn a_change_shows_at_once_is_saved_and_can_be_reset() {
    let driver = Driver::new();
    driver.tap_all(&["Settings", "Light", "High contrast", "Numerals", "Reduced motion", "Text size: more*"]);
    driver.fill("Accent colour as a code", "#12g");
    driver.expect("six hexadecimal digits");
    driver.fill("Accent colour as a code", "#123456");
    driver.key(Key::F3);
    let theme = driver.ui.global::<Theme>();
    assert!(!theme.get_dark() && theme.get_high_contrast() && theme.get_numerals());
    assert_eq!((theme.get_text_scale(), theme.get_steady()), (1.25, 0));

    let changed = driver.relaunch().app.borrow().settings.clone();
    assert_eq!((changed.accent, changed.muted), (Rgb(0x12, 0x34, 0x56), true));
    assert_eq!(changed, driver.app.borrow().settings);
    driver.tap("Reset these settings");
    assert_eq!(driver.app.borrow().settings, Settings { dudo_fixed_order: true, ..Settings::default() });
    driver.key(Key::F3);
    driver.control(&tr!("Undo")).invoke_accessible_default_action();
    assert_eq!(driver.app.borrow().settings, changed);
}

#[test]
fn the_keys_still_work_after_larger_text_has_changed_the_layout() {
    let driver = Driver::new();
    driver.tap("Settings");
    driver.key(Key::Tab);
    driver.keys(&[Key::Return; 4]);
    assert_eq!(driver.app.borrow().settings.text_size, 200);
    driver.key(Key::Escape);
    assert_eq!(driver.screen(), Screen::Home);
}

#[test]
fn the_language_changes_both_the_screens_and_the_sentences_made_in_rust() {
    let driver = Driver::new();
    for (language, on_screen, from_rust) in
        [("Deutsch", "Hoher Kontrast", "Einstellungen"), ("Español", "Alto contraste", "Ajustes")]
    {
        driver.tap_all(&[&tr!("Settings"), language]);
        driver.expect(on_screen);
        assert_eq!(driver.ui.global::<Shell>().get_title(), from_rust);
    }
}

#[test]
fn f2_reads_the_rules_and_the_keys() {
    let driver = Driver::new();
    driver.keys(&[Key::F1, Key::F2]);
    assert!(driver.announcement().contains("No face is wild") && driver.announcement().contains("F3: Mute"));
}

#[test]
fn every_accent_is_readable_in_every_theme() {
    let driver = Driver::new();
    let theme = driver.ui.global::<Theme>();
    let shades = || (0..=255).step_by(51);
    let accents =
        shades().flat_map(|r| shades().flat_map(move |g| shades().map(move |b| Color::from_rgb_u8(r, g, b))));
    for accent in accents {
        for (scheme, high, least) in [
            (Scheme::Light, false, 4.5),
            (Scheme::Dark, false, 4.5),
            (Scheme::Light, true, 7.0),
            (Scheme::Dark, true, 7.0),
        ] {
            theme.set_scheme(scheme);
            theme.set_high_contrast(high);
            theme.set_chosen_accent(accent);
            let check = |what: &str, front: Color, back: Color, least: f32| {
                assert!(
                    ratio(front, back) >= least,
                    "{what}: {front} on {back} with {accent}, {scheme:?}, {high}"
                );
            };
            let die = theme.get_die();
            for surface in theme.get_surfaces().iter() {
                for text in [
                    theme.get_ink(),
                    theme.get_muted(),
                    theme.get_good(),
                    theme.get_bad(),
                    theme.get_accent_ink(),
                ] {
                    check("text", text, surface, least);
                }
                for edge in [theme.get_outline(), theme.get_accent_edge(), theme.get_focus()] {
                    check("control", edge, surface, 3.0);
                }
                check("die", if theme.get_dark() { die.body } else { die.mark }, surface, 3.0);
            }
            check("button", theme.get_on_accent(), theme.get_accent(), least);
            check("face", die.mark, die.body, least);
            for cup in [theme.get_near_cup(), theme.get_far_cup()] {
                check("initial", die.light, cup.body, least);
            }
        }
    }
}
