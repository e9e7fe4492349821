//! Keys that are early, held, repeated or meant for someone else play nothing.

use serde_json::json;
use slint::platform::{Key, PointerEventButton, WindowEvent};

use super::driver::{Driver, centre};
use super::records;
use super::roller;

fn facing(bid: &str, settings: serde_json::Value) -> Driver {
    let steps = json!([{"roll": [[1, 2, 3, 4, 5], [1, 2, 3, 4, 5]]}, {"bid": bid}]);
    let driver =
        Driver::with_match(settings, &records::duel(json!([{"computer": {}}, {"name": "Ann"}]), steps));
    driver.tap("Continue");
    driver
}

#[test]
fn a_move_typed_while_the_computer_thinks_is_not_replaced_by_another() {
    for early in ["4x5", "c", "\u{f700}"] {
        let driver = Driver::with(json!({"seat": 1}));
        driver.tap("Play against Marlow");
        driver.wait(700);
        early.chars().for_each(|key| driver.strike(key));
        driver.wait_for(&["Challenge"]);
        driver.key(Key::Return);
        assert_eq!(driver.steps().len(), 2, "{early}");
        driver.expect("Some keys came too early");
        driver.type_text("4x5\n");
        assert_eq!(driver.steps()[2], r#"{"bid":"4x5"}"#);
    }
}

#[test]
fn a_die_picked_in_the_air_does_not_turn_a_reroll_into_an_attack() {
    let driver = roller::classic(json!({}));
    driver.tap_all(&["Start a run", "Throw the dice"]);
    driver.key("1");
    driver.wait_for(&["Attack for *"]);
    driver.key(Key::Return);
    assert_eq!(driver.steps().len(), 1);
    driver.expect("Some keys came too early");
}

#[test]
fn enter_pressed_again_and_again_hurries_the_table_and_plays_nothing() {
    for (settings, chance_and_computer) in [(json!({"seat": 1}), 2), (json!({"game": "roller"}), 2)] {
        let driver = Driver::with(settings);
        for _ in 0..20 {
            driver.strike(Key::Return);
            driver.wait(500);
        }
        assert_eq!(driver.steps().len(), chance_and_computer);
        driver.wait(500);
        driver.key(Key::Return);
        assert!(driver.steps().len() > chance_and_computer);
    }
}

#[test]
fn taps_again_and_again_on_one_place_hurry_the_table_and_play_nothing() {
    let driver = roller::classic(json!({}));
    driver.tap("Start a run");
    let place = centre(&driver.control("Throw the dice"));
    for _ in 0..12 {
        driver.press_at(place);
        driver.wait(400);
    }
    assert_eq!((driver.steps().len(), driver.shows("Attack for")), (1, true));
}

#[test]
fn keys_for_the_desktop_or_for_another_window_play_nothing() {
    let driver = facing("1x1", json!({}));
    for (modifier, key) in [(Key::Control, "\n"), (Key::Meta, " "), (Key::Alt, " "), (Key::Meta, "c")] {
        driver.holding(modifier, || driver.key(key));
    }
    driver.wait(1000);
    driver.app.borrow_mut().regain_focus();
    driver.key(Key::Return);
    driver.type_text("2x2");
    driver.send(WindowEvent::KeyPressRepeated { text: Key::Return.into() });
    assert_eq!(driver.steps().len(), 2);
    driver.key(Key::Return);
    assert_eq!(driver.steps()[2], r#"{"bid":"2x2"}"#);
}

#[test]
fn enter_after_a_hint_plays_the_hinted_move() {
    let driver = facing("7x6", json!({"help": {"hint": true}}));
    driver.type_text("h\n");
    assert_eq!(driver.steps()[2], r#""challenge""#);
}

#[test]
fn a_finger_that_went_down_on_skip_does_not_come_up_on_attack() {
    let driver = roller::classic(json!({}));
    driver.tap_all(&["Start a run", "Throw the dice"]);
    let (position, button) = (centre(&driver.control("Skip")), PointerEventButton::Left);
    driver.send(WindowEvent::PointerPressed { position, button });
    driver.wait_for(&["Attack for *"]);
    driver.send(WindowEvent::PointerReleased { position, button });
    assert_eq!(driver.steps().len(), 1);
}

#[test]
fn the_text_size_grows_under_a_finger_that_stays_put() {
    for (width, height) in [(1180, 720), (480, 480), (600, 1024), (1920, 1080)] {
        let driver = Driver::new();
        driver.resize(width, height);
        driver.tap("Settings");
        let plus = centre(&driver.control("Text size: more*"));
        let sizes = [(); 4].map(|()| {
            driver.press_at(plus);
            driver.app.borrow().settings.text_size
        });
        assert_eq!(sizes, [125, 150, 175, 200], "{width} x {height}");
    }
}
