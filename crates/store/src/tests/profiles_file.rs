//! `profiles.json` as two windows, an editor or a crash leave it.

use super::practice::{solved, tried};
use super::profiles::listed;
use super::*;
use liars::coach::PracticeLog;

const FILE: &str = "profiles.json";
pub const PROFILES: &str = include_str!("../../../../tests/formats/profiles-1.json");
pub const WITH_PROFILES: &str = include_str!("../../../../tests/formats/match-1-profiles.json");

fn home_with(text: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    home.put(FILE, text);
    home
}

#[test]
fn the_samples_open_whole() {
    let home = home_with(PROFILES);
    home.put("practice.json", include_str!("../../../../tests/formats/practice-1.json"));
    home.put("matches/a.json", WITH_PROFILES);
    let mut store = home.window();
    assert_eq!(listed(&mut store), ["Bea", "North"]);
    assert_eq!(["Bea", "North"].map(|name| tried(&mut store, name)), [2, 0]);
    let rivals = store.archive().progress(&Inquiry::default()).unwrap().head_to_head;
    assert_eq!((&*rivals[0].name, rivals[0].results.lost), ("Bea", 1));
    let players = &history(&store).matches[0].players;
    assert_eq!(
        (players[0].known_face(), &*players[1].name, players[1].known_face()),
        (None, "Bea", Some("frog"))
    );

    store.set_face("Bea", "pig");
    assert_eq!((home.text(FILE), notices(&mut store)), (PROFILES.replace("frog", "pig"), vec![]));
    assert_eq!(parse(WITH_PROFILES).unwrap().to_json().parse::<Value>().ok(), WITH_PROFILES.parse().ok());
}

#[test]
fn an_edited_file_reads_like_a_clean_one() {
    let shouted = PROFILES.to_uppercase().replace(":TRUE", ":\"True\"").replace('\n', "\r\n");
    let text = format!("\u{feff}{}", shouted.replace("BEA", " Bea ").replace(":\"NORTH\"", ":\"North\""));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        assert_eq!(home_with(bytes).window().profiles(), home_with(PROFILES).window().profiles());
    }
}

#[test]
fn a_name_added_by_hand_is_a_profile_and_what_is_unknown_is_kept() {
    let home =
        home_with(r#"{"note": 1, "Profiles": [{"Name": "Ana", "face": "dragon", "age": 9, "id": null}]}"#);
    let mut store = home.window();
    store.note::<PracticeLog>("Ana", solved());
    let before = store.profile("Ana");
    store.rename_profile("Ana", "Bea").unwrap();
    let mut later = home.window();
    assert_eq!((later.profile("Bea").id, tried(&mut later, "Bea")), (before.id, 1));
    assert!(engine::player::FACES.contains(&&*before.face));
    let file: Value = home.text(FILE).parse().unwrap();
    let entry = &file["Profiles"][0];
    assert_eq!(
        json!([file["note"], entry["Name"], entry["face"], entry["age"]]),
        json!([1, "Bea", "dragon", 9])
    );
}

#[test]
fn a_damaged_newer_or_full_file_is_left_alone_with_one_notice_and_play_goes_on() {
    let crowd =
        |count| json!({"profiles": Vec::from_iter((0..count).map(|n| json!({"name": format!("{n}")})))});
    for (text, cause) in [
        (PROFILES[..90].to_owned(), "cut off"),
        (String::new(), "empty"),
        (PROFILES.replace("\"format\": 1", "\"format\": 2"), "newer version"),
        (PROFILES.replace("former", "formr"), "did you mean \"former\"?"),
        (PROFILES.replace("Zoë", "BEA"), "profiles[2].name: two entries have \"bea\""),
        (PROFILES.replace("c40b77e1583a9d02", "7d1e0a4c92b35f68"), "profiles[1].id"),
        (crowd(1000).to_string(), "1000 profiles at most"),
        (crowd(1001).to_string(), "1000 profiles at most"),
    ] {
        let home = home_with(&text);
        let mut store = home.window();
        let mut record = sample(7);
        store.sign(&mut record.players[0]);
        add(&mut store, &record);
        store.rename_profile("Zoë", "Di").unwrap();
        assert_eq!((&*history(&store).matches[0].players[0].name, store.needs_retry()), ("Di", false));
        let told = notices(&mut store);
        assert!(matches!(&told[..], [it] if it.contains(FILE) && it.contains(cause)), "{told:?}");
        assert_eq!(home.text(FILE), text);

        home.put(FILE, r#"{"profiles": [{"name": "Mended"}]}"#);
        store.set_face("Di", "pig");
        assert_eq!(listed(&mut home.window()), ["Mended", "Di"]);
    }
}

#[test]
fn names_adopted_while_the_file_was_damaged_do_not_return_once_it_is_mended() {
    let home = home_with("{");
    home.put("practice.json", r#"{"players": {"ana": {}}}"#);
    let mut store = home.window();
    assert_eq!(listed(&mut store), ["Ana"]);
    home.put(FILE, r#"{"profiles": [{"name": "Bea", "practice": "ana"}]}"#);
    store.profile("Cy");
    assert_eq!(listed(&mut home.window()), ["Bea", "Cy"]);
}

#[test]
fn two_windows_keep_each_others_changes() {
    let home = Home::new();
    let (mut first, mut second) = (home.window(), home.window());
    assert_eq!(first.profile("Ana"), second.profile("ana"));
    second.profile("Bo");
    first.set_face("Bo", "pig");
    second.rename_profile("Ana", "Bea").unwrap();
    assert!(first.rename_profile("Bo", "Bea").is_err());
    assert_eq!(first.profiles(), second.profiles());
    assert_eq!(
        (listed(&mut first), second.face_of("Bo")),
        (vec!["Bea".into(), "Bo".into()], Some("pig".into()))
    );
}

#[test]
fn changes_wait_until_saving_works_again_and_then_add_up() {
    let home = Home::new();
    fs::create_dir(home.path(".lock")).unwrap();
    let mut windows = [home.window(), home.window()];
    for (store, (own, face)) in windows.iter_mut().zip([("Bo", "pig"), ("Cy", "dog")]) {
        store.set_face("Ana", face);
        store.profile(own);
        assert!(store.needs_retry() && matches!(store.take_notices()[..], [Notice::CannotSave { .. }]));
    }
    fs::remove_dir(home.path(".lock")).unwrap();
    windows.iter_mut().for_each(Store::retry);
    let mut later = home.window();
    assert_eq!(listed(&mut later), ["Ana", "Bo", "Cy"]);
    assert_eq!(later.face_of("Ana").unwrap(), "dog");
}

#[test]
fn a_file_that_is_lost_while_a_window_is_open_comes_back_with_the_next_change() {
    let home = home_with(PROFILES);
    let mut store = home.window();
    store.profiles();
    fs::remove_file(home.path(FILE)).unwrap();
    store.set_face("Bea", "frog");
    assert_eq!(home.text(FILE), PROFILES);
}
