use engine::player::Level;
use serde_json::{Value, json};
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use super::driver::Driver;
use super::records;
use crate::app::ui::{Felt, Screen, SeatData};

pub fn lobby(mut settings: Value) -> Driver {
    settings["game"] = "dudo".into();
    Driver::with(settings)
}

pub fn continued(options: Value, names: &[&str], steps: Value) -> Driver {
    let driver = Driver::with_match(json!({"exact_explained": true}), &records::dudo(options, names, steps));
    driver.tap("Continue");
    driver
}

/// Ann is to move, with fifteen dice in play.
fn facing(bids: [&str; 2]) -> Driver {
    let roll = json!({"roll": [[2, 3, 4, 5, 5], [1, 2, 3, 6, 6], [1, 4, 4, 6, 2]]});
    continued(json!({}), &["Pip", "Odile", "Ann"], json!([roll, {"bid": bids[0]}, {"bid": bids[1]}]))
}

pub fn seat(driver: &Driver, name: &str) -> SeatData {
    driver.ui.global::<Felt>().get_seats().iter().find(|seat| seat.name == name).unwrap()
}

fn open_hands(driver: &Driver) -> Vec<String> {
    let seats = driver.ui.global::<Felt>().get_seats();
    seats.iter().filter(|seat| seat.faces.row_count() > 0).map(|seat| seat.name.into()).collect()
}

pub fn offers(driver: &Driver) -> Vec<String> {
    driver.texts().into_iter().filter_map(|text| Some(text.strip_prefix("Face ")?.to_owned())).collect()
}

pub fn tap_to_the_result(driver: &Driver) {
    let ways = [
        "Rematch",
        "See the result",
        "Skip to the end",
        "Next round",
        "Peek as *",
        "Challenge",
        "Bid *",
        "Skip",
    ];
    loop {
        match driver.wait_for(&ways) {
            "Rematch" => return,
            label if driver.find(label).is_some() => driver.tap(label),
            _ => {}
        }
    }
}

#[test]
fn a_table_of_eight_is_set_in_a_few_taps_and_remembered() {
    let driver = lobby(json!({"names": ["Ann", ""]}));
    driver.tap_all(&["Add: Person", "Add: Hard", "Pip, Easy", "Seat Vesper earlier", "Rules: *", "Spot on"]);
    driver.tap_all(&["Add: Normal", "Add: Normal"]);
    assert!(driver.find("Add: Easy").is_none());
    driver.fill("Name in seat 6", "Bo");
    let driver = driver.relaunch();
    driver.tap("Start the match");
    let record = driver.stored().remove(0);
    assert_eq!(
        record.names().to_vec(),
        ["Ann", "Odile", "Marlow", "Juniper", "Vesper", "Bo", "Rufus", "Greta"]
    );
    assert_eq!(record.players[4].computer.map(|it| (it.level, it.bluff)), Some((Level::Hard, Some(50))));
    assert_eq!(json!(record.options), json!(liars::rules::Preset::named("spot-on").unwrap().rules));
    driver.expect("40 dice · No wild ones · Exact hits all others");
}

#[test]
fn a_table_that_cannot_play_says_why() {
    let driver = lobby(json!({}));
    driver.fill("Name in seat 1", "pip");
    driver.tap("Add: Person");
    driver.fill("Name in seat 5", "Pip");
    driver.tap("Start the match");
    driver.expect("Two players are called Pip");
    driver.tap_all(&["Remove Pip", "Remove Barnaby", "Remove Marlow", "Remove Juniper", "Start the match"]);
    driver.expect("It takes at least 2 players.");
    assert!(driver.stored().is_empty());
}

#[test]
fn the_picker_teaches_the_change_to_and_from_ones() {
    let driver = facing(["4x3", "5x4"]);
    let expected = ["1: three 1s", "2: six 2s", "3: six 3s", "4: six 4s", "5: five 5s", "6: five 6s"];
    assert_eq!(offers(&driver), expected);
    driver.tap("Face 1*");
    driver.expect("To ones: half of 5, rounded up, is 3");
    driver.type_text("2x1\n");
    driver.expect("a change to ones takes half the quantity, rounded up: at least 3");

    let driver = facing(["5x4", "3x1"]);
    assert_eq!(offers(&driver)[..2], ["1: four 1s", "2: seven 2s"]);
    driver.expect("From ones: twice 3, plus one, is 7");
    driver.tap("Bid seven 2s");
    assert_eq!(driver.steps()[3], r#"{"bid":"7x2"}"#);
}

#[test]
fn wild_ones_are_counted_and_the_lost_die_shows_only_after_the_count() {
    let driver = facing(["4x3", "6x4"]);
    assert_eq!(open_hands(&driver), ["Ann"]);
    driver.tap("Challenge");
    driver.wait(1200);
    assert_eq!((open_hands(&driver).len(), seat(&driver, "Odile").dice), (3, 5));
    driver.wait_for(&["Next round"]);
    driver.expect("6 claimed, 5 found");
    driver.expect("Odile loses a die");
    let odile = seat(&driver, "Odile");
    assert_eq!((odile.dice, odile.change, odile.marks.iter().filter(|&mark| mark > 0).count()), (4, -1, 1));
    driver.tap("Next round");
    driver.expect("14 dice · Wild ones");
}

#[test]
fn exact_is_explained_once_and_called_by_its_key() {
    let steps = json!([{"roll": [[2, 4], [1, 6], [4, 5]]}, {"bid": "2x4"}, {"bid": "3x4"}]);
    let record = records::dudo(json!({"dice": 2, "exact": "others_lose"}), &["Pip", "Odile", "Ann"], steps);
    let driver = Driver::with_match(json!({}), &record);
    driver.tap("Continue");
    driver.expect("A right call costs everyone else a die");
    let driver = driver.relaunch();
    driver.tap("Continue");
    assert!(!driver.shows("A right call costs"));
    driver.key("e");
    driver.wait_for(&["Next round"]);
    driver.expect("Everyone but Ann loses a die.");
    assert_eq!(["Pip", "Odile", "Ann"].map(|name| seat(&driver, name).dice), [1, 1, 2]);
}

#[test]
fn palifico_is_explained_and_the_picker_keeps_to_its_face() {
    let steps = json!([
        {"roll": [[2, 2], [3, 3], [4, 4]]}, {"bid": "6x6"}, "challenge", {"roll": [[5], [1, 3], [4, 4]]}, {"bid": "1x5"}
    ]);
    let driver = continued(json!({"dice": 2}), &["Pip", "Ann", "Odile"], steps);
    driver.expect("Palifico! Pip is down to one die.");
    driver.expect("5 dice · No wild ones · One face only");
    assert_eq!(offers(&driver), ["1", "2", "3", "4", "5: two 5s", "6"]);
    assert!(driver.find("Exact").is_none() && !driver.ui.global::<Felt>().get_has_wild_ones());
}

#[test]
fn whoever_is_out_watches_with_the_cups_open_or_skips_to_the_end() {
    let steps = json!([{"roll": vec![[2; 5]; 4]}]);
    let driver = continued(json!({}), &["Ann", "Pip", "Odile", "Vesper"], steps);
    driver.key(Key::Escape);
    driver.tap("Resign as Ann");
    driver.expect("Ann resigns, and leaves the table.");
    assert_eq!(open_hands(&driver), ["Ann"]);
    driver.tap("Watch on");
    driver.wait(1000);
    driver.tap("Pause");
    assert_eq!(open_hands(&driver), ["Pip", "Odile", "Vesper"]);
    driver.tap("Skip to the end");
    driver.wait_for(&["Rematch"]);
    driver.expect("4th: Ann");
    driver.expect("Ann resigned in round 1.");
}

#[test]
fn people_who_share_the_screen_see_one_hand_at_a_time_until_one_is_left() {
    let steps = json!([{"roll": [[2], [3], [4], [5]]}]);
    let driver = continued(json!({"dice": 1}), &["Ann", "Bo", "Pip", "Odile"], steps);
    assert_eq!(open_hands(&driver), [""; 0]);
    driver.tap("Peek as Ann");
    assert_eq!(open_hands(&driver), ["Ann"]);
    driver.type_text("4x6\n");
    assert_eq!(open_hands(&driver), [""; 0]);
    driver.tap_all(&["Peek as Bo", "Challenge"]);
    driver.wait_for(&["Next round"]);
    driver.expect("Ann loses their last die, and is out.");
    driver.tap("Next round");
    driver.wait_for(&["Bid *"]);
    assert_eq!(open_hands(&driver), ["Bo"]);
}

#[test]
fn the_tutorial_teaches_wild_ones_and_exact_and_leads_to_a_match() {
    let driver = lobby(json!({}));
    driver.tap("New here*");
    driver.tap("Bid *");
    driver.expect("this lesson needs five 4s");
    for labels in [&["More dice", "Bid five 4s"][..], &["Bid three 1s"], &["Challenge"], &["One more thing"]]
    {
        driver.wait_for(&labels[..1]);
        driver.tap_all(labels);
    }
    driver.wait_for(&["Exact"]);
    driver.tap("Exact");
    driver.wait_for(&["Now play a match"]);
    assert_eq!((seat(&driver, "Player 1").change, driver.stored().len()), (1, 0));
    driver.tap("Now play a match");
    assert_eq!((driver.screen(), driver.stored()[0].players.len()), (Screen::Table, 3));
}
