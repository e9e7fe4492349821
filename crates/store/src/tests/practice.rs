use liars::coach::{Attempt, PracticeLog, Puzzle, PuzzleKind, Ruleset};

use super::*;
use crate::settings::Kiosk;

const FILE: &str = PracticeLog::FILE;
const SAMPLE: &str = include_str!("../../../../tests/formats/practice-1.json");

fn now() -> Timestamp {
    "2026-04-04T00:00:00Z".parse().unwrap()
}

fn samples_mistake() -> Puzzle {
    let home = Home::new();
    home.put(FILE, SAMPLE);
    Puzzle::of(&home.window().log::<PracticeLog>("North").due(&[], now())[0], "North").unwrap()
}

pub fn solved() -> Attempt {
    Attempt::new(&samples_mistake(), true, now())
}

pub fn tried(store: &mut Store, name: &str) -> u32 {
    store.log::<PracticeLog>(name).tally(PuzzleKind::Retry, Ruleset::DUEL).tried
}

#[test]
fn the_sample_opens_whole() {
    let home = Home::new();
    home.put(FILE, SAMPLE);
    let training = home.window().log::<PracticeLog>("NORTH");
    assert_eq!(training.tally(PuzzleKind::FindTheBluff, Ruleset::DUEL).difficulty.number(), 3);
    assert_eq!(json!(training), serde_json::from_str::<Value>(SAMPLE).unwrap()["players"]["north"]);
}

#[test]
fn names_kinds_and_mistakes_are_found_in_any_spelling_and_stay_one_entry() {
    let [clean, edited] = [Home::new(), Home::new()];
    clean.put(FILE, SAMPLE);
    let respelled = [
        ("\"north\"", "\" North \""),
        ("find_the_bluff", "Find_The-Bluff"),
        ("\"12446 2x4\"", "\"12446  2X4\""),
    ];
    assert!(respelled.iter().all(|(from, _)| SAMPLE.contains(from)));
    edited.put(FILE, respelled.iter().fold(SAMPLE.to_owned(), |text, (from, to)| text.replace(from, to)));
    assert_eq!(edited.window().log::<PracticeLog>("north"), clean.window().log::<PracticeLog>("north"));
    [&clean, &edited].iter().for_each(|home| home.window().note::<PracticeLog>("North", solved()));
    assert_eq!(edited.text(FILE), clean.text(FILE));
}

#[test]
fn a_key_that_is_nearly_right_is_named_and_the_file_is_left() {
    for (key, slip) in
        [("players", "player"), ("drills", "drill"), ("find_the_bluff", "find_the_bluf"), ("tried", "tries")]
    {
        let (home, text) = (Home::new(), SAMPLE.replace(key, slip));
        home.put(FILE, &text);
        let mut store = home.window();
        store.note::<PracticeLog>("North", solved());
        assert!(store.take_notices()[0].to_string().contains(&format!("did you mean \"{key}\"?")));
        assert_eq!(home.text(FILE), text);
    }
}

#[test]
fn two_spellings_of_one_name_add_up() {
    let home = Home::new();
    let drills = |tried: u32| json!({"drills": {"retry": {"tried": tried, "right": 1}}});
    home.put(FILE, json!({"format": 1, "players": {"zoë": drills(2), "ZOE\u{308}": drills(3)}}).to_string());
    home.window().note::<PracticeLog>("Zoë", solved());
    let tally = home.window().log::<PracticeLog>("zoe\u{308}").tally(PuzzleKind::Retry, Ruleset::DUEL);
    assert_eq!((tally.tried, tally.right), (6, 3));
}

#[test]
fn the_attempts_of_two_windows_add_up_for_each_name() {
    let home = Home::new();
    let mut windows = [home.window(), home.window()];
    for (window, name) in [(0, "Ann"), (1, "ann"), (0, "Ann"), (1, "A nn")] {
        windows[window].note::<PracticeLog>(name, solved());
    }
    assert_eq!(["Ann", "A nn", "Bo"].map(|name| tried(&mut home.window(), name)), [3, 1, 0]);
    assert!(home.window().log::<PracticeLog>("Ann").next_due(now()).is_some());
}

#[test]
fn unknown_fields_are_kept_at_every_depth() {
    let home = Home::new();
    let noted = ["\"format\"", "\"drills\"", "\"tried\": 2", "\"solved\"", "\"hand\""]
        .iter()
        .fold(SAMPLE.to_owned(), |text, field| text.replace(field, &format!("\"note\": \"mine\", {field}")));
    home.put(FILE, noted.replace("find_the_bluff", "a_later_drill").replace("\"tried\"", "\"Tried\""));
    home.window().note::<PracticeLog>("North", solved());
    assert_eq!(tried(&mut home.window(), "North"), 3);
    assert!(home.text(FILE).matches("mine").count() == 5 && home.text(FILE).contains("a_later_drill"));
}

#[test]
fn a_damaged_newer_or_full_file_is_left_alone_with_one_notice() {
    let full = format!("{{\"note\":\"{}\"}}", "x".repeat(json::MAX_BYTES - 20));
    let newer = SAMPLE.replace("\"format\": 1", "\"format\": 2");
    for text in [&SAMPLE[..90], "", &newer, &SAMPLE.replace("5x4", "5x7"), &full] {
        let home = Home::new();
        home.put(FILE, text);
        let mut store = home.window();
        (0..2).for_each(|_| store.note::<PracticeLog>("Ann", solved()));
        assert_eq!((tried(&mut store, "Ann"), store.needs_retry()), (2, false));
        assert!(matches!(store.take_notices()[..], [Notice::UnusableFile(_)]) && home.text(FILE) == text);

        fs::remove_file(home.path(FILE)).unwrap();
        store.note::<PracticeLog>("Ann", solved());
        assert_eq!(tried(&mut home.window(), "Ann"), 3);
    }
}

#[test]
fn attempts_wait_until_saving_works_again() {
    let home = Home::new();
    fs::create_dir(home.path(".lock")).unwrap();
    let mut store = home.window();
    store.note::<PracticeLog>("Ann", solved());
    assert!(store.needs_retry() && matches!(store.take_notices()[..], [Notice::CannotSave { .. }]));
    fs::remove_dir(home.path(".lock")).unwrap();
    store.retry();
    assert_eq!([tried(&mut store, "Ann"), tried(&mut home.window(), "Ann")], [1, 1]);
}

#[test]
fn a_kiosk_keeps_practice_for_the_visit() {
    let mut store = Store::for_visit(&Kiosk::default());
    store.note::<PracticeLog>("Ann", solved());
    assert_eq!((tried(&mut store, "Ann"), store.needs_retry(), notices(&mut store)), (1, false, vec![]));
}
