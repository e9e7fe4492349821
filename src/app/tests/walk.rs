//! A walk through every screen, for the audit and for `scripts/screenshots`.

use std::path::Path;

use engine::game::{Turn, Viewer};
use engine::player::{Computer, Level, Player};
use engine::random::{Random, Stream, stream};
use engine::record::Record;
use engine::session::Session;
use jiff::{SignedDuration, Timestamp};
use liars::players::Opponent;
use liars::rules::{Cup, Liars, Rules};
use serde_json::{Value, json};
use slint::ComponentHandle;
use slint::platform::Key;

use super::driver::Driver;
use crate::app::shell::{Place, Seating};
use crate::app::ui;

/// Finished matches in which Robin plays like Easy.
pub fn write_history(directory: &Path, matches: u32) {
    let mut random = stream(Stream::Dice, Some(3));
    for number in 0..matches {
        let rival = Computer { level: Level::ALL[number as usize % 3], bluff: None, character: None };
        let players = vec![Player::person("Robin"), cast::player(rival)];
        let date = "2026-03-01T19:30:00Z".parse::<Timestamp>().unwrap()
            + SignedDuration::from_hours(25 * i64::from(number));
        let record = played_out(Session::new(Rules::DUEL, players, Some(date)), Level::Easy, &mut random);
        std::fs::write(directory.join(format!("matches/{number}.json")), record.to_json()).unwrap();
    }
}

/// The people play as `level` does.
pub fn played_out(mut session: Session<Liars>, level: Level, random: &mut Random) -> Record {
    while session.turn() != Turn::Over {
        let Turn::Seat(seat) = session.turn() else {
            session.roll(random).unwrap();
            continue;
        };
        let player: Computer = session.record().players[seat.index()].computer.unwrap_or(level.into());
        let chosen = player.choose(&session.view(Viewer::Seat(seat)).position().unwrap(), random);
        session.play(&chosen.into()).unwrap();
    }
    session.record().clone()
}

/// Calls `visit` with each screen's name. Controls are found by their names in the walk's language.
pub fn walk(mut settings: Value, (width, height): (u16, u16), mut visit: impl FnMut(&str, &Driver)) {
    settings.as_object_mut().unwrap().entry("names").or_insert(json!(["Robin", "Sam"]));
    settings["advisor"] = true.into();
    settings["help"] = json!({"hint": true});
    let driver = Driver::prepared(settings.clone(), |directory| write_history(directory, 9));
    driver.resize(width, height);
    let mut stop = |name: &str| {
        driver.wait(700);
        visit(name, &driver);
    };
    stop("home");
    for (name, door) in [
        ("games", tr!("front door" => "Play")),
        ("learn", tr!("Learn")),
        ("profiles", tr!("Profile: {0}", "*")),
    ] {
        driver.tap(&door);
        stop(name);
        driver.key(Key::Escape);
    }
    driver.open_lobby();
    stop("lobby");
    visit_pages(&driver, &mut stop);
    visit_history(&driver, &mut stop);
    visit_duel(&driver, &mut stop);
    visit_dudo(&driver, &mut stop);
    visit_house_rules(&driver, &mut stop);
    #[cfg(feature = "phones")]
    visit_phones(&driver, &mut stop);
    visit_roller(&driver, &mut stop);
    visit_hex(&driver, &mut stop);
    drop(driver);
    visit_mistakes(&settings, (width, height), &mut visit);
    super::tour::visit(&settings, (width, height), &mut visit);
    super::daily::visit(&settings, (width, height), &mut visit);
    visit_kiosk(&settings, (width, height), visit);
}

fn visit_mistakes(settings: &Value, (width, height): (u16, u16), mut visit: impl FnMut(&str, &Driver)) {
    let steps = json!([
        {"roll": [[2, 3, 3, 5, 6], [1, 4, 4, 2, 6], [4, 5, 5, 3, 2], [1, 2, 3, 4, 6]]},
        {"bid": "6x3"}, {"bid": "6x4"}, {"bid": "7x4"}, {"bid": "9x4"}, {"bid": "10x4"}, "challenge",
        {"roll": [[1, 1, 2, 6], [3, 3, 4, 5, 6], [2, 2, 3, 5, 5], [1, 3, 4, 4, 6]]},
        {"bid": "5x6"}, {"bid": "6x3"}, {"bid": "6x5"}, {"bid": "6x6"}, "challenge",
        {"roll": [[1, 5, 5], [3, 3, 4, 5, 6], [2, 2, 3, 5, 5], [1, 3, 4, 4, 6]]},
    ]);
    let record = super::records::dudo(json!({}), &["Robin", "Pip", "Marlow", "Odile"], steps);
    let driver = Driver::with_match(settings.clone(), &record);
    driver.resize(width, height);
    driver.tap(&tr!("Continue"));
    driver.key("h");
    visit("hint", &driver);
    driver.tap_all(&[&tr!("Leave the match"), &tr!("Leave"), &tr!("History")]);
    driver.key(Key::Return);
    driver.tap(&tr!("Review"));
    visit("moments", &driver);
    driver.key(Key::End);
    visit("rounds", &driver);
    driver.ui.global::<ui::MatchReview>().invoke_retry();
    driver.wait(700);
    visit("retry", &driver);
    driver.key("c");
    visit("retried", &driver);
}

fn visit_kiosk(settings: &Value, (width, height): (u16, u16), mut visit: impl FnMut(&str, &Driver)) {
    let chosen = ["theme", "language"].into_iter().filter(|name| settings[name].is_string());
    let operator: String = chosen.map(|name| format!("{name} = {}\n", settings[name])).collect();
    let driver = Driver::kiosk(&(operator + "idle_seconds = 10"));
    driver.resize(width, height);
    driver.wait(9000);
    visit("attract", &driver);
    driver.tap(&tr!("Touch to play"));
    driver.app.borrow_mut().change_settings(|visitors| {
        visitors.text_size = settings["text_size"].as_u64().map_or(100, |size| size as u8);
        visitors.high_contrast = settings["high_contrast"] == true;
    });
    driver.wait(400);
    visit("kiosk-home", &driver);
    driver.tap(&tr!("Player {0}", 2));
    visit("keyboard", &driver);
    driver.wait(11_000);
    visit("still-there", &driver);
}

fn visit_pages(driver: &Driver, stop: &mut impl FnMut(&str)) {
    for (name, door) in [
        ("options", tr!("Options")),
        ("rules", tr!("How to play")),
        ("settings", tr!("Settings")),
        ("progress", tr!("Progress")),
        ("practice", tr!("Practice")),
        ("analysis", tr!("Analysis")),
    ] {
        driver.tap(&door);
        stop(name);
        if name == "practice" {
            driver.keys(&[Key::DownArrow, Key::Return]);
            stop("practice-answer");
        }
        driver.key(Key::Escape);
    }
    driver.tap(&tr!("About"));
    stop("about");
    driver.key(Key::Return);
    stop("licence");
    driver.keys(&[Key::Escape, Key::Escape]);
    driver.tap(&tr!("Lessons"));
    stop("lessons");
    driver.tap(&tr!("Tutorial"));
    stop("tutorial");
    driver.keys(&[Key::Escape, Key::Escape]);
}

fn visit_history(driver: &Driver, stop: &mut impl FnMut(&str)) {
    driver.tap(&tr!("History"));
    stop("history");
    driver.key(Key::Return);
    stop("log");
    driver.tap(&tr!("Review"));
    stop("review");
    driver.key(Key::Escape);
    driver.tap(&tr!("Replay"));
    driver.key(Key::Return);
    driver.wait(6000);
    stop("replay");
    (0..3).for_each(|_| driver.key(Key::Escape));
}

fn visit_duel(driver: &Driver, stop: &mut impl FnMut(&str)) {
    driver.tap(&tr!("Play together"));
    stop("covered");
    driver.key(Key::Escape);
    stop("question");
    driver.key(Key::Tab);
    driver.key(Key::Return);
    driver.tap(&tr!("Play against {0}", "Marlow"));
    driver.wait(1000);
    driver.type_text("1x3\n");
    driver.wait(2500);
    stop("table");
    driver.key("l");
    stop("log-drawer");
    driver.key(Key::Escape);
    driver.tap(&tr!("Help at the table"));
    stop("help-drawer");
    driver.key(Key::Escape);
    driver.key("c");
    driver.wait(6000);
    stop("reveal");
    driver.key(Key::Escape);
    driver.keys(&[Key::Tab, Key::Tab, Key::Return]);
    stop("result");
    driver.key(Key::Escape);
    driver.tap_all(&[&tr!("Watch"), &tr!("Watch {0} against {1}", "Odile", "Marlow")]);
    driver.wait(9000);
    driver.tap(&tr!("Pause"));
    stop("watching");
    driver.keys(&[Key::Escape, Key::Tab, Key::Return]);
}

fn visit_dudo(driver: &Driver, stop: &mut impl FnMut(&str)) {
    driver.tap(&tr!("Dudo"));
    stop("dudo-lobby");
    for (name, door) in [
        ("presets", tr!("Rules: {0} ›", tr!("Dudo"))),
        ("dudo-options", tr!("Options")),
        ("dudo-analysis", tr!("Analysis")),
        ("dudo-rules", tr!("How to play")),
        ("dudo-tutorial", tr!("Tutorial")),
    ] {
        driver.tap(&door);
        stop(name);
        if name == "dudo-analysis" {
            driver.fill(&tr!("The bids"), "5x4 6x4 7x2 7x5 9x5");
            stop("dudo-verdict");
            driver.tap_all(&[&tr!("Change"), &tr!("Change single rules")]);
            stop("dudo-board-rules");
        }
        driver.key(Key::Escape);
    }
    driver.tap_all(&[
        &tr!("Add: {0}", tr!("Normal")),
        &tr!("Add: {0}", tr!("Hard")),
        &tr!("Start the match"),
    ]);
    driver.wait(1000);
    driver.type_text("1x2\n");
    if driver.wait_for(&[&tr!("Challenge"), &tr!("Next round")]) == tr!("Challenge") {
        stop("dudo");
        driver.key("h");
        stop("dudo-hint");
        driver.key(Key::Escape);
        if driver.app.borrow().is_asking() {
            driver.key(Key::Escape);
        }
        driver.key("c");
    }
    driver.wait(8000);
    stop("dudo-reveal");
    driver.keys(&[Key::Escape, Key::Tab, Key::Tab, Key::Return]);
    stop("dudo-out");
    driver.tap(&tr!("Watch on"));
    driver.wait(2000);
    driver.tap(&tr!("Pause"));
    stop("dudo-watching");
    driver.tap(&tr!("Skip to the end"));
    driver.wait(20_000);
    stop("dudo-result");
    driver.tap(&tr!("Review"));
    stop("dudo-review");
    driver.key(Key::Escape);
    driver.tap(&tr!("Replay"));
    driver.keys(&[Key::RightArrow; 5]);
    stop("dudo-replay");
    driver.keys(&[Key::Escape, Key::Escape]);
}

/// Eight seats, at a table that has most to show.
fn visit_house_rules(driver: &Driver, stop: &mut impl FnMut(&str)) {
    let names = ["Pip", "Marlow", "Robin", "Odile", "Vesper", "Juniper", "Corvin", "Barnaby"];
    let options = json!({"ones": "until_bid", "hands": "leopard", "cost": "life", "lives": 2, "exact": "others_lose", "exact_by": "anyone"});
    let hands = ["11333", "23456", "13346", "22456", "33333", "12256", "44561", "25566"].map(Cup::of);
    let steps = json!([{"roll": hands}, {"bid": "8x2"}, {"bid": "8x3"}, {"bid": "9x4"}, {"bid": "10x3"}, {"bid": "11x3"}, {"bid": "11x6"}, {"bid": "12x3"}, {"bid": "13x3"}, {"bid": "19x3"}]);
    let open = |more: &[Value]| {
        let mut record = super::records::dudo(options.clone(), &names, steps.clone());
        record["steps"].as_array_mut().unwrap().extend_from_slice(more);
        let record = Record::from_json(record.as_object().unwrap().clone()).unwrap();
        driver.app.borrow_mut().go(Place::Table(Seating::Rematch(record)));
    };
    open(&[]);
    stop("eight-out-of-turn");
    driver.key("e");
    driver.wait(6000);
    stop("eight-reveal");
    open(&[json!({"bid": "19x5"})]);
    driver.wait(400);
    stop("eight");
    driver.keys(&[Key::Escape, Key::Tab, Key::Return]);
}

#[cfg(feature = "phones")]
fn visit_phones(driver: &Driver, stop: &mut impl FnMut(&str)) {
    driver.tap(&tr!("Play with phones"));
    let phones = ["Ana", "Jo", "Grandma Wilhelmina"].map(|name| super::phone::Phone::join(driver, name));
    driver.tap(&tr!("Add: {0}", tr!("Easy")));
    stop("phones");
    driver.tap(&tr!("Start the match"));
    driver.wait(1000);
    stop("phones-table");
    let _asker = super::phone::Phone::ask(driver, 2, "Great-uncle Aurelio");
    super::phone::wait_until_shown(driver, &tr!("Give the seat"));
    stop("phones-request");
    driver.tap_all(&[&tr!("Decline"), &tr!("Phones at the table")]);
    stop("phones-drawer");
    driver.key(Key::Escape);
    let mut all = Vec::from_iter(["Ana", "Jo", "Grandma Wilhelmina"].into_iter().zip(phones));
    all.extend(
        ["Bo", "Cy", "Di", "Ed", "Flo", "Gus"].map(|name| (name, super::phone::Phone::join(driver, name))),
    );
    // The clock plays the first match.
    driver.with_room(|room| room.pass(std::time::Duration::from_secs(3000)));
    all.iter_mut().for_each(|(_, phone)| phone.tell(json!({"back": true})));
    driver.wait(19_000);
    stop("night-standings");
    all[0].1.tell(json!({"start": true}));
    driver.wait(1500);
    all[1].1.play(1, Some("12x4"));
    driver.wait(600);
    all.iter_mut().step_by(3).for_each(|(_, phone)| phone.tell(json!({"react": "laugh"})));
    stop("night-table");
    all[3].1.play(2, Some("challenge"));
    driver.wait(6000);
    stop("night-verdict");
    all[0].1.tell(json!({"lead": {"end": true}}));
    driver.wait(1500);
    stop("night-podium");
    driver.key(Key::Escape);
    if driver.app.borrow().offers_online() {
        driver.tap(&tr!("Play online"));
        stop("online");
        driver.key(Key::Escape);
    }
}

fn resign_and_replay(driver: &Driver, game: &str, stop: &mut impl FnMut(&str)) {
    driver.keys(&[Key::Escape, Key::Tab, Key::Tab, Key::Return]);
    stop(&format!("{game}-result"));
    driver.tap(&tr!("Replay"));
    driver.keys(&[Key::RightArrow; 5]);
    stop(&format!("{game}-replay"));
    driver.keys(&[Key::Escape, Key::Escape]);
}

fn visit_roller(driver: &Driver, stop: &mut impl FnMut(&str)) {
    driver.tap_all(&[&tr!("Dice Roller"), &tr!("Odds")]);
    stop("odds");
    driver.key(Key::Escape);
    super::roller::follow_the_guide(driver);
    stop("roller-guided");
    driver.key(Key::Space);
    driver.wait(6000);
    stop("roller-charms");
    driver.type_text("a");
    driver.tap(&tr!("Start a run"));
    for _ in 0..2 {
        driver.key(Key::Space);
        driver.wait(3500);
        driver.key("h");
    }
    stop("roller");
    driver.tap(&tr!("Help at the table"));
    stop("roller-help-drawer");
    driver.key(Key::Escape);
    driver.key(Key::Space);
    driver.wait(3500);
    driver.key(Key::Space);
    driver.wait(300);
    stop("roller-hit");
    resign_and_replay(driver, "roller", stop);
    driver.open_lobby();
    stop("roller-lobby");
}

fn visit_hex(driver: &Driver, stop: &mut impl FnMut(&str)) {
    driver.tap(&tr!("Die Die Dice"));
    driver.tap(&tr!("Watch"));
    stop("hex-lobby");
    driver.tap(&tr!("Tutorial"));
    driver.type_text(" 1m2ad");
    stop("hex-guided");
    driver.key(Key::Escape);
    driver.tap(&tr!("Go first"));
    driver.tap(&tr!("Play against {0}", "Marlow"));
    for turn in 0..3 {
        driver.type_text(" 1m2");
        if turn == 0 {
            stop("hex-dice");
        }
        driver.type_text("ad");
        if turn == 2 {
            stop("hex");
        } else {
            super::hex::take_the_hint(driver);
            driver.wait(if turn == 0 { 0 } else { 1400 });
            stop(if turn == 0 { "hex-healing" } else { "hex-attack" });
            driver.wait(12_000);
        }
    }
    resign_and_replay(driver, "hex", stop);
}

/// `SCREENSHOT_PREFIX` starts each file's path, `SCREENSHOT_SIZE` is such as `800x480`, and
/// `SCREENSHOT_SETTINGS` is JSON as in the settings file.
#[test]
#[ignore = "run by scripts/screenshots"]
fn screenshots() {
    let [prefix, size, settings] =
        ["PREFIX", "SIZE", "SETTINGS"].map(|name| std::env::var(format!("SCREENSHOT_{name}")).unwrap());
    let (width, height) = size.split_once('x').unwrap();
    let size = (width.parse().unwrap(), height.parse().unwrap());
    let settings: Value = serde_json::from_str(&settings).unwrap();
    walk(settings, size, |name, driver| driver.save_picture(&format!("{prefix}{name}.pam")));
}
