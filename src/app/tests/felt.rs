//! The Liar's Dice table as a game: its seats, its talk, its drawers and its result.

use std::collections::BTreeSet;

use cast::{Character, Mood};
use engine::random::{Stream, stream};
use serde_json::json;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use super::driver::Driver;
use super::duel::tap_to_the_result;
use super::records;
use crate::app::models;
use crate::app::ui::{BidData, Felt, MatchResult, SeatData};

/// Fills the felt as a game for `count` would, with every hand open.
fn seat(driver: &Driver, count: i32) {
    let seat = |colour: i32| {
        let who = Character::ALL[colour as usize];
        let dice = 5 - colour % 3;
        SeatData {
            name: who.name().into(),
            art: if colour == 0 { "".into() } else { models::art(who) },
            initial: "P".into(),
            colour,
            to_move: colour == 0,
            dice,
            faces: models::list((1..=dice).filter(|_| colour % 2 == 0)),
            dice_in_words: format!("Hand {colour}").into(),
            bid: BidData { quantity: 7 + colour, face: 1 + colour, colour, words: colour.to_string().into() },
            stands: colour == count - 1,
            ..SeatData::default()
        }
    };
    let felt = driver.ui.global::<Felt>();
    felt.set_seats(models::list((0..count).map(seat)));
    felt.set_points_to_win(0);
    felt.set_starting_dice(5);
}

fn facing(their_hand: [u8; 5], settings: serde_json::Value) -> Driver {
    let steps = json!([{"roll": [their_hand, [5, 2, 4, 1, 4]]}, {"bid": "2x3"}]);
    let players = json!([{"name": "Marlow", "computer": {}}, {"name": "Ann"}]);
    let driver = Driver::with_match(settings, &records::duel(players, steps));
    driver.tap("Continue");
    driver
}

fn rival(driver: &Driver) -> SeatData {
    driver.ui.global::<Felt>().get_seats().row_data(1).unwrap()
}

fn boxes(driver: &Driver, starts: &[&str]) -> Vec<[f32; 4]> {
    let named = |it: &_| starts.iter().any(|start| super::driver::is_named(it, &format!("{start}*")));
    driver.elements().into_iter().filter(named).map(|it| super::access::bounds(&it)).collect()
}

#[test]
fn two_to_six_seats_each_have_a_place_of_their_own_in_every_window() {
    let driver = facing([1; 5], json!({}));
    for (width, height) in [(800, 480), (600, 1024), (1180, 720), (3840, 2160)] {
        driver.resize(width, height);
        for count in 2..=6 {
            seat(&driver, count);
            driver.wait(800);
            let parts = boxes(&driver, &["Hand", "Standing bid", "Earlier bid", "Face", "Challenge", "Bid"]);
            assert_eq!(parts.len(), 2 * count as usize + 8);
            for (index, &[left, top, right, bottom]) in parts.iter().enumerate() {
                assert!(left >= 0.0 && top >= 44.0 && right <= width.into() && bottom <= height.into());
                for other in &parts[..index] {
                    let overlap = (right.min(other[2]) - left.max(other[0]))
                        .min(bottom.min(other[3]) - top.max(other[1]));
                    assert!(
                        overlap <= 0.5,
                        "{count} seats at {width} x {height}: {other:?} and {:?}",
                        parts[index]
                    );
                }
            }
        }
    }
}

#[test]
fn each_face_offers_its_lowest_raise_so_that_two_taps_make_it() {
    let driver = facing([1; 5], json!({}));
    let offers: Vec<String> = driver.texts().into_iter().filter(|text| text.starts_with("Face")).collect();
    let expected = ["1: three 1s", "2: three 2s", "3: three 3s", "4: two 4s", "5: two 5s", "6: two 6s"];
    assert_eq!(offers, expected.map(|offer| format!("Face {offer}")));
    driver.expect("Dice of Ann: 1 2 4 4 5");
    driver.tap_all(&["Face 2*", "Bid three 2s"]);
    assert_eq!(driver.steps()[2], r#"{"bid":"3x2"}"#);
}

#[test]
fn plus_and_minus_change_the_quantity_unless_a_bid_is_being_typed() {
    for (keys, bid) in [("++-+", "4x4"), ("5+6", "5x6")] {
        let driver = facing([1; 5], json!({}));
        driver.tap("Face 4*");
        keys.chars().for_each(|key| driver.key(key));
        driver.tap("Bid *");
        assert_eq!(driver.steps()[2], format!(r#"{{"bid":"{bid}"}}"#));
    }
}

#[test]
fn a_big_moments_line_shows_in_the_smallest_window() {
    for others in 2..8 {
        let names = ["Pip", "Ann", "Odile", "Rufus", "Greta", "Tilly", "Marlow", "Sable"];
        let steps = json!([{"roll": vec![[2, 3]; others + 1]}, {"bid": "2x5"}]);
        let driver =
            Driver::with_match(json!({}), &records::dudo(json!({"dice": 2}), &names[..=others], steps));
        driver.resize(800, 480);
        driver.tap_all(&["Continue", "Challenge"]);
        driver.wait_for(&["Next round"]);
        let seats = driver.ui.global::<Felt>().get_seats();
        let line = seats.iter().map(|seat| seat.talk).find(|talk| !talk.is_empty()).unwrap();
        assert!(driver.texts().contains(&line.to_string()), "{others}: {line}");
    }
}

#[test]
fn a_challenge_is_one_tap_unless_the_setting_asks_for_two() {
    for (confirms, steps) in [(false, 3), (true, 2)] {
        let driver = facing([1; 5], json!({"confirm_challenge": confirms}));
        driver.tap("Challenge");
        assert_eq!((driver.steps().len(), driver.find("Lift the cups").is_some()), (steps, confirms));
    }
}

#[test]
fn a_face_and_its_talk_follow_the_dice_only_once_they_are_shown() {
    let watch = |hand, seed| {
        let driver = facing(hand, json!({}));
        driver.app.borrow_mut().animation = stream(Stream::Animation, Some(seed));
        let before = rival(&driver).mood;
        driver.tap("Challenge");
        let challenged = (before, rival(&driver).mood, rival(&driver).talk);
        driver.wait_for(&["Next round"]);
        (challenged, rival(&driver).mood)
    };
    // A challenge gets a line only now and then.
    let seed = (0..40).find(|&seed| !watch([1; 5], seed).0.2.is_empty()).unwrap();
    let ((bluffing, caught), (honest, proved)) = (watch([1; 5], seed), watch([3; 5], seed));
    assert!(bluffing == honest && !honest.2.is_empty());
    assert_eq!([caught, proved], [Mood::Losing as i32, Mood::Winning as i32]);
}

#[test]
fn a_long_watched_match_shows_every_mood_and_repeats_no_line() {
    let driver = Driver::with(
        json!({"against": "watch", "animation_speed": 200, "duel": {"points_to_win": 4, "round_limit": 7}}),
    );
    driver.tap_all(&["Watch Odile*", "1×", "2×"]);
    let (mut moods, mut lines) = (BTreeSet::new(), [Vec::new(), Vec::new()]);
    while driver.screen() == crate::app::ui::Screen::Table {
        for (seat, said) in driver.ui.global::<Felt>().get_seats().iter().zip(&mut lines) {
            moods.insert(seat.mood);
            said.push(seat.talk);
        }
        driver.wait(50);
    }
    let mut lines = lines.concat();
    lines.dedup();
    lines.retain(|line| !line.is_empty());
    assert_eq!((moods.len(), lines.iter().collect::<BTreeSet<_>>().len()), (5, lines.len()), "{lines:?}");
    assert!(lines.len() >= 8, "{lines:?}");
}

#[test]
fn watching_pauses_and_steps_and_the_coach_comments() {
    let driver = Driver::with(json!({"against": "watch"}));
    driver.tap_all(&["Watch Odile*", "Pause"]);
    let bids = || driver.ui.global::<Felt>().get_data().trail.row_count();
    driver.wait(20_000);
    assert_eq!(bids(), 0);
    driver.tap("Next move");
    driver.wait(20_000);
    assert_eq!(bids(), 1);
    driver.expect("The coach to Odile: ");
    driver.tap("Play");
    driver.wait(5000);
    assert!(!driver.shows("The coach to Odile"));
}

#[test]
fn the_log_is_a_drawer_that_a_wide_window_can_pin() {
    let driver = facing([1; 5], json!({}));
    let has_log = || driver.shows("Round 1: Marlow Bid two 3s");
    assert!(!has_log());
    driver.key("l");
    assert!(has_log());
    driver.key(Key::Escape);
    assert!(!has_log() && !driver.shows("Leave the match?"));
    driver.tap_all(&["Log", "Pin open"]);
    assert!(has_log() && driver.app.borrow().settings.pin_log);
    driver.resize(800, 480);
    assert!(!has_log());
    driver.tap("Log");
    assert!(has_log() && driver.find("Pin open").is_none());
}

#[test]
fn help_is_switched_on_at_the_table() {
    let driver = facing([1; 5], json!({}));
    driver.tap_all(&["Help at the table", "Show how likely a bid is", "Offer a hint", "Close"]);
    driver.expect("likely on your dice alone");
    driver.tap("Hint");
    assert!(driver.shows("dice count towards") && driver.stored()[0].players[1].helped);
}

#[test]
fn the_result_tells_the_story_and_the_tally_and_a_defeat_looks_different() {
    let driver = Driver::with(json!({"names": ["Ann", ""]}));
    driver.tap_all(&["Other opponents", "Play against Odile"]);
    tap_to_the_result(&driver);
    let result = || driver.ui.global::<MatchResult>().get_data();
    let challenges = driver.steps().iter().filter(|step| step.contains("challenge")).count();
    assert_eq!((result().story.row_count(), result().is_defeat), (challenges, !result().near_won));
    driver.expect("Best bluff");
    let won = u32::from(result().near_won);
    driver.tap_all(&["Rematch", "Leave the match", "Resign*"]);
    driver.expect(&format!("Ann against Odile so far: {won} – {}", 2 - won));
    assert!(result().is_defeat && !result().celebrate);
}

#[test]
fn large_text_enlarges_the_bid_and_the_dice() {
    for (width, height) in [(800, 480), (600, 1024), (1920, 1080)] {
        let [usual, large] = [100, 200].map(|size| {
            let driver = facing([1; 5], json!({"text_size": size}));
            driver.resize(width, height);
            boxes(&driver, &["Standing bid", "Dice of Ann"])
                .iter()
                .map(|it| it[2] - it[0])
                .collect::<Vec<_>>()
        });
        assert!(
            usual.len() == 2 && usual.iter().zip(&large).all(|(usual, large)| large > usual),
            "{usual:?} {large:?}"
        );
    }
}

#[test]
fn the_felt_names_whose_match_point_it_is_and_who_takes_the_round() {
    for (their_hand, taker) in [([1; 5], "Ann"), ([6; 5], "Pip")] {
        let record = json!({
            "format": 1, "game": "duel", "options": {"points_to_win": 2},
            "players": [{"name": "Ann"}, {"name": "Pip", "computer": {"level": "easy"}}],
            "steps": [
                {"roll": [[1, 1, 1, 1, 1], [2, 2, 2, 2, 2]]}, {"bid": "1x6"}, "challenge",
                {"roll": [[1, 1, 1, 1, 1], their_hand]}, {"bid": "1x1"}, {"bid": "4x6"},
            ],
        });
        let driver = Driver::with_match(json!({}), &record);
        let is_bad_news = || driver.ui.global::<Felt>().get_data().is_bad_news;
        driver.tap("Continue");
        driver.expect("Match point for Pip");
        assert!(is_bad_news());
        driver.tap("Challenge");
        assert_eq!(driver.ui.global::<Felt>().get_data().award, "");
        driver.tap("Skip");
        assert_eq!(driver.ui.global::<Felt>().get_data().award, format!("Point to {taker}"));
        assert_eq!(is_bad_news(), taker == "Pip");
    }
}
