//! The daily deal at the real screens.

use serde_json::{Value, json};
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use super::driver::Driver;
use super::home::hint_of;
use crate::app::ui::{Daily, Practice, Screen};

fn robin() -> Driver {
    Driver::with(json!({"names": ["Robin", ""], "reduced_motion": true, "roller_played": true}))
}

/// With the first choice, and on to what follows.
fn answer(driver: &Driver, positions: usize) {
    press(driver, 3 * positions);
}

/// A quick run of presses would play no move.
fn press(driver: &Driver, times: usize) {
    for _ in 0..times {
        driver.wait(800);
        driver.key(Key::Return);
    }
}

fn play_day(driver: &Driver, day: i32) {
    driver.desktop.day.set(day);
    driver.tap_all(&[&tr!("Daily deal"), &tr!("Play today's deal")]);
    answer(driver, daily::POSITIONS);
    driver.key(Key::Escape);
}

fn points(driver: &Driver) -> Vec<String> {
    driver.ui.global::<Daily>().get_today().points.iter().map(String::from).collect()
}

/// For the audit and the screenshots.
pub fn visit(settings: &Value, (width, height): (u16, u16), mut visit: impl FnMut(&str, &Driver)) {
    let driver = Driver::with(settings.clone());
    driver.resize(width, height);
    play_day(&driver, 9);
    driver.desktop.day.set(10);
    driver.tap(&tr!("Daily deal"));
    visit("daily", &driver);
    driver.tap(&tr!("Play today's deal"));
    visit("deal", &driver);
    press(&driver, 2);
    visit("deal-answer", &driver);
    press(&driver, 1);
    answer(&driver, daily::POSITIONS - 1);
    visit("daily-done", &driver);
}

#[test]
fn a_deal_goes_on_after_a_kill_and_has_no_second_try() {
    let driver = robin();
    driver.tap_all(&["Daily deal", "Play today's deal"]);
    answer(&driver, 1);
    press(&driver, 2);
    let driver = driver.relaunch();
    assert_eq!(hint_of(&driver, "Daily deal"), "2 of 5 answered");
    driver.tap_all(&["Daily deal", "Continue"]);
    driver.expect("3 of 5");
    answer(&driver, 3);
    let first = points(&driver);
    let total: u32 = first.iter().map(|it| it.parse::<u32>().unwrap()).sum();
    driver.expect(&format!("{total} of 100 points"));
    driver.tap_all(&["Copy the line to share", "See the answers again"]);
    assert_eq!(driver.ui.global::<Practice>().get_choices().row_count(), 0);
    press(&driver, 5);
    assert_eq!((driver.screen(), points(&driver)), (Screen::Daily, first));
}

#[test]
fn a_streak_grows_by_the_day_and_a_deal_that_passes_midnight_keeps_its_date() {
    let driver = robin();
    play_day(&driver, 30);
    driver.desktop.day.set(31);
    driver.tap_all(&["Daily deal", "Play today's deal"]);
    answer(&driver, 4);
    driver.desktop.day.set(32);
    answer(&driver, 1);
    assert!(driver.shows("2 days in a row") && driver.find("Play today's deal").is_some());
    driver.tap("Previous month");
    assert!(driver.shows("March") && driver.find("Previous month").is_none());
    driver.desktop.day.set(33);
    driver.key(Key::Escape);
    assert_eq!(hint_of(&driver, "Daily deal"), "Five positions, the same for everyone");
}

#[test]
fn the_expedition_is_the_same_for_everyone_across_a_kill_and_is_played_once() {
    let throw = |driver: &Driver| {
        driver.key(Key::Space);
        driver.wait(4000);
    };
    let [ann, mut bo] = [robin(), robin()];
    bo.tap_all(&["Daily deal", "Daily expedition"]);
    bo = bo.relaunch();
    for driver in [&bo, &ann] {
        driver.tap_all(&["Daily deal", "Daily expedition"]);
        throw(driver);
    }
    assert!(ann.steps() == bo.steps() && ann.steps().last().unwrap().contains("roll"));
    ann.tap_all(&["Leave the match", "Resign as Robin", "Daily deal"]);
    assert_eq!(hint_of(&ann, "Daily expedition"), "0 of 6 enemies beaten");
    ann.tap("Daily expedition");
    assert_eq!((ann.screen(), ann.stored().len()), (Screen::Result, 1));
}

#[test]
fn the_arrows_move_through_the_choices_from_wherever_the_focus_is() {
    let driver = robin();
    driver.tap_all(&["Daily deal", "Play today's deal"]);
    driver.keys(&[Key::DownArrow, Key::Tab, Key::DownArrow, Key::DownArrow, Key::DownArrow, Key::UpArrow]);
    press(&driver, 4);
    let app = driver.app.borrow();
    let (today, diary) = (app.today(), app.store().log::<daily::Diary>("Robin"));
    let answers = Vec::from_iter(diary.day(today).answers.iter().map(|it| it.action));
    assert_eq!(answers, [daily::puzzle(today, 0).choices[2], daily::puzzle(today, 1).choices[0]]);
}

#[test]
fn one_enter_too_many_spends_no_answer() {
    let driver = robin();
    driver.tap_all(&["Daily deal", "Play today's deal"]);
    answer(&driver, 1);
    press(&driver, 1);
    assert_eq!(hint_of(&driver.relaunch(), "Daily deal"), "1 of 5 answered");
}

#[test]
fn a_newcomer_is_offered_the_lesson_before_the_one_try_and_nobody_has_the_advisor() {
    let newcomer = || {
        let driver = Driver::with(json!({"advisor": true, "reduced_motion": true}));
        driver.tap_all(&["Daily deal", "Daily expedition"]);
        driver
    };
    let learner = newcomer();
    learner.tap("Learn it first");
    assert_eq!((learner.screen(), learner.stored().len()), (Screen::Table, 0));
    learner.tap("Throw the dice");
    learner.wait_for(&["Attack for *"]);
    learner.tap_all(&["Die 4*", "Die 5*", "Die 6*", "Reroll 3 dice"]);
    learner.wait_for(&["Attack for 384"]);
    learner.tap_all(&["Attack for *", "Skip"]);
    learner.key("b");
    learner.tap_all(&["To the expedition", "Daily expedition"]);
    assert!(daily::date_of(&learner.stored()[0]).is_some());
    let driver = newcomer();
    driver.tap("Set out");
    driver.key(Key::Space);
    driver.wait(4000);
    assert!(driver.steps().last().unwrap().contains("roll") && !driver.stored()[0].players[0].helped);
    driver.tap_all(&["Leave the match", "Leave"]);
    assert!(hint_of(&driver, "Continue").starts_with("Daily expedition"));
}

#[test]
fn a_day_that_was_begun_shows_in_the_calendar() {
    let driver = robin();
    driver.tap_all(&["Daily deal", "Play today's deal"]);
    answer(&driver, 2);
    driver.key(Key::Escape);
    driver.expect(": 2 of 5 answered");
}
