//! Nothing that a player types or stores is too long to draw.

use serde_json::json;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use super::driver::Driver;
use super::records;
use crate::app::ui::{Playback, Table};

fn rows_in_view(driver: &Driver) -> Vec<String> {
    driver.texts().into_iter().filter(|text| text.starts_with("Round ") && text.contains(':')).collect()
}

#[test]
fn every_field_has_a_limit_and_says_so() {
    let driver = Driver::new();
    for (doors, label, limit) in [
        (&[][..], "Your name", 20),
        (&[], "Player 2", 20),
        (&["History"], "Find a player", 20),
        (&["Back", "Settings"], "Accent colour as a code", 12),
    ] {
        driver.tap_all(doors);
        driver.tap(label);
        driver.shortcut('a');
        driver.key(label[..1].repeat(5000));
        driver.shortcut('a');
        driver.draw();
        assert_eq!(driver.control(label).accessible_value().unwrap().len(), limit, "{label}");
        assert!(driver.notice().contains(&format!("{limit} letters at most")), "{label}");
        driver.key(label[..1].repeat(5000));
        driver.shortcut('z');
        assert!(driver.control(label).accessible_value().unwrap().len() < limit, "{label}");
        driver.tap("Dismiss");
    }
}

#[test]
fn a_huge_paste_is_refused_before_the_field_sees_it() {
    let driver = Driver::with(json!({"names": ["Ann", ""]}));
    driver.tap("Your name");
    for (bytes, name) in [(1_000_000, "Ann"), (3, "AnnAnn")] {
        driver.desktop.copied_bytes.set(bytes);
        ['a', 'c'].into_iter().for_each(|letter| driver.shortcut(letter));
        driver.key(Key::End);
        driver.shortcut('v');
        assert_eq!(driver.control("Your name").accessible_value().unwrap(), name);
    }
    assert!(driver.notice().contains("too much text"));
}

#[test]
fn a_long_log_builds_only_the_rows_in_view_and_scrolls_to_both_ends() {
    let driver = Driver::with_match(json!({"text_size": 200}), &records::long_hex(1400));
    driver.resize(600, 1024);
    driver.tap("Continue");
    driver.key("l");
    assert!(driver.ui.global::<Table>().get_log().row_count() < 200);
    driver.tap("The whole log");
    assert_eq!(driver.ui.global::<Table>().get_log().row_count(), 5601);
    for (key, row) in [(Key::End, "Round 1400: South Stay"), (Key::Home, "Round 1:  Set up")] {
        driver.key(key);
        driver.draw();
        assert!(driver.shows(row) && rows_in_view(&driver).len() < 40, "{:?}", rows_in_view(&driver));
    }
    let mut rounds: Vec<u32> = Vec::new();
    for _ in 0..30 {
        rounds.extend(
            rows_in_view(&driver)
                .iter()
                .map(|row| row[6..].split(':').next().unwrap().parse::<u32>().unwrap()),
        );
        driver.scroll(-200.0);
    }
    rounds.sort_unstable();
    rounds.dedup();
    assert!(rounds.len() > 20 && rounds.iter().copied().eq(1..=rounds.len() as u32), "{rounds:?}");
}

#[test]
fn a_long_replay_shows_the_latest_rounds_beside_it() {
    let driver = Driver::with_match(json!({}), &records::long_run(900, "Wisp"));
    driver.tap_all(&["History", "Wisp*", "Replay"]);
    driver.fill("Timeline", "1800");
    driver.draw();
    let (log, playback) = (driver.ui.global::<Table>().get_log(), driver.ui.global::<Playback>());
    assert_eq!((log.row_count(), playback.get_round_starts().row_count()), (120, 0));
    driver.expect("Round 900: Enemies");
}

#[test]
fn the_review_of_the_longest_match_can_be_drawn_to_its_end() {
    let driver = Driver::with_match(json!({"text_size": 200}), &records::longest_duel(["North", "South"]));
    driver.tap_all(&["History", "North*", "Review"]);
    driver.ui.global::<crate::app::ui::MatchReview>().invoke_fold();
    driver.wait(100);
    driver.key(Key::End);
    driver.draw();
    assert!(driver.shows("South: challenge") && driver.controls().len() < 40);
}

#[test]
fn hundreds_of_names_in_progress_are_found_by_typing() {
    let driver = Driver::prepared(json!({}), |home| {
        for number in 0..200 {
            let record = records::duel(
                json!([{"name": format!("Guest {number}")}, {"computer": {}}]),
                json!([{"resign": 0}]),
            );
            std::fs::write(home.join(format!("matches/{number}.json")), record.to_string()).unwrap();
        }
    });
    driver.tap("Progress");
    assert!(driver.controls().len() < 15);
    driver.fill("Find a player", "guest 137");
    driver.control("Guest 137").invoke_accessible_default_action();
    driver.expect("Reading the history");
    assert!(!driver.shows("Error per decision"));
    driver.wait(400);
    driver.expect("Error per decision");
}

#[test]
fn a_worker_that_panics_leaves_a_notice() {
    let driver = Driver::new();
    driver.app.borrow_mut().work(|| panic!("on purpose"), |_, ()| {});
    driver.wait(100);
    driver.expect("A background task failed");
}
