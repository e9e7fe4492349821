use serde_json::json;

use super::driver::Driver;
use super::replay::stored_match;
use super::tour::write_history;
use crate::app::ui::Screen;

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
    assert!(driver.find("Play against Pip").is_some() && driver.find("New here*").is_none());
    driver.tap_all(&["Tutorial", "Leave the match"]);
    assert_eq!((driver.screen(), driver.stored().len()), (Screen::Lobby, 1));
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
    driver.expect("that takes the round");
    driver.type_text("10x1\n");
    driver.tap("Think again");
    assert_eq!(driver.stored()[0].steps.len(), 2);
    driver.tap_all(&["Bid ten 1s", "Play it anyway"]);
    let record = driver.stored().remove(0);
    assert_eq!((&record.steps[2], record.players[1].helped), (&json!({"bid": "10x1"}), true));
}

#[test]
fn the_review_marks_a_blunder_which_can_be_retried_and_replayed() {
    let driver = stored_match();
    driver.tap("Review");
    assert!(driver.announcement().contains("by errors"));
    driver.tap("Retry *");
    assert!(driver.shows("What is the best move?") && !driver.shows("Best moves"));
    assert!(driver.shows("South") && !driver.shows("Vesper"));
    driver.type_text("10x1\n");
    driver.expect("Not quite");
    driver.tap_all(&["Back", "North: seven 3s*"]);
    assert_eq!(driver.screen(), Screen::Replay);
    driver.expect("Standing bid: seven 3s");
}

#[test]
fn drills_are_judged_and_go_on() {
    let driver = Driver::new();
    driver.tap("Practice");
    for (round, kind) in (1..).zip(["Call or raise", "Find the bluff"]) {
        driver.tap_all(&[kind, "Bid *"]);
        driver.expect("% of the time");
        driver.expect(&format!(" of {round}"));
        driver.tap("Next puzzle");
        assert!(driver.find("Bid *").is_some());
    }
    driver.tap("My mistakes");
    driver.expect("No mistakes to retry");
}

#[test]
fn progress_shows_results_habits_and_dice() {
    let driver = Driver::prepared(json!({}), |directory| write_history(directory, 3));
    driver.resize(1180, 1100);
    driver.tap("Progress");
    for part in ["Robin", " of 1", "Your last 3 matches", "sound play:", "Face 6: rolled", "fair dice"] {
        driver.expect(part);
    }
}
