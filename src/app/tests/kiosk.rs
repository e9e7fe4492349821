use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, Model};

use super::driver::{Driver, centre};
use super::duel::tap_to_the_result;
use crate::app::ui::{HexBoard, Screen, Table, Theme};

fn visited(operator: &str) -> Driver {
    let driver = Driver::kiosk(operator);
    driver.press_at(LogicalPosition::new(200.0, 200.0));
    driver.wait(400);
    driver
}

fn is_attracting(driver: &Driver) -> bool {
    driver.app.borrow().is_attracting()
}

fn touch_keys(driver: &Driver, keys: &[&str]) {
    keys.iter().for_each(|key| driver.press_at(centre(&driver.find(key).expect(key))));
    driver.wait(400);
}

#[test]
fn a_visitor_who_walks_away_is_asked_and_then_leaves_nothing_behind() {
    let driver = visited("idle_seconds = 40\ntheme = 'light'");
    let fresh = driver.app.borrow().settings.clone();
    driver.tap("Player 1");
    touch_keys(&driver, &["Z", "o", "12 äé", "é", "Done"]);
    driver.tap_all(&["Accessibility and language", "Dark", "High contrast", "Back", "Play against Marlow"]);
    driver.wait_for(&["Bid *"]);
    driver.tap("Bid *");
    driver.expect("Zoé");

    driver.wait(39_000);
    assert!(!driver.shows("Still there?"));
    driver.wait(1000);
    driver.expect("Still there?");
    driver.wait(28_000);
    assert!(!is_attracting(&driver));
    driver.wait(2000);
    assert!(is_attracting(&driver) && !driver.shows("Zoé") && !driver.ui.global::<Theme>().get_dark());

    driver.tap("Touch to play");
    assert_eq!(driver.app.borrow().settings, fresh);
    assert!(driver.find("Continue").is_none() && !driver.shows("Zoé"));
    driver.tap("History");
    driver.expect("No matches");
    let story =
        ["attracting", "visit began", "match began: duel", "still there?", "attracting", "visit began"];
    assert_eq!(driver.journal(), story);
}

#[test]
fn any_touch_or_key_keeps_the_visit_and_the_match_goes_on_after_the_question() {
    let driver = visited("idle_seconds = 10");
    driver.tap("Play against Marlow");
    for _ in 0..2 {
        driver.wait(8000);
        driver.press_at(LogicalPosition::new(30.0, 400.0));
    }
    driver.wait(8000);
    driver.key(Key::Shift);
    driver.wait(8000);
    assert!(!driver.shows("Still there?"));
    driver.wait(25_000);
    driver.tap("I'm still here");
    tap_to_the_result(&driver);
    assert_eq!(driver.journal()[2..], ["match began: duel", "still there?", "match ended: duel"]);
}

#[test]
fn the_computer_plays_every_game_on_the_attract_screen() {
    let driver = Driver::kiosk("");
    let table = driver.ui.global::<Table>();
    let mut longest_logs: Vec<(String, usize)> = vec![];
    while longest_logs.len() < 5 {
        let (game, lines) = (table.get_game().to_string(), table.get_log().row_count());
        match longest_logs.last_mut() {
            Some((shown, longest)) if *shown == game => *longest = lines.max(*longest),
            _ => longest_logs.push((game, lines)),
        }
        driver.wait(1000);
    }
    let games: Vec<&str> = longest_logs.iter().map(|(game, _)| game.as_str()).collect();
    assert_eq!(games, ["duel", "dudo", "roller", "hex", "duel"]);
    assert!(longest_logs[..4].iter().all(|(_, lines)| *lines > 5), "{longest_logs:?}");
    assert_eq!(driver.journal(), ["attracting"]);
    driver.tap("Accessibility and language");
    assert_eq!(driver.screen(), Screen::Settings);
}

#[test]
fn the_keyboard_capitalises_erases_and_stops_at_the_longest_name() {
    let driver = visited("");
    driver.resize(600, 1024);
    driver.tap("Player 2");
    touch_keys(&driver, &["A", "n", "x", "Erase", "n", "Space", "Shift", "d", "e", "-", "B", "Done"]);
    driver.tap("Player 1");
    touch_keys(&driver, &["W"]);
    touch_keys(&driver, &["w"; 24]);
    driver.resize(1280, 720);
    let done = centre(&driver.find("Done").unwrap());
    (0..2).for_each(|_| driver.press_at(done));
    driver.wait(400);
    assert!(driver.find("Erase").is_none() && driver.screen() == Screen::Lobby);
    driver.tap("Play together");
    assert_eq!(driver.app.borrow().settings.names, [format!("W{}", "w".repeat(19)), "Ann de-B".into()]);
}

#[test]
fn there_is_no_way_to_quit_leave_full_screen_or_reach_a_file() {
    let driver = visited("");
    driver.shortcut('q');
    driver.key(Key::F11);
    driver.send(WindowEvent::CloseRequested);
    assert!(driver.ui.window().is_visible() && driver.app.borrow().settings.full_screen);
    driver.tap_all(&["Play against Marlow", "Leave the match", "Resign*", "Start screen"]);
    let offers_none = |place: &str| {
        for _ in 0..4 {
            let words = ["Import", "Export", "Full screen", "System"];
            assert!(!words.iter().any(|word| driver.shows(word)), "{place}: {:?}", driver.texts());
            driver.scroll(-400.0);
        }
    };
    driver.tap("History");
    offers_none("history");
    driver.key(Key::Return);
    offers_none("log");
    driver.tap("Accessibility and language");
    offers_none("settings");
}

#[test]
fn the_operators_games_and_language_hold_and_dice_roller_needs_only_touch() {
    let driver = visited("games = ['roller', 'hex']\nlanguage = 'de'");
    driver.tap(&tr!("front door" => "Play"));
    assert!(driver.find("Dice Duel").is_none() && driver.find(&tr!("Die Die Dice")).is_some());
    driver.tap_all(&["Barrierefreiheit*", "English", "Back", "Dice Roller", "Start a run", "Throw the dice"]);
    driver.wait_for(&["Attack for *"]);
    driver.tap_all(&["Die 2*", "Reroll 1 die"]);
    driver.wait_for(&["Attack for *"]);
    driver.tap("Attack for *");
    driver.wait_for(&["Throw the dice"]);
    driver.tap_all(&["Leave the match", "Leave", "End my visit"]);
    driver.keys(&[Key::Tab, Key::Return]);
    driver.expect("Dice Roller");
    assert!(is_attracting(&driver) && driver.find("Touch to play").is_none(), "German again");
}

#[test]
fn a_turn_of_die_die_dice_needs_only_touch_in_portrait() {
    let driver = visited("games = ['hex']");
    driver.resize(720, 1280);
    driver.tap_all(&["Play together", "Roll the dice"]);
    driver.wait(1000);
    driver.tap_all(&["Die 1*", "Movement*", "Die 2*", "Attack*", "Die 3*", "Defense*"]);
    let cells = driver.ui.global::<HexBoard>().get_cells();
    driver.tap(&cells.iter().find(|cell| cell.reachable).unwrap().label);
    driver.wait(1400);
    driver.tap("Finish*");
    driver.wait_for(&["Roll the dice"]);
    driver.expect("Player 2");
}

#[test]
fn a_touch_opens_the_game_that_the_attract_screen_shows() {
    let driver = Driver::kiosk("games = ['duel', 'hex']");
    while driver.ui.global::<Table>().get_game() != "hex" {
        driver.wait(1000);
    }
    driver.tap("Touch to play");
    assert!(driver.control("Quick match").accessible_description().unwrap().starts_with("Die Die Dice"));
}

#[test]
fn a_name_cannot_be_copied_for_the_next_visitor() {
    let driver = visited("");
    driver.tap("Player 1");
    driver.type_text("Ann");
    "acx".chars().for_each(|key| driver.shortcut(key));
    driver.tap_all(&["Done", "End my visit"]);
    driver.keys(&[Key::Tab, Key::Return]);
    driver.tap_all(&["Touch to play", "Player 1"]);
    "vz".chars().for_each(|key| driver.shortcut(key));
    driver.key("B");
    assert_eq!(driver.app.borrow().settings.names[0], "B");
}
