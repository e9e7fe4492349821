use serde_json::json;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use super::driver::Driver;
use super::records;
use crate::app::ui::{AnalysisBoard, Felt, Screen};
use crate::engine::dice::Hand;
use crate::games::duel::coach::Analysis;
use crate::games::duel::{Bid, Move};

fn board(settings: serde_json::Value) -> Driver {
    let driver = Driver::with(settings);
    driver.tap("Analysis");
    driver
}

fn line(driver: &Driver) -> String {
    driver.ui.global::<AnalysisBoard>().get_data().line.into()
}

fn hand(driver: &Driver) -> Vec<i32> {
    driver.ui.global::<AnalysisBoard>().get_faces().iter().collect()
}

#[test]
fn any_hand_and_line_can_be_set_up_walked_down_and_played_on() {
    let driver = board(json!({"names": ["Ann", ""]}));
    driver.tap_all(&["Your die 1 shows 2", "Your die 1 shows 3", "Ann opens", "two 3s"]);
    assert_eq!((hand(&driver), line(&driver)), (vec![4, 4, 4, 5, 6], "Vesper bids two 3s.".into()));
    let analysis = Analysis::new(Hand::of("44456"), &["2x3".parse::<Bid>().unwrap()]);
    let rated = analysis.judge(Move::Challenge).unwrap().played;
    driver.expect(&format!("Challenge: chance {}", rated.chance_text()));

    driver.tap("three 4s: *");
    driver.expect("You hold three 4s");
    driver.tap("three 4s: *");
    driver.expect("What does Vesper bid?");
    driver.expect("Challenge: made ");
    driver.tap_all(&["Take back", "Play on"]);
    driver.expect("Dice of Ann: 4 4 4 5 6");
    driver.expect("Standing bid: two 3s");
    driver.tap("Challenge");
    driver.wait_for(&["Back to the board"]);
    driver.tap("Back to the board");
    assert_eq!((driver.screen(), line(&driver)), (Screen::Analysis, "Vesper bids two 3s.".into()));
    assert!(driver.stored().is_empty());
}

#[test]
fn the_chances_follow_the_opponent_and_an_opening_goes_on_the_board() {
    let driver = board(json!({}));
    driver.tap_all(&["Player 1 opens", "three 1s"]);
    let challenge = || driver.texts().into_iter().find(|text| text.starts_with("Challenge: chance")).unwrap();
    let against_hard = challenge();
    driver.tap("Easy");
    assert_ne!(challenge(), against_hard);
    driver.tap("Full house: wins *");
    let dice = hand(&driver);
    assert!(line(&driver) == "No bid yet" && dice[0] == dice[1] && dice[3] == dice[4] && dice[0] != dice[4]);
}

#[test]
fn a_dudo_table_can_be_set_up_and_played_on_with_its_dice() {
    let driver = board(json!({"game": "dudo", "names": ["Ann", ""]}));
    driver.tap_all(&[
        "Players: more than 3",
        "Ann: 5 dice",
        "Corvin: 5 dice",
        "Corvin: 4 dice",
        "Make this bid",
    ]);
    assert!(line(&driver).starts_with("Ann bids ") && hand(&driver).len() == 4);
    driver.tap_all(&["Take back", "Play on"]);
    let dice: Vec<i32> = driver.ui.global::<Felt>().get_seats().iter().map(|seat| seat.dice).collect();
    assert_eq!(dice, [4, 5, 3, 5]);
    driver.key(Key::Escape);
    assert_eq!(driver.screen(), Screen::Analysis);
}

#[test]
fn a_replay_opens_its_turn_on_the_board_but_not_a_round_that_is_still_secret() {
    let roll = json!({"roll": [[1, 2, 3, 5, 6], [4, 4, 4, 2, 2]]});
    let steps = json!([roll, {"bid": "2x2"}, {"bid": "3x4"}, "challenge", roll, {"bid": "1x1"}]);
    let driver =
        Driver::with_match(json!({}), &records::duel(json!([{"name": "Ann"}, {"name": "Bo"}]), steps));
    driver.tap("History");
    driver.key(Key::Return);
    driver.tap_all(&["Replay", "Next move", "Next move", "Analyse this turn"]);
    assert_eq!((hand(&driver), line(&driver)), (vec![2, 2, 4, 4, 4], "Ann bids two 2s.".into()));
    driver.tap_all(&["Back", "Next round"]);
    assert!(driver.shows("Still in play") && !driver.shows("Analyse this turn"));
}
