use serde_json::json;
use slint::ComponentHandle;
use slint::platform::Key;

use super::driver::Driver;
use crate::app::ui::Playback;

/// One finished round with a bluff in it, and one in progress.
pub fn stored_match() -> Driver {
    let record = json!({"format": 1, "game": "duel", "players": [{"name": "North"}, {"name": "South"}], "steps": [
        {"roll": [[1, 2, 4, 4, 6], [2, 3, 4, 5, 5]]}, {"bid": "1x4"}, {"bid": "2x4"}, {"bid": "7x3"}, "challenge",
        {"roll": [[6, 6, 6, 6, 6], [1, 1, 1, 1, 1]]}, {"bid": "1x2"},
    ]});
    let driver = Driver::prepared(json!({}), |directory| {
        std::fs::write(directory.join("matches/one.json"), record.to_string()).unwrap();
    });
    driver.tap_all(&["History", "North against South*"]);
    driver
}

fn position(driver: &Driver) -> i32 {
    driver.ui.global::<Playback>().get_position()
}

#[test]
fn it_steps_jumps_and_scrubs() {
    let driver = stored_match();
    driver.tap("Replay");
    for (label, expected) in
        [("Next move", 2), ("Next round", 6), ("Previous move", 5), ("Previous round", 1)]
    {
        driver.tap(label);
        assert_eq!(position(&driver), expected, "{label}");
    }
    driver.keys(&[Key::RightArrow, Key::RightArrow, Key::LeftArrow]);
    assert_eq!((position(&driver), driver.announcement().starts_with("North bids one 4")), (2, true));
    driver.tap("Timeline");
    assert_eq!(position(&driver), 4);
}

#[test]
fn playing_pauses_at_each_key_moment() {
    let driver = stored_match();
    driver.tap("Replay");
    while position(&driver) < 4 {
        driver.tap("Play");
        driver.wait(9000);
    }
    assert_eq!(position(&driver), 4);
    for part in ["Bluff", "The bid is seven 3s, but the table shows one 3", "Blunder", "Best moves"] {
        driver.expect(part);
    }
    driver.tap("Play");
    driver.wait(9000);
    driver.expect("South takes the round");
}

#[test]
fn the_viewer_chooses_whose_dice_show_but_a_live_round_stays_secret() {
    let driver = stored_match();
    driver.tap("Replay");
    let open = || ["North", "South"].map(|name| !driver.shows(&format!("Dice of {name}: under the cup")));
    for (button, expected) in
        [("All dice open", [true, true]), ("As North", [true, false]), ("As South", [false, true])]
    {
        assert_eq!(open(), expected);
        driver.tap("Next round");
        assert_eq!(open(), [false, false]);
        driver.tap_all(&["Previous round", button]);
    }
}

#[test]
fn a_players_view_tells_nothing_of_the_others_hand_before_the_cups_are_lifted() {
    let told = |hand: [u8; 5]| {
        let steps = json!([{"roll": [hand, [2, 3, 4, 5, 5]]}, {"bid": "2x3"}, {"bid": "3x5"}, {"bid": "5x3"}, "challenge"]);
        let driver = Driver::with_match(json!({}), &super::records::duel(json!([{}, {}]), steps));
        driver.tap_all(&["History", "Player 1*", "Replay", "All dice open", "As Player 1"]);
        [(); 3].map(|()| {
            driver.tap("Next move");
            (driver.texts(), driver.announcement())
        })
    };
    assert_eq!(told([1, 2, 4, 4, 6]), told([3, 3, 3, 3, 5]));
}
