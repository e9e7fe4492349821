use engine::record::Record;
use serde_json::json;
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, Model};
use store::games;

use super::driver::{Driver, centre};
use crate::app::ui::Felt;

fn against_marlow() -> Driver {
    let driver = Driver::new();
    driver.tap("Play against Marlow");
    driver.wait_for(&["Bid *"]);
    driver
}

fn two_players() -> Driver {
    let driver = Driver::with(json!({"names": ["Ann", "Bo"]}));
    driver.tap("Play together");
    driver.wait_for(&["Peek as Ann"]);
    driver
}

/// How many dice of the first person and of the other player have reached the screen.
fn dice_on_screen(driver: &Driver) -> [usize; 2] {
    let mut counts = [0; 2];
    for seat in driver.ui.global::<Felt>().get_seats().iter() {
        counts[seat.colour as usize] = seat.faces.row_count();
    }
    counts
}

/// Opens low, and challenges whatever comes back.
pub fn tap_to_the_result(driver: &Driver) {
    loop {
        match driver.wait_for(&["Rematch", "See the result", "Next round", "Challenge", "Bid *"]) {
            "Rematch" => return,
            label => driver.tap(label),
        }
    }
}

fn winner(record: &Record) -> String {
    record.names()[games::check(record).unwrap().winner().unwrap()].clone()
}

#[test]
fn a_match_against_the_computer_by_taps_and_a_rematch_with_seats_swapped() {
    let driver = against_marlow();
    tap_to_the_result(&driver);
    let played = driver.stored().remove(0);
    driver.expect(&format!("{} wins the match", winner(&played)));
    assert_eq!(played.players[1].computer.unwrap().bluff, Some(30));
    driver.tap("Rematch");
    assert_eq!(driver.stored()[1].names().to_vec(), ["Marlow", "Player 1"]);
    driver.wait_for(&["Challenge"]);
    driver.expect("Standing bid");
}

#[test]
fn a_match_for_two_by_keys_alone() {
    let driver = Driver::with(json!({"duel": {"points_to_win": 2}}));
    driver.keys(&[Key::Tab, Key::Tab, Key::Tab, Key::Return, Key::Return]);
    driver.keys(&[Key::Tab, Key::Tab, Key::Tab, Key::Return]);
    for _ in 0..2 {
        driver.wait(2200);
        driver.key("p");
        driver.keys(&[Key::UpArrow, Key::RightArrow, Key::Return]);
        driver.type_text("10x6\npc");
        driver.wait(8000);
        assert!(driver.announcement().contains("Player 1 takes the round"), "{}", driver.announcement());
        driver.key(Key::Return);
    }
    driver.expect("Player 1 wins the match");
    assert_eq!(driver.steps()[1..4], [r#"{"bid":"2x2"}"#, r#"{"bid":"10x6"}"#, r#""challenge""#]);
}

#[test]
fn two_computers_play_to_the_end_by_themselves() {
    let driver =
        Driver::with(json!({"against": "watch", "duel": {"points_to_win": 2}, "animation_speed": 200}));
    driver.tap("Watch Odile against Marlow");
    driver.wait(60_000);
    driver.wait_for(&["Rematch"]);
    assert_eq!(driver.stored()[0].names().to_vec(), ["Odile", "Marlow"]);
}

#[test]
fn hidden_dice_never_reach_the_screen() {
    let driver = two_players();
    let covered = || {
        assert_eq!(dice_on_screen(&driver), [0, 0]);
        driver.key(Key::F2);
        assert!(!driver.announcement().contains("Dice of"), "{}", driver.announcement());
    };
    covered();
    driver.tap("Peek as Ann");
    assert_eq!(dice_on_screen(&driver), [5, 0]);
    driver.expect("Dice of Bo: under the cup");
    driver.control("Bid *").invoke_accessible_default_action();
    covered();
    let cup = |name: &str| {
        let label = format!("Dice of {name}: under the cup");
        centre(
            &driver
                .elements()
                .into_iter()
                .find(|it| it.accessible_label().unwrap_or_default() == label)
                .unwrap(),
        )
    };
    driver.wait(400);
    driver.press_at(cup("Ann"));
    covered();
    driver.press_at(cup("Bo"));
    driver.wait(400);
    assert_eq!(dice_on_screen(&driver), [0, 5]);
    driver.tap("Leave the match");
    covered();
    driver.tap_all(&["Keep playing", "Peek as Bo", "Settings", "Back"]);
    covered();
}

#[test]
fn the_reveal_counts_before_it_scores() {
    let driver = two_players();
    driver.tap_all(&["Peek as Ann", "Bid one 1", "Peek as Bo", "Challenge"]);
    let felt = driver.ui.global::<Felt>();
    let (stage, points) =
        (|| felt.get_data(), || felt.get_seats().iter().map(|seat| seat.score).sum::<i32>());
    let mut counts = vec![];
    while driver.find("Next round").is_none() {
        assert_eq!(points(), 0);
        counts.push(stage().counted);
        driver.wait(200);
    }
    counts.dedup();
    let ones = driver.steps()[0].matches('1').count() as i32;
    assert_eq!(counts, (0..=ones).collect::<Vec<_>>());
    assert_eq!((dice_on_screen(&driver), points()), ([5, 5], 1));
}

#[test]
fn the_picker_starts_on_the_lowest_raise_and_stays_legal() {
    let driver = two_players();
    driver.key("p");
    assert!(driver.find("Challenge").is_none());
    driver.type_text("2 5\np");
    assert!(driver.find("Bid two 6s").is_some() && driver.find("Fewer dice").is_none());
    driver.tap_all(&["Face 1: three 1s", "Bid three 1s"]);
    driver.keys(&[Key::DownArrow, Key::LeftArrow]);
    assert!(driver.find("Bid three 2s").is_some());
    driver.type_text("10x6\np");
    assert!(driver.find("Bid *").is_none() && driver.find("Challenge").is_some());
}

#[test]
fn an_illegal_typed_bid_is_told_why() {
    let driver = two_players();
    driver.type_text("3x4\np");
    for (typed, why) in [
        ("3x2", "3x2 does not beat 3x4"),
        ("11x1", "the quantity is 1 to 10"),
        ("4x7", "the face is 1 to 6"),
        ("4", "a quantity and a face"),
    ] {
        driver.type_text(&format!("{typed}\n"));
        driver.expect(why);
    }
    assert_eq!(driver.steps().len(), 2);
}

#[test]
fn a_double_tap_acts_once() {
    let driver = two_players();
    for (label, stored) in
        [("Peek as*", 1), ("Bid *", 2), ("Peek as*", 2), ("Challenge", 3), ("Next round", 4)]
    {
        driver.wait_for(&[label]);
        let place = centre(&driver.control(label));
        driver.press_at(place);
        let after_one = driver.announcement();
        driver.wait(100);
        driver.press_at(place);
        assert_eq!((driver.steps().len(), driver.announcement()), (stored, after_one), "{label}");
    }
}

#[test]
fn a_held_key_acts_once() {
    let driver = against_marlow();
    driver.send(WindowEvent::KeyPressed { text: " ".into() });
    for _ in 0..40 {
        driver.wait(200);
        driver.send(WindowEvent::KeyPressRepeated { text: " ".into() });
    }
    assert_eq!(driver.steps().len(), 3);
}

#[test]
fn a_second_enter_or_tap_does_nothing_until_the_next_player_takes_the_turn() {
    let driver = two_players();
    driver.type_text("p\np\np");
    let bid = centre(&driver.control("Bid *"));
    for _ in 0..4 {
        driver.key(Key::Return);
        driver.wait(600);
        driver.press_at(bid);
    }
    assert_eq!((driver.steps().len(), dice_on_screen(&driver)), (4, [0, 0]));
    driver.expect("Over to Bo");
}

#[test]
fn the_computer_moves_behind_a_question_and_the_table_shows_it_afterwards() {
    let driver = against_marlow();
    driver.tap_all(&["Bid *", "Leave the match"]);
    driver.wait(5000);
    let steps = driver.steps();
    assert_eq!((steps.len(), driver.shows("Your turn")), (3, false));
    driver.tap("Keep playing");
    driver.wait_for(&["Challenge"]);
    assert_eq!((driver.steps(), driver.shows("Your turn")), (steps, true));
    driver.tap_all(&["Bid *", "Leave the match", "Resign*"]);
    driver.expect("Marlow wins the match");
}

#[test]
fn the_table_says_when_the_round_limit_ends_a_match() {
    let driver = Driver::with(json!({"duel": {"points_to_win": 7, "round_limit": 2}}));
    driver.tap("Play together");
    driver.wait(1500);
    driver.expect("7 points win, or the lead after 2 rounds");
    driver.type_text("10x6\npc");
    driver.wait_for(&["Next round"]);
    driver.tap("Next round");
    driver.wait(2500);
    driver.type_text("10x6\npc");
    driver.wait_for(&["See the result"]);
    driver.expect("limit");
    driver.tap("See the result");
    driver.expect("limit");
}

#[test]
fn a_match_continues_after_a_crash_with_the_same_dice() {
    let driver = against_marlow();
    driver.tap("Bid *");
    driver.wait_for(&["Challenge"]);
    driver.key(Key::F2);
    let again = driver.relaunch();
    again.tap("Continue");
    again.key(Key::F2);
    assert_eq!(again.announcement(), driver.announcement());
    assert!(again.announcement().contains("Dice of Player 1"));
}

#[test]
fn resigning_ends_the_match() {
    let driver = two_players();
    driver.tap_all(&["Leave the match", "Resign as Ann"]);
    driver.expect("Bo wins the match");
    assert_eq!(winner(&driver.stored()[0]), "Bo");
}
