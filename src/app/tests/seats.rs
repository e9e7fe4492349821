//! A seat at the window's table belongs to its token, until the host gives it to another.

use std::fs;

use serde_json::{Value, json};
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use super::driver::{Driver, centre};
use super::phone::{Phone, gathering, open_hands, wait_until_shown};
use crate::app::ui::{Felt, Screen};

fn duel_of_ann_and_bo() -> (Driver, [Phone; 2]) {
    let driver = gathering(json!({"duel": {"points_to_win": 1}}));
    let phones = ["Ann", "Bo"].map(|name| Phone::join(&driver, name));
    wait_until_shown(&driver, "Remove Bo");
    driver.tap("Start the match");
    (driver, phones)
}

fn leave(driver: &Driver) {
    driver.key(Key::Escape);
    driver.tap("Leave");
}

#[test]
fn a_substitute_is_let_in_at_the_window_and_wins_under_their_own_name() {
    let (driver, [mut ann, bo]) = duel_of_ann_and_bo();
    ann.play(1, Some("10x6"));
    drop(bo);
    let _stranger = Phone::ask(&driver, 0, "Ann");
    wait_until_shown(&driver, "The phone of Ann is still connected.");
    let mut cy = Phone::ask(&driver, 1, "Cy");
    // A double tap does not answer the next request too.
    let decline = centre(&driver.control("Decline"));
    (0..2).for_each(|_| driver.press_at(decline));
    wait_until_shown(&driver, "Cy asks to take over from Bo.");
    driver.tap("Give the seat");
    assert_eq!(driver.notice(), "Cy took over from Bo.");
    wait_until_shown(&driver, "Your turn, Cy");
    cy.play(2, None);
    driver.wait_for(&["Review"]);
    assert!(
        driver.shows("Cy wins the match")
            && driver.shows("Cy took over from Bo.")
            && driver.notice().is_empty()
    );
    driver.tap("Next match");
    let view = cy.next(|view| view["match"] == 2);
    assert_eq!((&view["seat"], &view["players"][0]["name"]), (&json!(0), &json!("Cy")));
}

#[test]
fn a_double_tap_removes_one_guest() {
    let driver = gathering(json!({"game": "dudo"}));
    let _phones = ["Ann", "Bo"].map(|name| Phone::join(&driver, name));
    wait_until_shown(&driver, "Remove Bo");
    let cross = centre(&driver.control("Remove Ann"));
    for _ in 0..2 {
        driver.press_at(cross);
        driver.wait(450);
    }
    assert!(driver.shows("Remove Bo") && !driver.shows("Remove Ann"));
}

#[test]
fn a_match_with_phones_stays_one_after_an_undo_and_without_its_tickets() {
    let (driver, [ann, _bo]) = duel_of_ann_and_bo();
    leave(&driver);
    driver.tap_all(&["History", "Games night: Ann, Bo*", "Delete", "Undo", "Back", "Continue"]);
    driver.key("p");
    assert_eq!(open_hands(&driver), 0);
    let _ann = Phone::connect(&driver, json!({"rejoin": ann.token}));
    leave(&driver);
    fs::remove_dir_all(driver.directory().join("tables")).unwrap();
    driver.tap("Continue");
    driver.wait(2000);
    driver.key("p");
    assert!(open_hands(&driver) == 0 && driver.shows("Ann is away"));
}

#[test]
fn a_second_window_cannot_open_or_delete_a_table_with_phones() {
    let (driver, _phones) = duel_of_ann_and_bo();
    let second = driver.relaunch();
    second.tap("Continue");
    assert!(second.screen() == Screen::Home && second.notice().contains("being played at another table"));
    second.tap_all(&["History", "Games night: Ann, Bo*", "Delete"]);
    assert_eq!(driver.stored().len(), 1);
}

#[test]
fn a_match_left_at_a_kiosk_goes_on_with_its_phones() {
    let driver = Driver::kiosk("phones = true");
    driver.tap_all(&["Touch to play", "Play with phones"]);
    let [ann, _bo] = ["Ann", "Bo"].map(|name| Phone::join(&driver, name));
    wait_until_shown(&driver, "Remove Bo");
    driver.tap("Start the match");
    leave(&driver);
    driver.tap("Continue");
    let view = Phone::connect(&driver, json!({"rejoin": ann.token})).next(|view| view["at"] == 1);
    assert_eq!((view["hand"].as_array().unwrap().len(), open_hands(&driver)), (5, 0));
}

#[test]
fn a_match_of_the_release_is_known_by_its_tickets_even_damaged_ones() {
    let record: Value = include_str!("../../../tests/released/tables/match.json").parse().unwrap();
    let beside: Value = include_str!("../../../tests/released/tables/match.json.table").parse().unwrap();
    for tickets in [beside[1].to_string(), "{".to_owned()] {
        let driver = Driver::with_match(json!({}), &record);
        fs::create_dir(driver.directory().join("tables")).unwrap();
        fs::write(driver.directory().join("tables/one.json"), &tickets).unwrap();
        driver.tap_all(&["History", "North against South*", "Delete", "Undo", "Back", "Continue"]);
        driver.key("p");
        assert!(open_hands(&driver) == 0 && driver.stored()[0].is_with_phones());
        if tickets != "{" {
            let mut ben = Phone::connect(&driver, json!({"rejoin": beside[1]["guests"][1]["token"]}));
            assert_eq!(ben.next(|view| view["at"] == 2)["hand"], record["steps"][0]["roll"][1]);
        }
    }
}

#[test]
fn a_guests_cup_has_the_colour_that_their_phone_shows() {
    let driver = gathering(json!({"game": "dudo", "names": ["Robin", ""]}));
    let _ann = Phone::join(&driver, "Ann");
    wait_until_shown(&driver, "Remove Ann");
    driver.tap_all(&["Add: Play here", "Start the match"]);
    let seats = driver.ui.global::<Felt>().get_seats();
    assert_eq!(seats.iter().find(|seat| seat.name == "Ann").unwrap().colour, 0);
}

#[test]
fn taps_that_are_under_way_as_a_request_comes_or_goes_give_no_seat_and_play_no_bid() {
    let driver = gathering(json!({}));
    driver.tap("Add: Play here");
    let _ann = Phone::join(&driver, "Ann");
    wait_until_shown(&driver, "Remove Ann");
    driver.tap("Start the match");
    driver.wait_for(&["Peek as *"]);
    driver.tap("Peek as *");
    let tap_on = |place, times| {
        for _ in 0..times {
            driver.press_at(place);
            driver.wait(450);
        }
    };
    let _first = Phone::ask(&driver, 1, "Eve");
    wait_until_shown(&driver, "Give the seat");
    let [give, decline] = ["Give the seat", "Decline"].map(|label| centre(&driver.control(label)));
    tap_on(decline, 3);
    assert!(!driver.shows("Give the seat") && driver.steps().len() == 1);
    let beside_all = slint::LogicalPosition::new(give.x + 70.0, give.y);
    tap_on(beside_all, 1);
    let _second = Phone::ask(&driver, 1, "Eve");
    while !driver.shows("Give the seat") {
        tap_on(beside_all, 1);
    }
    tap_on(beside_all, 3);
    assert_eq!(driver.stored()[0].phones_used, [0, 1]);
    driver.wait(700);
    tap_on(beside_all, 1);
    assert_eq!(driver.stored()[0].phones_used, [0, 2]);
}
