use serde_json::json;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use super::driver::Driver;
use super::records;
use super::replay::stored_match;
use super::walk::write_history;
use crate::app::ui::{Felt, MatchReview, Report, Screen};

#[test]
fn a_newcomer_is_led_through_the_tutorial_to_easy() {
    let driver = Driver::new();
    driver.tap("New here*");
    driver.wait_for(&["Bid *"]);
    driver.tap("Bid one 4");
    driver.expect("this lesson needs two 4s");
    driver.tap_all(&["More dice", "Bid two 4s"]);
    driver.wait_for(&["Challenge"]);
    driver.tap("Bid three 4s");
    driver.wait_for(&["Challenge"]);
    driver.tap("Challenge");
    driver.wait_for(&["Now play Pip"]);
    assert!(driver.announcement().contains("Player 1 takes the round") && driver.stored().is_empty());
    driver.tap("Now play Pip");
    assert_eq!(driver.stored()[0].names().to_vec(), ["Player 1", "Pip"]);
    driver.tap_all(&["Leave the match", "Leave"]);
    driver.open_lobby();
    assert!(driver.find("Play against Pip").is_some() && driver.find("New here*").is_none());
    driver.tap_all(&["Lessons", "Tutorial", "Leave the match"]);
    assert_eq!((driver.screen(), driver.stored().len()), (Screen::Lessons, 1));
}

#[test]
fn help_is_off_by_default_and_never_between_two_people() {
    let all = json!({"odds": true, "hint": true, "think_again": true});
    for (settings, door) in [(json!({}), "Play against Marlow"), (json!({"help": all}), "Play together")] {
        let driver = Driver::with(settings);
        driver.tap(door);
        driver.wait_for(&["Bid *", "Peek as*"]);
        driver.key("p");
        assert!(driver.find("Hint").is_none());
        driver.type_text("10x1\n");
        let record = driver.stored().remove(0);
        assert!(record.steps.len() > 1 && !record.players[0].helped);
    }
}

#[test]
fn help_gives_odds_a_hint_and_a_second_thought_and_is_noted() {
    let driver = Driver::with(json!({"seat": 1, "help": {"odds": true, "hint": true, "think_again": true}}));
    driver.tap("Play against Marlow");
    driver.wait_for(&["Challenge"]);
    driver.expect("likely on your dice alone");
    driver.tap("Hint");
    driver.expect("dice count towards");
    driver.type_text("10x1\n");
    driver.tap("Think again");
    assert_eq!(driver.stored()[0].steps.len(), 2);
    assert!(driver.find("Bid ten 1s").is_some());
    driver.type_text("10x2\n");
    driver.tap("Play it anyway");
    let record = driver.stored().remove(0);
    assert_eq!((&record.steps[2], record.players[1].helped), (&json!({"bid": "10x2"}), true));
}

#[test]
fn the_review_marks_a_blunder_which_can_be_retried_and_replayed() {
    let driver = stored_match();
    driver.tap("Review");
    assert!(driver.announcement().contains("by errors"));
    driver.expect("The moments that mattered");
    driver.tap("Retry *");
    assert!(driver.shows("What is the best move?") && !driver.shows("Better: "));
    assert!(driver.shows("South") && !driver.shows("Vesper"));
    driver.type_text("10x1\n");
    driver.expect("Not quite");
    driver.tap_all(&["Back", "Replay: North: seven 3s*"]);
    assert_eq!(driver.screen(), Screen::Replay);
    driver.expect("Standing bid: seven 3s");
}

#[test]
fn drills_of_four_kinds_give_reasons_and_their_results_are_kept() {
    let driver = Driver::prepared(json!({"names": ["Robin", ""]}), |directory| write_history(directory, 1));
    driver.tap("Practice");
    for (round, next) in (1..).zip(["Find the bluff", "Pick the raise", "Read the bids", "My mistakes"]) {
        driver.tap("Bid *");
        for part in ["Played: ", "dice count towards", &format!(" of {round}")] {
            driver.expect(part);
        }
        driver.tap(&format!("Drill: {next}"));
    }
    let driver = driver.relaunch();
    driver.tap("Progress");
    let tried = driver
        .ui
        .global::<Report>()
        .get_drills()
        .iter()
        .map(|it| it.figure.ends_with(" of 1"))
        .collect::<Vec<_>>();
    assert_eq!(tried, [true; 4]);
}

#[test]
fn a_mistake_that_is_put_right_rests() {
    let steps = json!([{"roll": [[1, 2, 3, 5, 6], [4, 4, 4, 4, 4]]}, {"bid": "2x2"}, {"bid": "10x4"}, {"bid": "10x6"}, "challenge"]);
    let record = records::duel(json!([{"name": "Player 1"}, {"name": "Bo"}]), steps);
    let driver = Driver::with_match(json!({}), &record);
    driver.tap_all(&["Practice", "Drill: My mistakes", "Challenge"]);
    driver.expect("Right!");
    let driver = driver.relaunch();
    driver.tap_all(&["Practice", "Drill: My mistakes"]);
    driver.expect("No mistake is due");
}

#[test]
fn progress_shows_a_rating_rivals_habits_and_dice_and_offers_the_weakest_drill() {
    let driver = Driver::prepared(json!({}), |directory| write_history(directory, 3));
    driver.tap("Progress");
    let mut texts = Vec::new();
    for _ in 0..5 {
        texts.extend(driver.texts());
        driver.scroll(-400.0);
    }
    for part in [
        "Robin",
        "Rating ",
        "Pip (Easy)",
        "Your last 3 matches",
        "sound play:",
        "Face 6: rolled",
        "fair dice",
    ] {
        assert!(texts.iter().any(|text| text.contains(part)), "no {part} in {texts:#?}");
    }
    let drill = driver.ui.global::<Report>().get_rating().drill;
    driver.tap(&drill);
    assert_eq!(driver.screen(), Screen::Practice);
    assert!(
        driver.texts().contains(&drill.trim_start_matches("Drill: ").to_owned()) && driver.shows("Robin")
    );
}

#[test]
fn the_adaptive_opponent_remembers_a_person_and_says_so_at_the_end() {
    let settings = json!({"names": ["Robin", ""], "duel": {"points_to_win": 1}});
    let last_word = |matches| {
        let driver = Driver::prepared(settings.clone(), |directory| write_history(directory, matches));
        driver.tap_all(&["Hester, Adaptive", "Play against Hester"]);
        driver.wait_for(&["Bid *"]);
        driver.type_text("10x6\n");
        super::dudo::tap_to_the_result(&driver);
        driver.wait(400);
        driver.texts().into_iter().find(|text| text.starts_with("Hester: “")).unwrap()
    };
    assert_ne!(last_word(0), last_word(9));

    let driver = Driver::with(json!({"game": "hex", "computer": {"level": "adaptive"}}));
    driver.open_lobby();
    assert!(driver.find("Play against Vesper").is_some() && !driver.shows("Hester"));
}

#[test]
fn dudo_has_help_a_review_a_retry_and_progress() {
    let steps = json!([{"roll": [[2, 3], [6, 6], [4, 5]]}, {"bid": "1x2"}, {"bid": "5x6"}]);
    let record = records::dudo(json!({"dice": 2, "exact": "off"}), &["Pip", "Odile", "Ann"], steps);
    let driver = Driver::with_match(json!({"help": {"hint": true, "odds": true}}), &record);
    driver.tap("Continue");
    driver.expect("likely on your dice alone");
    driver.tap("Hint");
    driver.expect("Challenge it.");
    driver.tap("Not yet");
    driver.type_text("6x6\n");
    driver.wait_for(&["Next round"]);
    driver.tap_all(&["Leave the match", "Leave", "History"]);
    driver.key(Key::Return);
    driver.tap("Review");
    for part in ["Ann: six 6s", "Blunder", "Better: challenge", "Odile: 2 dice", "Odile bids five 6s"] {
        driver.expect(part);
    }
    assert!(driver.ui.global::<MatchReview>().get_course().in_words.starts_with("After round 1, Ann wins"));
    driver.tap("Analyse: *");
    driver.expect("Better: challenge");
    driver.tap_all(&["Back", "Retry *", "Challenge"]);
    let names = Vec::from_iter(driver.ui.global::<Felt>().get_seats().iter().map(|seat| seat.name));
    assert!(driver.shows("Right!") && names == ["Ann", "Pip", "Odile"], "{names:?}");
    let driver = driver.relaunch();
    driver.tap("Progress");
    assert!(driver.shows("House rules") && driver.ui.global::<Report>().get_errors().marks.row_count() == 1);
}

#[test]
fn a_review_folds_sound_moves_away_and_says_when_nothing_went_wrong() {
    let steps = json!([{"roll": [[2, 3], [6, 6], [4, 5]]}, {"bid": "1x2"}, {"bid": "5x6"}, "challenge"]);
    let driver =
        Driver::with_match(json!({}), &records::dudo(json!({"dice": 2}), &["Pip", "Odile", "Ann"], steps));
    driver.tap("History");
    driver.key(Key::Return);
    driver.tap("Review");
    assert!(driver.shows("No moment went badly wrong") && !driver.shows("Ann: challenge"));
    driver.tap("Show the 1 sound move too");
    driver.control("Ann: challenge*");
}

#[test]
fn drills_follow_the_lobbys_rules_and_keep_their_results_apart() {
    let driver =
        Driver::with(json!({"game": "dudo", "dudo": {"ones": "wild", "palifico": false, "exact": "off"}}));
    driver.tap_all(&["Learn", "Practice"]);
    assert!(driver.shows("Wild ones") && driver.ui.global::<Felt>().get_seats().row_count() > 1);
    driver.tap_all(&["Next rules", "Challenge"]);
    let practice = std::fs::read_to_string(driver.directory().join("practice.json")).unwrap();
    assert!(practice.contains("call_or_raise spot-on"), "{practice}");
    assert_eq!(practice.contains("\"due\""), driver.shows("Not quite"), "{practice}");
}
