use engine::player::{Character, Computer, Level};
use serde_json::json;

use super::driver::Driver;
use crate::app::ui::Screen;

#[test]
fn bad_names_get_a_message_and_odd_ones_are_kept() {
    let driver = Driver::new();
    for (first, second, message) in
        [("Ann", " ann ", "Both players are called Ann"), ("Person 2", "", "Both players are called")]
    {
        driver.fill("Player 1", first);
        driver.fill("Player 2", second);
        driver.tap("Play together");
        driver.expect(message);
        assert_eq!(driver.screen(), Screen::Lobby);
    }
    driver.fill("Player 1", "  ");
    driver.fill("Player 2", "Zoë Дарья 李");
    driver.tap("Play together");
    assert_eq!(driver.stored()[0].names().to_vec(), ["Player 1", "Zoë Дарья 李"]);
}

#[test]
fn level_slider_seat_and_options_are_remembered_and_recorded() {
    let driver = Driver::new();
    driver.tap_all(&["Vesper, Hard", "Go second"]);
    driver.expect("Moving the slider opens a weakness");
    driver.fill("Bluffing", "90");
    driver.expect("Hard has a weakness");
    driver.tap_all(&["Options", "Last loser", "Points to win: more than 3", "Done"]);
    let again = driver.relaunch();
    again.tap("Play against Vesper");
    let record = again.stored().remove(0);
    assert_eq!(
        record.players[0].computer,
        Some(Computer { level: Level::Hard, bluff: Some(90), character: Some(Character::Vesper) })
    );
    assert_eq!(json!(record.options), json!({"opener": "loser", "points_to_win": 4, "round_limit": 7}));
}

#[test]
fn without_a_home_it_plays_and_says_that_it_cannot_save() {
    let driver = Driver::without_home();
    driver.tap("Play together");
    driver.expect("nothing is kept after you quit");
    driver.wait_for(&["Peek as*"]);
    driver.tap_all(&["Dismiss", "Peek as*", "Bid *"]);
    assert!(driver.shows("Standing bid") && !driver.shows("nothing is kept"));
}

#[test]
fn saving_resumes_by_itself() {
    let driver = Driver::new();
    let matches = driver.directory().join("matches");
    std::fs::remove_dir(&matches).unwrap();
    std::fs::write(&matches, "in the way").unwrap();
    driver.tap("Play together");
    driver.expect("Cannot save");
    std::fs::remove_file(&matches).unwrap();
    driver.wait(4000);
    assert!(driver.shows("Saving works again") && !driver.shows("Cannot save"));
    assert_eq!(driver.stored().len(), 1);
}

#[test]
fn the_round_limit_follows_the_points_until_it_is_set() {
    let driver = Driver::new();
    driver.tap_all(&["Options", "Points to win: more*", "Points to win: more*"]);
    assert_eq!(driver.app.borrow().settings.duel.round_limit, 9);
    driver.tap_all(&["Round limit: less*", "Round limit: more*"]);
    let again = driver.relaunch();
    again.tap_all(&["Options", "Points to win: more*"]);
    assert_eq!(again.app.borrow().settings.duel.round_limit, 9);
}

#[test]
fn options_open_at_their_top_and_enter_closes_them() {
    for (game, size) in [("dudo", (1180, 720)), ("dudo", (800, 480)), ("duel", (480, 480))] {
        let driver = Driver::with(json!({"game": game}));
        driver.resize(size.0, size.1);
        driver.tap("Options");
        let top = || driver.controls().iter().map(|it| it.absolute_position().y).collect::<Vec<_>>();
        let as_opened = top();
        driver.scroll(1e5);
        assert_eq!(top(), as_opened, "{game} at {size:?}");
        driver.key(slint::platform::Key::Return);
        assert_eq!(driver.screen(), crate::app::ui::Screen::Lobby);
    }
}

#[test]
fn two_people_whose_names_look_alike_cannot_start() {
    let driver = Driver::with(json!({"names": ["Ana", "\u{410}na"]}));
    driver.tap("Play together");
    driver.expect("Please change a name");
}
