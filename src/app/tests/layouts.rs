//! Keys on other layouts, with Caps Lock, and on the number pad.

use serde_json::json;
use slint::ComponentHandle;
use slint::platform::Key;

use super::driver::Driver;

#[test]
fn copying_and_pasting_work_with_caps_lock_and_in_russian_where_names_stay_russian() {
    for keys in [['A', 'C', 'V'], ['ф', 'с', 'м']] {
        let driver = Driver::new();
        let command = |index: usize| {
            driver.holding(Key::Control, || driver.key_at(['a', 'c', 'v'][index], keys[index]))
        };
        driver.tap("Player 1");
        driver.key_at('z', 'я');
        command(0);
        command(1);
        driver.tap("Player 2");
        command(2);
        assert_eq!(driver.app.borrow().settings.names, ["я", "я"], "{keys:?}");
    }
}

#[test]
fn the_tables_keys_and_the_shortcuts_work_in_russian() {
    let driver = Driver::with(json!({"seat": 1, "confirm_challenge": true}));
    driver.tap("Play against Marlow");
    driver.wait_for(&["Challenge"]);
    driver.key_at('c', 'с');
    driver.expect("Lift the cups");
    driver.holding(Key::Control, || driver.key_at('q', 'й'));
    assert!(!driver.ui.window().is_visible());
}

#[test]
fn a_bid_can_be_typed_on_any_keyboard() {
    let driver = Driver::new();
    driver.tap("Play together");
    driver.wait(1500);
    for typed in ["3*4", "3 5", "3 * 6", "4-1", "4X3\u{8}2"] {
        driver.type_text(&format!("{typed}\n"));
    }
    for (place, text) in [('5', '('), ('x', 'ч'), ('2', 'é')] {
        driver.key_at(place, text);
    }
    driver.key(Key::Return);
    let bids = ["3x4", "3x5", "3x6", "4x1", "4x2", "5x2"].map(|bid| json!({"bid": bid}).to_string());
    assert_eq!(driver.steps()[1..], bids);
}
