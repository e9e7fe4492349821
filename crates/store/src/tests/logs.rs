//! The tour and the diary. What all logs share is tested with `practice`.

use daily::{Answer, Diary, Entry};
use engine::player::Player;
use jiff::civil::{Date, date};
use liars::coach::PracticeLog;
use liars::rules::Move;
use tour::{Journey, Kind, Outing, Step, Table};

use super::*;
use crate::settings::Kiosk;

const DIARY: &str = include_str!("../../../../tests/formats/daily-1.json");
const JOURNEY: &str = include_str!("../../../../tests/formats/tour-1.json");
const TODAY: Date = date(2027, 1, 1);

fn answered(number: usize, points: u8) -> Entry {
    Entry::Answered { date: TODAY, number, answer: Answer { action: Move::Challenge, points } }
}

fn points(store: &mut Store, name: &str) -> u32 {
    store.log::<Diary>(name).day(TODAY).points()
}

fn read<L: Log>(text: &str) -> L {
    let home = Home::new();
    home.put(L::FILE, text);
    let mut store = home.window();
    let log = store.log("NORTH");
    assert_eq!(notices(&mut store), [""; 0]);
    log
}

fn norths(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["players"]["north"].take()
}

fn person(store: &mut Store, name: &str) -> Player {
    let mut player = Player::person(name);
    store.sign(&mut player);
    player
}

/// At the tour's first table.
fn begun(store: &mut Store, name: &str, second: i64) -> Record {
    Table::all().next().unwrap().record(person(store, name), 0, Timestamp::from_second(second).unwrap())
}

fn resigned(record: Record) -> Record {
    with_step(record, json!({"resign": 0}))
}

#[test]
fn the_samples_open_whole() {
    let (diary, journey): (Diary, Journey) = (read(DIARY), read(JOURNEY));
    assert_eq!((json!(diary), json!(journey)), (norths(DIARY), norths(JOURNEY)));
    assert_eq!((diary.day(date(2026, 12, 31)).points(), diary.streak(TODAY)), (67, 1));
    assert_eq!(journey.tries(Table::all().nth(2).unwrap()), 2);
}

#[test]
fn edited_files_read_as_clean_ones() {
    let edited = |text: &str, edits: &[(&str, &str)]| {
        assert!(edits.iter().all(|(from, _)| text.contains(from)));
        let text = edits.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
        format!("\u{feff}{}", text.replace('\n', "\r\n"))
    };
    let edits = [
        ("2027-01-01", " 2027-01-01"),
        ("challenge", "Challenge "),
        (": 20}", ": \"20\"}"),
        ("days", "DAYS"),
    ];
    assert_eq!(read::<Diary>(&edited(DIARY, &edits)), read(DIARY));
    let edits = [
        ("burrow-1", "Burrow-1"),
        ("\"won\": true", "\"Won\": \"true\""),
        ("pip", "Pip"),
        (": 2,", ": 2.0,"),
    ];
    assert_eq!(read::<Journey>(&edited(JOURNEY, &edits)), read(JOURNEY));
}

#[test]
fn a_damaged_or_newer_diary_is_named_and_left_and_holds_up_no_other_log() {
    for (from, to, cause) in [
        ("\"format\": 1", "\"format\": 2", "newer version"),
        ("\"points\": 7", "\"points\": 21", "expected 0 to 20"),
        ("answers", "answer", "did you mean \"answers\"?"),
        ("days", "day", "did you mean \"days\"?"),
    ] {
        let (home, text) = (Home::new(), DIARY.replace(from, to));
        home.put(Diary::FILE, &text);
        let mut store = home.window();
        store.note::<Diary>("Ana", answered(0, 5));
        store.note::<PracticeLog>("Ana", practice::solved());
        assert_eq!((points(&mut store, "Ana"), practice::tried(&mut home.window(), "Ana")), (5, 1));
        let told = notices(&mut store);
        assert!(told.len() == 1 && told[0].contains(cause), "{told:?}");
        assert_eq!(home.text(Diary::FILE), text);
    }
}

#[test]
fn a_second_window_gives_no_second_try() {
    let home = Home::new();
    let mut windows = [home.window(), home.window()];
    for (window, number, points) in [(0, 0, 3), (1, 0, 20), (1, 1, 4), (0, 1, 20)] {
        windows[window].note::<Diary>("Ana", answered(number, points));
    }
    assert_eq!(windows.each_mut().map(|window| points(window, "ana")), [7, 7]);
    assert_eq!(points(&mut home.window(), "Bo"), 0);
}

#[test]
fn unknown_fields_stay_in_a_list_that_grows_and_a_field_goes_in_any_spelling() {
    let home = Home::new();
    home.put(Diary::FILE, DIARY.replace("\"points\": 9", "\"points\": 9, \"note\": \"mine\""));
    home.put(Journey::FILE, JOURNEY.replace("cup", "CUP").replace("burrow-2", "a-later-table"));
    let mut store = home.window();
    store.note::<Diary>("North", answered(1, 20));
    store.note::<Journey>("North", Step::Wore(Kind::Cup, None));
    assert!(points(&mut home.window(), "North") == 29 && home.text(Diary::FILE).contains("mine"));
    let journey = norths(&home.text(Journey::FILE));
    assert!(journey["worn"] == json!({}) && journey["tables"]["a-later-table"]["sound"] == true);
}

#[test]
fn a_log_follows_a_rename_and_outlasts_a_removal_and_the_loss_of_the_profiles() {
    let home = Home::new();
    let mut store = home.window();
    store.note::<Diary>("Ana", answered(0, 5));
    store.rename_profile("Ana", "Bea").unwrap();
    store.remove_profile("Bea");
    assert_eq!(["Bea", "Ana"].map(|name| points(&mut home.window(), name)), [5, 0]);
    fs::remove_file(home.path("profiles.json")).unwrap();
    assert_eq!(home.window().profiles()[0].name, "Ana");
    assert_eq!(points(&mut home.window(), "Ana"), 5);
}

#[test]
fn a_kiosk_keeps_a_diary_and_an_expedition_for_the_visit() {
    let mut store = Store::for_visit(&Kiosk::default());
    store.note::<Diary>("Ana", answered(0, 5));
    let record = daily::expedition(TODAY, person(&mut store, "Ana"), Timestamp::UNIX_EPOCH);
    let id = add(&mut store, &record);
    assert_eq!((points(&mut store, "Ana"), store.needs_retry(), notices(&mut store)), (5, false, vec![]));
    assert_eq!(store.archive().expedition("Ana", TODAY).unwrap().0.id, id);
}

#[test]
fn an_expedition_is_found_by_its_person_and_date() {
    let home = Home::new();
    let mut store = home.window();
    let ids = [("Ana", TODAY), ("Bo", TODAY), ("Ana", date(2027, 1, 2))].map(|(name, date)| {
        let record = daily::expedition(date, person(&mut store, name), Timestamp::UNIX_EPOCH);
        add(&mut store, &record)
    });
    store.rename_profile("Ana", "Bea").unwrap();
    let found =
        ["Bea", "Bo", "Ana"].map(|name| home.window().archive().expedition(name, TODAY).map(|it| it.0.id));
    assert_eq!(found, [Some(ids[0].clone()), Some(ids[1].clone()), None]);
}

#[test]
fn a_finished_tour_match_is_uncounted_until_the_journey_has_it() {
    let home = Home::new();
    let mut store = home.window();
    let [first, second, others] =
        [("Ana", 1), ("Ana", 2), ("Bo", 3)].map(|(name, second)| resigned(begun(&mut store, name, second)));
    let (unfinished, plain) = (begun(&mut store, "Ana", 4), Record { event: None, ..first.clone() });
    [&first, &second, &others, &unfinished, &plain].iter().for_each(|record| drop(add(&mut store, record)));
    store.rename_profile("Ana", "Bea").unwrap();
    let uncounted = || {
        let mut store = home.window();
        store.archive().uncounted("Bea", &store.log("Bea"))
    };
    assert_eq!(uncounted(), [first.clone(), second.clone()]);
    store.note::<Journey>("Bea", Step::Played(Outing::of(&first).unwrap()));
    assert_eq!(uncounted(), [second]);
}
