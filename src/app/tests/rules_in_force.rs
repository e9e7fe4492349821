//! The coach, the board and the help answer for the match in view, whatever the lobby is set to.

use liars::analysis::Analysis;
use liars::rules::{Cup, Position, Rules};
use serde_json::{Value, json};
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use super::driver::Driver;
use crate::app::ui::{AnalysisBoard, DudoGuide, Felt, MatchReview, OddsChart};

fn dudo(dice: u8, players: Value, steps: Value) -> Value {
    json!({"format": 1, "game": "dudo", "options": {"dice": dice}, "players": players, "steps": steps})
}

fn opened(settings: Value, record: &Value) -> Driver {
    let driver = Driver::with_match(settings, record);
    driver.tap("History");
    driver.key(Key::Return);
    driver
}

#[test]
fn a_hint_knows_that_a_cup_of_three_is_full() {
    let normal = json!({"computer": {"level": "normal"}});
    let steps = json!([{"roll": [[1, 3, 5], [1, 2, 6], [2, 3, 5]]}, {"bid": "2x3"}, {"bid": "2x1"}]);
    let driver =
        Driver::with_match(json!({"help": {"hint": true}}), &dudo(3, json!([normal, normal, {}]), steps));
    driver.tap("Continue");
    driver.key("h");
    let hint_with = |dice| {
        let start = Position::at_start(Rules { dice, ..Rules::default() }, &[3; 3], Cup::of("235"));
        let position = Position { bids: ["2x3", "2x1"].map(|bid| bid.parse().unwrap()).into(), ..start };
        Analysis::new(&position, None).hint_comment()
    };
    driver.expect(&hint_with(3));
    assert_ne!(hint_with(3), hint_with(5));
}

#[test]
fn the_board_keeps_and_shows_a_palifico_rounds_rules_when_a_cup_changes() {
    let steps = json!([{"roll": [[2, 3], [4, 5], [6, 6]]}, {"bid": "5x2"}, "challenge",
        {"roll": [[1], [4, 5], [6, 6]]}, {"bid": "1x1"}, {"bid": "2x1"}, "challenge"]);
    let record = dudo(2, json!([{"name": "Ann"}, {"name": "Bo"}, {"name": "Cy"}]), steps);
    let driver = opened(json!({"dudo": {"ones": "wild", "palifico": false}}), &record);
    assert!(driver.ui.global::<DudoGuide>().get_steps().row_data(0).unwrap().contains("2 dice"));
    driver.tap_all(&["Replay", "Next round", "Next move", "Next move", "Analyse this turn"]);
    driver.tap_all(&["Change", "Dice of Cy: less than 2"]);
    driver.expect("3 players · 4 dice in play · Ann opens · Palifico");
    assert_eq!(driver.ui.global::<AnalysisBoard>().get_data().story, "Ann bids one 1.");
    driver.tap("Dice of Ann: more than 1");
    driver.expect("opened by a player who has just dropped to one die");
    driver.tap_all(&["Dice of Ann: less than 2", "Dice of Cy: more than 1", "Play on"]);
    let felt = driver.ui.global::<Felt>();
    let dice: i32 = felt.get_seats().iter().map(|seat| seat.dice).sum();
    assert_eq!((dice, felt.get_starting_dice(), felt.get_has_wild_ones()), (5, 2, false));
}

#[test]
fn a_match_without_a_persons_move_is_reviewed_too() {
    let easy = json!({"computer": {"level": "easy"}});
    let steps = json!([{"roll": [[2], [3], [4]]}, {"bid": "3x5"}, "challenge"]);
    for players in [json!([easy, easy, easy]), json!([easy, easy, {}])] {
        let driver = opened(json!({}), &dudo(1, players, steps.clone()));
        driver.tap("Review");
        driver.tap("Show the 1 sound move too");
        let review = driver.ui.global::<MatchReview>();
        assert_eq!((review.get_status().as_str(), review.get_decisions().row_count()), ("", 3));
    }
}

#[test]
fn the_odds_at_a_table_are_for_its_runs_scoring() {
    let mean_of_one_roll = |driver: &Driver| {
        let rows = driver.ui.global::<OddsChart>().get_rows();
        rows.iter().last().unwrap().figures.row_data(0).unwrap()
    };
    let run = json!({"format": 1, "game": "roller", "options": {"scoring": "single"}, "players": [{}], "steps": []});
    let driver = Driver::with_match(json!({"game": "roller"}), &run);
    driver.tap("Odds");
    assert_eq!(mean_of_one_roll(&driver), "212");
    driver.tap_all(&["Back", "Continue", "Help at the table", "Odds"]);
    assert_eq!(mean_of_one_roll(&driver), "180");
}

#[test]
fn how_to_play_gives_the_numbers_of_the_match_in_view() {
    for (game, options, players, said) in [
        (
            "duel",
            json!({"points_to_win": 7}),
            2,
            "7 points win this match. After round 5, the higher score does.",
        ),
        (
            "hex",
            json!({"length": "brawl", "brawl": {"most_hp": 24, "growth": 3}}),
            2,
            "stops at 24 HP, and every 2 rounds each Attack die counts 3 more",
        ),
        ("roller", json!({"first_rerolls": 4, "rerolls_per_kill": 0}), 1, "4 at the start, and 0 more"),
    ] {
        let record = json!({"format": 1, "game": game, "options": options, "players": vec![json!({}); players], "steps": []});
        let driver = opened(json!({}), &record);
        for next in ["Replay", "Back", "Continue", "How to play"] {
            driver.key(Key::F1);
            driver.expect(said);
            driver.key(Key::Escape);
            driver.tap(next);
        }
    }
}
