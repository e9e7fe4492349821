//! The front door, and the profiles.

use serde_json::json;
use slint::ComponentHandle;
use slint::platform::Key;

use super::driver::{Driver, centre};
use super::dudo::tap_to_the_result;
use super::walk::write_history;
use crate::app::ui::{Screen, Shell};

pub fn hint_of(driver: &Driver, label: &str) -> String {
    driver.find(label).and_then(|it| it.accessible_description()).unwrap_or_default().trim().to_owned()
}

#[test]
fn the_first_bid_takes_two_taps_on_the_smallest_screen() {
    let driver = Driver::new();
    driver.resize(800, 480);
    for label in ["Quick match", "Bid one 1"] {
        driver.wait_for(&[label]);
        driver.press_at(centre(&driver.find(label).unwrap()));
    }
    assert_eq!(driver.stored()[0].steps[1], json!({"bid": "1x1"}));
}

#[test]
fn it_shows_its_few_choices_on_every_common_screen_and_the_games_lie_behind_play() {
    let driver = Driver::new();
    for (width, height) in [(800, 480), (1280, 720), (1920, 1080), (600, 1024)] {
        driver.resize(width, height);
        for label in
            ["Quick match", "The tour", "Daily deal", "Play", "Learn", "History", "Profile: Player 1"]
        {
            assert!(driver.find(label).is_some(), "{label} at {width} x {height}");
        }
        assert!(driver.controls().len() <= 13);
    }
    driver.tap("Play");
    driver.key(Key::Return);
    driver.expect("Play against Marlow");
    driver.keys(&[Key::Escape, Key::Escape]);
    driver.tap_all(&["Learn", "Dudo"]);
    driver.expect("ones are wild");
}

#[test]
fn a_regular_gets_their_table_in_one_tap_whatever_they_have_looked_at_since() {
    let settings = json!({"game": "dudo", "names": ["Ann", ""], "dudo_fixed_order": false});
    let driver = Driver::with(settings);
    driver.tap_all(&["Rules: *", "Snyd", "Add: Hard", "Start the match", "Leave the match", "Leave"]);
    driver.tap_all(&["Die Die Dice", "Back", "Back"]);
    let driver = driver.relaunch();
    assert_eq!(
        hint_of(&driver, "Your usual table"),
        "Snyd · Ann, Pip (Easy), Marlow (Normal), Juniper (Easy), Vesper (Hard)"
    );
    assert!(hint_of(&driver, "Continue").starts_with("Snyd · "));
    driver.tap("Your usual table");
    let [first, second] = &driver.stored()[..] else { panic!("two matches") };
    assert_eq!((driver.screen(), &first.options, second.players.len()), (Screen::Table, &second.options, 5));
}

#[test]
fn enter_takes_up_the_match_that_was_left_until_another_has_been_played() {
    let driver = Driver::new();
    driver.tap_all(&["Quick match", "Leave the match", "Leave"]);
    driver.key(Key::Return);
    assert_eq!((driver.screen(), driver.stored().len()), (Screen::Table, 1));
    driver.tap_all(&[
        "Leave the match",
        "Leave",
        "Your usual table",
        "Leave the match",
        "Resign as *",
        "Back",
    ]);
    driver.key(Key::Return);
    assert_eq!((driver.screen(), driver.stored().len()), (Screen::Table, 3));
}

#[test]
fn the_arrows_go_from_one_choice_to_the_next_and_back() {
    let driver = Driver::new();
    driver.keys(&[Key::RightArrow, Key::DownArrow, Key::DownArrow, Key::LeftArrow, Key::Return]);
    assert_eq!(driver.screen(), Screen::Daily);
}

#[test]
fn the_search_for_a_match_to_continue_waits_for_the_window() {
    let driver = Driver::with(json!({"game": "roller", "names": ["Ann", ""]}));
    driver.desktop.is_coming_up.set(true);
    driver.tap_all(&["Start a run", "Throw the dice", "Leave the match", "Leave"]);
    assert!(driver.screen() == Screen::Home && driver.find("Continue").is_none());
    driver.ui.global::<Shell>().invoke_came_up();
    driver.wait(400);
    assert_eq!(hint_of(&driver, "Continue"), "Dice Roller · Ann · 0 / 6");
}

#[test]
fn a_renamed_profile_keeps_its_face_and_its_record_and_a_namesake_starts_afresh() {
    let settings = json!({"names": ["Robin", ""], "duel": {"points_to_win": 1}, "reduced_motion": true});
    let driver = Driver::prepared(settings, |directory| write_history(directory, 3));
    let meetings_after_a_match = |driver: &Driver| {
        driver.tap("Play against Marlow");
        tap_to_the_result(driver);
        let tally = driver.texts().into_iter().find(|text| text.contains("so far")).unwrap();
        driver.tap("Start screen");
        tally.chars().filter_map(|letter| letter.to_digit(10)).sum::<u32>()
    };
    driver.tap_all(&["Profile: Robin", "Koala"]);
    driver.fill("Name", "Wren");
    driver.tap_all(&["Rename", "Back"]);
    let driver = driver.relaunch();
    assert_eq!(meetings_after_a_match(&driver), 2);
    let own = driver.stored().pop().unwrap().players.remove(0);
    assert_eq!((own.name.as_str(), own.known_face()), ("Wren", Some("koala")));

    driver.tap_all(&["Profile: Wren", "Add as someone new"]);
    driver.expect("Type the new person's name first.");
    driver.fill("Name", "Robin");
    driver.tap("Add as someone new");
    driver.fill("Name", "wren");
    driver.tap("Rename");
    assert_eq!(driver.app.borrow().settings.names[0], "Robin");
    driver.tap("Back");
    assert_eq!(meetings_after_a_match(&driver), 1);
    driver.tap_all(&["Profile: Robin", "Take off this list"]);
    assert!(driver.find("Robin").is_none() && driver.app.borrow().settings.names[0] == "Wren");
}
