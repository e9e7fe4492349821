//! A games night at the window, led from a phone.

use serde_json::json;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use super::driver::Driver;
use super::phone::{Phone, gathering, play_to_the_result, wait_until_shown};
use crate::app::ui::{Course, Felt, History, Kiosk, Light, Phones, Playback, Screen};

fn night_of<const GUESTS: usize>(dice: u8, names: [&str; GUESTS]) -> (Driver, [(&str, Phone); GUESTS]) {
    let driver = gathering(json!({"game": "dudo", "dudo": {"dice": dice}, "animation_speed": 200}));
    let mut phones = names.map(|name| (name, Phone::join(&driver, name)));
    phones[0].1.tell(json!({"start": true}));
    driver.wait(1500);
    (driver, phones)
}

fn steps(driver: &Driver) -> usize {
    driver.with_room(|room| room.host().unwrap().1.at()).unwrap()
}

/// The opener bids all the dice as sixes, and the next guest challenges.
fn lose_a_round(driver: &Driver, opener: &mut Phone, next: &mut Phone) {
    let (at, dice) = (steps(driver), driver.ui.global::<Course>().get_dice_in_play());
    opener.play(at, Some(&format!("{dice}x6")));
    next.play(at + 1, Some("challenge"));
}

#[test]
fn a_night_runs_from_the_sofa_survives_a_crash_and_is_one_entry_in_the_history() {
    let (driver, mut phones) = night_of(1, ["Ann", "Bo", "Cy"]);
    let late = Phone::join(&driver, "Di");
    play_to_the_result(&driver, &mut phones);
    driver.wait(12_000);
    driver.expect("1. ");
    let standings =
        Vec::from_iter(driver.texts().into_iter().filter(|it| it.ends_with(" win") || it.ends_with(" wins")));
    assert_eq!((driver.screen(), standings.len()), (Screen::Phones, 3));

    let tokens =
        Vec::from_iter(phones.into_iter().chain([("Di", late)]).map(|(name, phone)| (name, phone.token)));
    let driver = driver.after_crash();
    driver.tap("Continue");
    standings.iter().for_each(|line| driver.expect(line));
    let back = tokens.iter().map(|(name, token)| (*name, Phone::connect(&driver, json!({"rejoin": token}))));
    let mut phones = Vec::from_iter(back);
    phones[0].1.tell(json!({"lead": {"rules": {"game": "dudo", "options": {"dice": 2, "ones": "stars"}}}}));
    phones[0].1.tell(json!({"start": true}));
    driver.wait(400);
    assert_eq!((driver.screen(), driver.ui.global::<Felt>().get_seats().row_count()), (Screen::Table, 4));
    play_to_the_result(&driver, &mut phones);
    phones[0].1.tell(json!({"lead": {"end": true}}));
    driver.wait(1500);
    assert_eq!(driver.screen(), Screen::Night);

    let award = driver.with_room(|room| room.night().unwrap().awards[0].clone()).unwrap();
    let title = format!("{}: *", award.feat.kind.title());
    driver.tap_all(&["Start screen", "History"]);
    assert_eq!(std::fs::read_dir(driver.directory().join("tables")).unwrap().count(), 0);
    assert_eq!(driver.ui.global::<History>().get_rows().row_count(), 1);
    driver.tap_all(&["Games night: Ann, Bo, Cy, Di*", &title]);
    assert_eq!(driver.ui.global::<Playback>().get_position() as usize, award.feat.step);
    driver.key(Key::Escape);
    driver.tap("Delete");
    assert!(driver.stored().is_empty() && driver.app.borrow().store().archive().nights().next().is_none());
    driver.tap_all(&["Undo", "Games night: *", "Match 2: *"]);
    assert_eq!(driver.screen(), Screen::Log);
}

#[test]
fn a_match_that_ends_in_a_pause_leads_to_the_standings() {
    let (driver, [(_, mut ann), (_, mut bo)]) = night_of(5, ["Ann", "Bo"]);
    ann.tell(json!({"lead": {"pause": true}}));
    bo.play(1, Some("resign"));
    driver.wait(30_000);
    assert_eq!(driver.screen(), Screen::Phones);
}

#[test]
fn the_clock_shows_warns_and_stands_still_in_a_pause() {
    let (driver, [(_, mut ann), _bo]) = night_of(5, ["Ann", "Bo"]);
    let clock = || driver.ui.global::<Phones>().get_clock();
    ann.tell(json!({"lead": {"clock": 15}}));
    driver.wait(3000);
    driver.tap_all(&["Phones at the table", "Pause"]);
    let left = clock().left;
    driver.wait(20_000);
    assert!(driver.shows("Paused") && clock().left == left && (10..14).contains(&left) && !clock().warns);
    driver.tap("Go on");
    driver.wait(5000);
    assert!(clock().warns && steps(&driver) == 1);
    driver.wait(8000);
    assert!(!clock().warns && driver.shows("Your turn, Bo"));
}

#[test]
fn the_screen_counts_with_the_room_and_shows_a_guess_only_at_the_verdict() {
    let (driver, [(_, mut ann), (_, mut bo)]) = night_of(5, ["Ann", "Bo"]);
    let mut cy = Phone::join(&driver, "Cy");
    ann.play(1, Some("10x6"));
    cy.tell(json!({"guess": {"bid": "10x6", "is_true": false}}));
    cy.tell(json!({"react": "gasp"}));
    driver.wait(500);
    let asides = || Vec::from_iter(driver.ui.global::<Phones>().get_asides().iter());
    assert!(asides()[2].reaction == "reaction-gasp" && !asides()[2].has_guessed);
    bo.play(2, Some("challenge"));
    let verdict = cy.next(|message| message["count"].is_object())["count"]["verdict"].as_u64().unwrap();
    driver.wait(verdict - 100);
    driver.strike(" ");
    assert!(!driver.ui.global::<Felt>().get_has_verdict() && !asides()[2].has_guessed);
    driver.wait(500);
    driver.expect("Cy guessed right");
    driver.wait(2000);
    assert_eq!(asides()[2].reaction, "");
}

#[test]
fn palifico_a_last_die_a_knockout_and_the_final_two_change_the_light() {
    let (driver, [(_, mut ann), (_, mut bo), _cy]) = night_of(2, ["Ann", "Bo", "Cy"]);
    let light = || driver.ui.global::<Course>().get_light();
    let mut lights = vec![light()];
    let mut watch = |milliseconds| {
        for _ in 0..milliseconds / 100 {
            driver.wait(100);
            lights.push(light());
        }
    };
    for _ in 0..2 {
        lose_a_round(&driver, &mut ann, &mut bo);
        watch(7000);
    }
    lights.dedup();
    assert_eq!(lights, [Light::Plain, Light::LastDie, Light::Palifico, Light::Knockout, Light::FinalTwo]);
}

#[test]
fn on_a_television_the_bid_the_turn_the_clock_and_the_dice_are_the_largest_things() {
    let (driver, mut phones) = night_of(5, ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida"]);
    driver.resize(1920, 1080);
    phones[0].1.play(1, Some("12x4"));
    wait_until_shown(&driver, "Your turn, Bo");
    let height = |label: &str| {
        let elements = driver
            .elements()
            .into_iter()
            .filter(|it| it.accessible_label().is_some_and(|it| it.contains(label)));
        elements.map(|it| it.size().height).fold(0.0, f32::max)
    };
    let least = ["On the table: twelve 4s", "Your turn, Bo", "seconds left", "40 dice"].map(height);
    assert!(
        least.iter().all(|&it| it > 90.0 && it > height("Standing bid") && it > 2.0 * height("dice left")),
        "{least:?}"
    );
    driver.expect("Code: ");
}

#[test]
fn at_a_kiosk_a_guests_move_keeps_the_visit_and_a_computers_does_not() {
    let driver = Driver::kiosk("phones = true\nidle_seconds = 10\ngames = [\"dudo\"]");
    driver.tap_all(&["Touch to play", "Games night"]);
    let mut ann = Phone::join(&driver, "Ann");
    (0..5).for_each(|_| ann.tell(json!({"lead": {"add": "easy"}})));
    ann.tell(json!({"start": true}));
    (0..100).take_while(|_| !driver.shows("Your turn, Ann")).for_each(|_| {
        driver.ui.global::<Kiosk>().invoke_touched();
        driver.wait(500);
    });
    driver.wait(5000);
    ann.play(steps(&driver), None);
    driver.wait(1000);
    ann.tell(json!({"sit_out": true}));
    driver.wait(7000);
    assert!(!driver.app.borrow().is_asking());
    driver.wait(35_000);
    assert!(driver.app.borrow().is_attracting());
}
