use std::fs;
use std::sync::atomic::Ordering;

use serde_json::json;
use slint::platform::Key;

use super::driver::Driver;
use super::walk::write_history;
use crate::app::shell::Place;

fn history_of(matches: u32) -> Driver {
    let driver = Driver::prepared(json!({}), |directory| write_history(directory, matches));
    driver.tap("History");
    driver
}

fn rows(driver: &Driver) -> Vec<String> {
    let mut rows: Vec<_> =
        driver.controls().into_iter().filter(|it| it.accessible_item_index().is_some()).collect();
    rows.sort_by_key(|row| row.accessible_item_index());
    rows.iter().map(|row| row.accessible_label().unwrap().into()).collect()
}

#[test]
fn matches_are_listed_newest_first_and_filtered() {
    let driver = history_of(4);
    let rivals: Vec<_> = rows(&driver).iter().map(|row| row.split(' ').nth(2).unwrap().to_owned()).collect();
    assert_eq!(rivals, ["Pip", "Vesper", "Marlow", "Pip"]);
    driver.fill("Find a player", "PIP");
    assert_eq!(rows(&driver).len(), 2);
    driver.fill("Find a player", "nobody");
    driver.expect("No match fits");
}

#[test]
fn a_long_list_builds_only_what_is_in_view_and_keys_reach_its_end() {
    let driver = history_of(60);
    assert!(rows(&driver).len() < 15);
    driver.keys(&[Key::End, Key::Return]);
    driver.expect("2026-03-0");
    driver.expect("Robin against Pip");
    driver.key(Key::Escape);
    assert!(rows(&driver).last().unwrap().contains("2026-03-0"));
}

#[test]
fn deleting_can_be_undone() {
    let driver = history_of(2);
    let before = driver.stored();
    driver.tap_all(&["Robin against Marlow*", "Delete"]);
    assert_eq!((rows(&driver).len(), driver.stored().len()), (1, 1));
    driver.tap("Undo");
    assert_eq!((rows(&driver).len(), driver.stored()), (2, before));
}

#[test]
fn an_export_imports_elsewhere() {
    let driver = history_of(1);
    let path = |name: &str| driver.directory().join(name);
    let choose = |driver: &Driver, button: &str, answer| {
        driver.desktop.answer.replace(Some(answer));
        driver.tap(button);
        driver.wait(400);
    };
    driver.key(Key::Return);
    for (button, name) in [("Export JSON", "out.json"), ("Export CSV", "out.csv")] {
        choose(&driver, button, Ok(Some(path(name))));
        assert!(driver.notice().starts_with("Saved as") && driver.notice().ends_with(name));
    }
    assert!(fs::read_to_string(path("out.csv")).unwrap().contains("round,player,move,result"));

    let other = history_of(0);
    choose(&other, "Import", Ok(None));
    assert_eq!(other.notice(), "");
    choose(&other, "Import", Err("No dialog".into()));
    other.expect("No dialog");
    choose(&other, "Import", Ok(Some(path("out.csv"))));
    other.expect("out.csv: ");
    choose(&other, "Import", Ok(Some(path("out.json"))));
    assert_eq!((rows(&other).len(), other.stored()), (1, driver.stored()));
}

#[test]
fn damaged_files_are_named_and_the_rest_open() {
    let driver = Driver::prepared(json!({}), |directory| {
        write_history(directory, 1);
        for (name, bytes) in
            [("empty", &b""[..]), ("zeros", &[0; 99]), ("cut", b"{\"for"), ("newer", b"{\"format\": 9}")]
        {
            fs::write(directory.join(format!("matches/{name}.json")), bytes).unwrap();
        }
    });
    driver.tap("History");
    for part in ["empty.json", "zeros.json", "cut.json", "newer.json", "Robin against Pip"] {
        driver.expect(part);
    }
}

#[test]
fn a_name_from_right_to_left_is_isolated_in_every_sentence() {
    let steps =
        json!([{"roll": [[1, 2, 4, 4, 6], [2, 3, 4, 5, 5]]}, {"bid": "1x4"}, "challenge", {"resign": 1}]);
    let driver = Driver::with_match(json!({}), &super::records::duel(json!([{"name": "דנה"}, {}]), steps));
    for door in ["History", "\u{2068}דנה*", "Review", "Back", "Replay", "Next move", "Next move", "Next move"]
    {
        driver.tap(door);
        let texts = driver.texts().join("|");
        assert!(
            texts.contains("דנה") && !texts.replace("\u{2068}דנה\u{2069}", "").contains("דנה"),
            "{texts}"
        );
    }
}

#[test]
fn no_screen_reads_the_whole_archive_twice() {
    // More than Continue looks at.
    const STORED: usize = 220;
    let resigned = |number: usize| {
        let mut record = super::records::duel(json!([{"name": "Robin"}, {}]), json!([{"resign": 1}]));
        record["date"] = format!("2026-03-01T10:{:02}:{:02}Z", number / 60, number % 60).into();
        record.to_string()
    };
    let driver = Driver::prepared(json!({}), |directory| {
        for number in 0..STORED {
            fs::write(directory.join(format!("matches/{number}.json")), resigned(number)).unwrap();
        }
        fs::write(directory.join("new.json"), resigned(STORED)).unwrap();
    });
    let reads = driver.app.borrow().store().archive().reads;
    let scans = || reads.swap(0, Ordering::Relaxed) / STORED;
    assert_eq!(scans(), 0, "the lobby");

    driver.tap("History");
    driver.keys(&[Key::Return]);
    driver.tap("Delete");
    driver.expect("219 matches");
    driver.tap("Undo");
    for news in ["The match is imported.", "That match is already in the history."] {
        driver.desktop.answer.replace(Some(Ok(Some(driver.directory().join("new.json")))));
        driver.tap("Import");
        assert_eq!(driver.notice(), news);
        driver.expect("221 matches");
    }
    assert_eq!(scans(), 1, "the history");

    driver.tap("Back");
    scans();
    driver.app.borrow_mut().go(Place::Result(driver.stored().pop().unwrap()));
    driver.wait(400);
    driver.tap_all(&["Replay", "Back"]);
    driver.expect("so far: 221 – 0");
    assert_eq!(scans(), 1, "the result");

    driver.tap("Start screen");
    scans();
    driver.tap_all(&["Dice Roller", "Dice Duel", "Dice Roller"]);
    assert_eq!(scans(), 1, "the best runs");

    let newest = resigned(STORED + 1).replace("Robin", "Sam");
    fs::write(driver.directory().join("matches/newest.json"), newest).unwrap();
    driver.tap_all(&["Dice Duel", "Progress", "Back", "Progress"]);
    driver.expect("Sam");
    assert_eq!(scans(), 1, "the progress");
}
