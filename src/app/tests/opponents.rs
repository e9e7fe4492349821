//! Choosing whom to play, and who is stored.

use engine::player::{Character, Computer, Level};
use serde_json::json;

use super::driver::Driver;
use super::{dudo, records};

fn computers(driver: &Driver) -> Vec<Computer> {
    driver.stored()[0].players.iter().filter_map(|player| player.computer).collect()
}

fn habits(driver: &Driver) -> Vec<Option<Character>> {
    computers(driver).into_iter().map(Computer::in_character).collect()
}

#[test]
fn the_lobby_offers_all_twelve_and_remembers_the_choice() {
    let driver = Driver::new();
    driver.open_lobby();
    let mut unseen = Character::ALL.to_vec();
    for _ in 0..4 {
        unseen.retain(|who| driver.find(&format!("{}, {}", who.name(), who.level().title())).is_none());
        driver.tap("Other opponents");
    }
    assert_eq!(unseen, []);
    driver.tap_all(&["Other opponents", "Other opponents", "Sable, Hard"]);
    let driver = driver.relaunch();
    driver.tap("Play against Sable");
    assert_eq!(habits(&driver), [Some(Character::Sable)]);
}

#[test]
fn settings_without_characters_offer_those_that_they_did() {
    let driver = Driver::with(json!({"other_cast": true, "against": "watch"}));
    driver.tap("Watch Marlow against Odile");
    assert_eq!(habits(&driver), [Some(Character::Marlow), Some(Character::Odile)]);
}

#[test]
fn a_face_changes_the_character_of_its_seat_alone() {
    let driver = dudo::lobby(json!({}));
    driver.tap("Someone else for Pip");
    assert!(driver.announcement().contains("A sleepy badger"));
    driver.tap_all(&["Someone else for Barnaby", "Add: Adaptive"]);
    assert!(driver.find("Someone else for Hester").is_none());
    let driver = driver.relaunch();
    driver.tap("Start the match");
    let chosen = [Character::Tilly, Character::Marlow, Character::Juniper, Character::Hester];
    assert_eq!(habits(&driver), chosen.map(Some));
}

#[test]
fn seven_hard_computers_borrow_faces_and_stay_hard() {
    let mut seats = vec![json!({"who": "hard"}); 8];
    seats[0] = json!({"who": "person", "name": "Greta"});
    let driver = dudo::lobby(json!({"dudo_seats": seats}));
    driver.control("Marlow, Hard");
    driver.tap("Start the match");
    let names = ["Greta", "Vesper", "Corvin", "Sable", "Marlow", "Odile", "Rufus", "Pip"];
    assert_eq!(driver.stored()[0].names().to_vec(), names);
    assert!(computers(&driver).iter().all(|it| it.level == Level::Hard && it.character.is_some()));
    assert_eq!(habits(&driver)[3..], [None; 4]);
}

#[test]
fn an_older_match_goes_on_as_it_was_and_its_table_starts_anew_without_numerals() {
    let record = records::dudo(json!({}), &["Ann", "Odile", "Odile II"], json!([]));
    let driver = Driver::with_match(json!({}), &record);
    driver.tap("Continue");
    assert_eq!(dudo::seat(&driver, "Odile II").art, "odile");
    assert_eq!(habits(&driver), [None; 2]);
    let mut names = crate::app::table::seating::as_set(&driver.stored()[0]).names().to_vec();
    names.sort();
    assert_eq!(names, ["Ann", "Marlow", "Odile"]);
}

#[cfg(feature = "phones")]
#[test]
fn a_gathering_keeps_its_characters_and_their_levels_while_the_rules_are_chosen() {
    let driver = super::phone::gathering(json!({"game": "dudo"}));
    driver.tap_all(&["Add: Adaptive", "Add: Adaptive", "Add: Easy", "Someone else for Pip"]);
    driver.tap_all(&["Rules: *", "Spot on"]);
    driver.tap_all(&["Remove Juniper", "Vesper, Adaptive"]);
    driver.control("Pip, Easy");
}

#[test]
fn at_dudo_the_adaptive_opponent_names_the_person_whose_habit_it_found() {
    // Ann opens every round with a bluff, and Bo challenges it and loses.
    let round = [json!({"roll": [[2], [6], [6]]}), json!({"bid": "2x6"}), json!("challenge")];
    let steps: Vec<_> = round.iter().cycle().take(3 * 8).cloned().chain([json!({"resign": 1})]).collect();
    let options = json!({"dice": 1, "cost": "life", "lives": 9, "opener": "winner", "exact": "off"});
    let record = super::records::dudo(options, &["Ann", "Bo", "Hester"], steps.into());
    let driver = Driver::with_match(json!({}), &record);
    driver.tap("Continue");
    super::dudo::tap_to_the_result(&driver);
    driver.wait(400);
    driver.expect("Hester to Ann: “You ");
}
