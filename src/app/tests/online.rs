//! The window as a guest, at a table that another window hosts on loopback.

use std::time::Duration;

use serde_json::json;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use super::driver::Driver;
use super::phone::{Phone, gathering, open_hands};
use crate::app::ui::{Felt, Phones, Screen};

/// The connection runs in real time, and both windows on the mock clock.
#[track_caller]
fn until(host: &Driver, guest: &Driver, is_reached: impl Fn() -> bool) {
    for _ in 0..3000 {
        if is_reached() {
            return guest.wait(800);
        }
        std::thread::sleep(Duration::from_millis(10));
        [host, guest].iter().for_each(|window| window.wait(50));
    }
    panic!("never reached, among {:#?}", guest.texts());
}

fn go_to(guest: &Driver, link: &str) {
    // The field has the focus, and what it held is selected.
    guest.type_text(link);
    guest.tap(if link.contains('#') { "Join the table" } else { "Open a new table" });
}

fn joined(host: &Driver) -> Driver {
    let guest = Driver::with(json!({"names": ["Robin", ""], "help": {"hint": true}}));
    guest.tap("Play online");
    go_to(&guest, &host.ui.global::<Phones>().get_invitation().link);
    until(host, &guest, || guest.screen() == Screen::Phones);
    guest
}

#[test]
fn a_window_joins_by_link_leads_plays_across_a_restart_and_keeps_the_match() {
    let host = gathering(json!({"duel": {"points_to_win": 1}}));
    let guest = joined(&host);
    let bo = Phone::join(&host, "Bo");
    until(&host, &guest, || guest.shows("Remove Bo"));
    guest.tap("Start the match");
    until(&host, &guest, || guest.shows("Your turn") && guest.screen() == Screen::Table);
    let own = Vec::from_iter(guest.ui.global::<Felt>().get_seats().row_data(0).unwrap().faces.iter());
    let mut dealt: Vec<i32> =
        serde_json::from_value(host.stored()[0].steps.iter().next().unwrap()["roll"][0].clone()).unwrap();
    dealt.sort();
    assert_eq!((own, open_hands(&guest), guest.find("Hint").is_none()), (dealt, 1, true));
    guest.type_text("10x6\n");
    until(&host, &guest, || guest.shows("Bo is thinking"));

    host.keys(&[Key::Escape, Key::Tab, Key::Return]);
    until(&host, &guest, || guest.screen() == Screen::Home);
    assert_eq!(guest.notice(), "The table has closed.");
    host.tap("Continue");
    let guest = guest.after_crash();
    guest.tap_all(&["Play online", "Back to your table at 127.0.0.1*"]);
    until(&host, &guest, || guest.screen() == Screen::Table);
    Phone::connect(&host, json!({"rejoin": bo.token})).play(2, None);
    until(&host, &guest, || guest.screen() == Screen::Result);

    let (kept, played) = (guest.stored().remove(0), host.stored().remove(0));
    assert_eq!(
        (&kept.steps, kept.players[0].profile.is_some(), kept.players[1].guest),
        (&played.steps, true, true)
    );
    guest.tap("Review");
    assert_eq!(guest.screen(), Screen::Review);
    assert!(guest.app.borrow().settings.server.starts_with("127.0.0.1:"));
}

#[test]
fn a_window_that_comes_late_watches_guesses_and_reacts() {
    let host = gathering(json!({}));
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| Phone::join(&host, name));
    ann.tell(json!({"start": true}));
    host.wait(1000);
    let guest = Driver::new();
    guest.tap("Play online");
    go_to(&guest, &host.ui.global::<Phones>().get_invitation().link);
    ann.play(1, Some("10x6"));
    until(&host, &guest, || guest.shows("Bo is thinking") && guest.find("False: +1").is_some());
    assert_eq!(open_hands(&guest), 0);
    guest.tap_all(&["Clap", "False: +1"]);
    assert_eq!(bo.next(|message| message["reaction"].is_object())["reaction"]["kind"], "clap");
    until(&host, &guest, || guest.shows("Your guess: ten 6s is false."));
    bo.play(2, None);
    until(&host, &guest, || guest.shows("guessed right"));
    assert_eq!(open_hands(&guest), 2);
}

#[test]
fn a_kept_place_is_offered() {
    let guest = Driver::prepared(json!({}), |home| {
        std::fs::create_dir(home.join("tables")).unwrap();
        let sample = include_str!("../../../tests/formats/online-1.json");
        std::fs::write(home.join("tables/online.json"), sample).unwrap();
    });
    guest.tap("Play online");
    guest.expect("Back to your table at dice.example");
}

#[test]
fn a_bad_address_a_wrong_code_and_a_port_without_tls_each_say_so() {
    let (host, guest) = (gathering(json!({})), Driver::new());
    let address = host.ui.global::<Phones>().get_invitation().address;
    guest.tap("Play online");
    go_to(&guest, "two words");
    guest.expect("Type a server's address");
    go_to(&guest, &format!("http://{address}/#AAAAAA"));
    until(&host, &guest, || guest.shows("No table has that code."));
    go_to(&guest, &address);
    until(&host, &guest, || guest.shows("That address has only one table."));
    // It speaks no TLS.
    go_to(&guest, &format!("https://{address}"));
    until(&host, &guest, || guest.shows("The server cannot be reached"));
    assert!(guest.screen() == Screen::Online && guest.app.borrow().settings.server.is_empty());
}
