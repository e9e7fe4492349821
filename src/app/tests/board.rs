use liars::analysis::Analysis;
use liars::rules::{Cup, Move, Position};
use serde_json::json;
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, Model};

use super::driver::{Driver, centre};
use super::records;
use crate::app::ui::{AnalysisBoard, Felt, Screen};

fn board(settings: serde_json::Value) -> Driver {
    let driver = Driver::with(settings);
    driver.tap("Analysis");
    driver
}

fn line(driver: &Driver) -> String {
    driver.ui.global::<AnalysisBoard>().get_data().story.into()
}

fn hand(driver: &Driver) -> Vec<i32> {
    driver.ui.global::<AnalysisBoard>().get_faces().iter().collect()
}

#[test]
fn any_hand_and_line_can_be_set_up_walked_down_and_played_on() {
    let driver = board(json!({"names": ["Ann", ""]}));
    driver.tap_all(&["Your die 1 shows 2", "Your die 1 shows 3", "Change", "Marlow", "Done", "two 3s"]);
    assert_eq!((hand(&driver), line(&driver)), (vec![4, 4, 4, 5, 6], "Marlow bids two 3s.".into()));
    let analysis = Analysis::new(&Position::in_duel(Cup::of("44456"), &["2x3".parse().unwrap()]), None);
    driver.expect(&analysis.hint_comment());

    driver.tap("Challenge");
    driver.expect(&analysis.judge(Move::Challenge).unwrap().comment());
    driver.tap_all(&["Take back", "three 4s"]);
    driver.expect("Your own dice make three 4s certain.");
    driver.expect("What does Marlow bid?");
    driver.tap_all(&["Take back", "Play on"]);
    driver.expect("Dice of Ann: 4 4 4 5 6");
    driver.expect("Standing bid: two 3s");
    driver.tap("Challenge");
    driver.wait_for(&["Back to the board"]);
    driver.tap("Back to the board");
    assert_eq!((driver.screen(), line(&driver)), (Screen::Analysis, "Marlow bids two 3s.".into()));
    assert!(driver.stored().is_empty());
}

#[test]
fn the_chances_follow_the_opponent_and_an_opening_goes_on_the_board() {
    let driver = board(json!({}));
    driver.fill("The bids", "1x1 3x1 challenge");
    let challenge = || driver.texts().into_iter().find(|text| text.starts_with("Played: challenge")).unwrap();
    let against_people = challenge();
    driver.tap("Easy");
    assert_ne!(challenge(), against_people);
    driver.tap("Full house: wins *");
    let dice = hand(&driver);
    assert!(line(&driver) == "No bid yet" && dice[0] == dice[1] && dice[3] == dice[4] && dice[0] != dice[4]);
}

#[test]
fn tab_reaches_a_bid_that_has_scrolled_away_and_the_page_scrolls_from_there() {
    let driver = board(json!({"text_size": 200}));
    driver.resize(480, 480);
    assert!(driver.find("one 1").is_none());
    let bid = (0..40).find_map(|_| {
        driver.key(Key::Tab);
        driver.find("one 1")
    });
    let bid = bid.unwrap();

    let before = centre(&bid);
    driver.send(WindowEvent::PointerScrolled { position: before, delta_x: 0.0, delta_y: -60.0 });
    driver.wait(400);
    let turned = centre(&bid);
    assert!(turned.y < before.y);
    driver.drag(turned, slint::LogicalPosition::new(turned.x, turned.y - 100.0));
    assert!(centre(&bid).y < turned.y);
}

#[test]
fn the_felt_round_the_cards_is_that_of_the_lobby() {
    let driver = Driver::new();
    driver.resize(1600, 720);
    let rim = || {
        let frame = driver.ui.window().take_snapshot().unwrap();
        let sides = (60..720).flat_map(|y| [(20, y), (1570, y)]);
        let ends = (20..1570).flat_map(|x| [(x, 1), (x, 718)]);
        sides.chain(ends).map(|(x, y)| frame.as_slice()[1600 * y + x]).collect::<Vec<_>>()
    };
    let in_lobby = rim();
    driver.tap("Analysis");
    driver.key(Key::End);
    assert!(driver.ui.global::<AnalysisBoard>().get_covered_width() > 1000.0);
    assert!(rim() == in_lobby);
}

#[test]
fn a_dudo_table_can_be_set_up_and_played_on_with_its_dice() {
    let driver = board(json!({"game": "dudo", "names": ["Ann", ""]}));
    let fewer = |name, dice| driver.tap(&format!("Dice of {name}: less than {dice}"));
    driver.tap("Change");
    [("Ann", 5), ("Odile", 5), ("Odile", 4)].into_iter().for_each(|(name, dice)| fewer(name, dice));
    assert_eq!(hand(&driver).len(), 4);
    driver.tap("Play on");
    let dice: Vec<i32> = driver.ui.global::<Felt>().get_seats().iter().map(|seat| seat.dice).collect();
    assert_eq!(dice, [4, 5, 3, 5]);
    driver.key(Key::Escape);
    assert_eq!(driver.screen(), Screen::Analysis);
}

#[test]
fn last_nights_round_is_typed_under_its_rules_and_an_impossible_one_is_refused() {
    let driver = board(json!({"names": ["Ann", ""]}));
    driver.tap_all(&["Change", "Two lives", "Players: more than 2", "Lives of Ann: less than 2"]);
    driver.tap_all(&["Change single rules", "No exact", "Marlow", "Done"]);
    driver.expect("House rules · 3 players · 15 dice in play · Marlow opens");
    driver.fill("The bids", "4x4, 9 x 3, 10x3");
    for part in ["Ann: ten 3s", "Blunder", "Better: challenge", "not losing a life"] {
        driver.expect(part);
    }
    driver.fill("The bids", "4x4 9x3 exact");
    driver.expect("Move 3, a call of exact, is impossible");
    assert!(!driver.shows("Blunder") && driver.find("Play on").is_none());
    driver.fill("The bids", "4x4 9x8");
    driver.expect("Move 2 is no bid");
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
