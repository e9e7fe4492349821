//! The window as a table with phones.

use std::net::TcpStream;

use serde_json::json;
use slint::ComponentHandle;
use slint::platform::Key;
use store::games;

use super::driver::Driver;
use super::phone::{Phone, address, code, gathering, open_hands, play_to_the_result, wait_until_shown};

#[test]
fn the_qr_code_on_the_screen_holds_the_address_and_the_code() {
    for (theme, size) in [("dark", (1180, 720)), ("light", (800, 480))] {
        let driver = gathering(json!({"theme": theme}));
        driver.resize(size.0, size.1);
        let shot = driver.ui.window().take_snapshot().unwrap();
        let (width, height) = (shot.width() as usize, shot.height() as usize);
        let mut picture = rqrr::PreparedImage::prepare_from_greyscale(width, height, |x, y| {
            shot.as_slice()[y * width + x].g
        });
        let read: Vec<String> =
            picture.detect_grids().iter().filter_map(|it| Some(it.decode().ok()?.1)).collect();
        assert_eq!(read, [format!("http://{}/#{}", address(&driver), code(&driver))]);
        driver.expect(&format!("Code: {}", code(&driver)));
    }
}

#[test]
fn the_table_listens_only_while_it_is_open_and_says_what_to_check() {
    let driver = gathering(json!({}));
    assert!(TcpStream::connect(address(&driver)).is_ok() && !driver.shows("Nobody has joined"));
    driver.wait(30_000);
    assert!(driver.desktop.is_kept_awake());
    driver.expect("Nobody has joined yet");
    let mut ann = Phone::join(&driver, "<b>Ann</b>");
    wait_until_shown(&driver, "Remove <b>Ann</b>");
    assert!(!driver.shows("Nobody has joined"));
    driver.key(Key::Escape);
    driver.tap("Close it");
    assert!(
        std::iter::from_fn(|| ann.socket.read().ok()).any(|message| message.to_string().contains("closed"))
    );
    assert!(driver.app.borrow().hosting.party.is_none() && !driver.desktop.is_kept_awake());
}

#[test]
fn guests_and_a_computer_play_dudo_and_a_rematch_without_joining_again() {
    let driver = gathering(json!({"game": "dudo", "dudo": {"dice": 1}, "animation_speed": 200}));
    let mut phones = ["Ann", "Cy", "Bo"].map(|name| (name, Phone::join(&driver, name)));
    wait_until_shown(&driver, "Remove Bo");
    driver.tap_all(&["Remove Cy", "Add: Easy", "Seat Bo earlier", "Start the match"]);
    play_to_the_result(&driver, &mut phones);
    let record = driver.stored().remove(0);
    assert_eq!(record.names().to_vec(), ["Bo", "Ann", "Pip"]);
    driver.expect(&format!(
        "{} wins the match",
        record.names()[games::check(&record).unwrap().winner().unwrap()]
    ));
    assert!(!record.to_json().contains(phones[0].1.token.as_str().unwrap()));

    driver.tap("Next match");
    assert_eq!(phones[2].1.next(|view| view["at"] == 0 && view["game"] == "dudo")["seat"], 2);
    assert_eq!(phones[0].1.next(|view| view["at"] == 0 && view["game"] == "dudo")["seat"], 0);
}

#[test]
fn the_host_plays_a_duel_in_the_window_and_everyone_keeps_their_seat_afterwards() {
    let driver =
        gathering(json!({"names": ["Robin", ""], "duel": {"points_to_win": 1}, "help": {"hint": true}}));
    driver.tap("Add: Play here");
    let mut ann = Phone::join(&driver, "Ann");
    wait_until_shown(&driver, "Remove Ann");
    driver.tap("Start the match");
    driver.wait_for(&["Peek as Robin"]);
    assert_eq!(open_hands(&driver), 0);
    driver.tap("Peek as Robin");
    assert!(open_hands(&driver) == 1 && driver.find("Hint").is_none());
    driver.type_text("10x6\n");
    assert_eq!(open_hands(&driver), 0);
    ann.play(2, None);
    driver.wait_for(&["Review"]);
    driver.expect("Ann wins the match");
    driver.tap("Standings");
    assert!(driver.shows("Remove Ann") && driver.shows("Remove Robin"));
}

#[test]
fn a_computer_stands_in_for_a_guest_who_is_away_and_a_resignation_ends_the_round() {
    let driver = gathering(json!({"game": "dudo", "animation_speed": 200}));
    let [ann, mut bo, _cy] = ["Ann", "Bo", "Cy"].map(|name| Phone::join(&driver, name));
    wait_until_shown(&driver, "Remove Cy");
    driver.tap("Start the match");
    let token = ann.token.clone();
    drop(ann);
    wait_until_shown(&driver, "Ann is away");
    driver.tap("Let a computer play");
    wait_until_shown(&driver, "Your turn, Bo");
    driver.expect("Ann: Stand-in");
    let _ann = Phone::connect(&driver, json!({"rejoin": token}));
    bo.play(2, Some("resign"));
    wait_until_shown(&driver, "Bo resigns, and leaves the table.");
    assert!(open_hands(&driver) == 0 && !driver.shows("Ann: Stand-in"));
    wait_until_shown(&driver, "Your turn, Cy");
    driver.key(Key::Escape);
    driver.expect("The table closes for the phones");
}

#[test]
fn continue_reopens_the_table_to_the_same_tokens() {
    let driver = gathering(json!({}));
    let [mut ann, bo] = ["Ann", "Bo"].map(|name| Phone::join(&driver, name));
    wait_until_shown(&driver, "Remove Bo");
    driver.tap("Start the match");
    ann.play(1, Some("2x4"));
    let first_code = code(&driver);
    let again = driver.after_crash();
    again.tap("Continue");
    assert_eq!(code(&again), first_code);
    again.expect("Bo is away");
    let mut bo = Phone::connect(&again, json!({"rejoin": bo.token}));
    assert_eq!(open_hands(&again), 0);
    bo.play(2, Some("3x4"));
    wait_until_shown(&again, "Standing bid: three 4s");
}

#[test]
fn a_kiosk_has_phones_only_if_the_operator_says_so_and_each_visit_has_its_own_code() {
    let driver = Driver::kiosk("");
    driver.tap("Touch to play");
    assert!(!driver.shows("Play with phones"));

    let driver = Driver::kiosk("phones = true\nidle_seconds = 10");
    let visit = || {
        driver.tap_all(&["Touch to play", "Play with phones"]);
        let code = code(&driver);
        driver.wait(42_000);
        assert!(driver.app.borrow().is_attracting() && driver.app.borrow().hosting.party.is_none());
        code
    };
    assert_ne!(visit(), visit());
}
