use night::{Kind, Match, Night};

use super::*;

const NIGHT: &str = include_str!("../../../../tests/formats/night-1.json");

fn sample_night() -> Night {
    serde_json::from_str(NIGHT).unwrap()
}

/// The sample's people, with these as their matches.
fn night_of(ids: &[&MatchId]) -> Night {
    let night = sample_night();
    let matches = ids.iter().map(|id| Match { key: id.key(), ..night.matches[0].clone() }).collect();
    Night { matches, is_over: false, ..night }
}

fn nights(home: &Home) -> Vec<Result<Night, String>> {
    home.window().archive().nights().map(|it| it.map(|it| it.1).map_err(|it| it.to_string())).collect()
}

#[test]
fn the_sample_opens_whole_however_an_editor_has_saved_it() {
    let utf16: Vec<u8> = format!("\u{feff}{NIGHT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [NIGHT.as_bytes(), NIGHT.replace('\n', "\r\n").as_bytes(), &utf16] {
        let home = Home::new();
        home.put("nights/one.json", bytes);
        assert_eq!(json!(nights(&home)[0].clone().unwrap()), NIGHT.parse::<Value>().unwrap());
    }
    assert!(sample_night().standings().len() > 2 && !sample_night().awards.is_empty());
}

#[test]
fn a_damaged_or_newer_night_is_named_and_left_as_it_is() {
    let edited = |pointer: &str, value: Value| {
        let mut night: Value = NIGHT.parse().unwrap();
        *night.pointer_mut(pointer).unwrap() = value;
        night.to_string()
    };
    for (text, cause) in [
        (edited("/format", 2.into()), "newer"),
        (edited("/matches/0/seats/0", 999.into()), "match 1 does not fit"),
        (edited("/matches/0/ranks", json!([1])), "match 1 does not fit"),
        (edited("/rules/game", "hex".into()), "duel or dudo"),
        (NIGHT[..200].to_owned(), "one.json"),
    ] {
        let home = Home::new();
        home.put("nights/one.json", &text);
        let problem = nights(&home).remove(0).unwrap_err();
        assert!(problem.contains(cause) && home.text("nights/one.json") == text, "{problem}");
        assert!(home.window().archive().night_to_continue().is_none());
    }
}

#[test]
fn a_night_is_offered_until_it_ends_or_something_else_is_played() {
    let (home, id) = (Home::new(), MatchId::new(None));
    let mut store = home.window();
    let night = night_of(&[&add(&mut store, &sample(7))]);
    let is_offered = || home.window().archive().night_to_continue().is_some();
    store.keep_night(&id, &Night { is_over: true, ..night.clone() }, &"secret");
    assert!(!is_offered());
    store.keep_night(&id, &night, &"secret");
    assert!(is_offered() && !home.text(&format!("nights/{}", id.key())).contains("secret"));
    add(&mut store, &sample(2));
    assert!(!is_offered());
}

#[test]
fn a_night_goes_with_its_last_match_and_comes_back_with_it() {
    let (home, id) = (Home::new(), MatchId::new(None));
    let mut store = home.window();
    let [first, second] = [1, 2].map(|day| add(&mut store, &on_day(day, 7)));
    store.keep_night(&id, &night_of(&[&first, &second]), &"secret");
    store.delete(&first).unwrap();
    assert_eq!(nights(&home).len(), 1);
    let deleted = store.delete(&second).unwrap();
    assert!(nights(&home).is_empty() && !store.has_tickets(&id));
    store.undo_delete(&deleted).unwrap();
    assert_eq!((nights(&home).len(), store.load_tickets(&id)), (1, Some("secret".to_owned())));
}

#[test]
fn a_night_without_guests_or_matches_has_no_file_and_one_table_has_a_night_to_itself() {
    let (home, id) = (Home::new(), MatchId::new(None));
    let mut night = night_of(&[]);
    home.window().keep_night(&id, &night, &"secret");
    assert_eq!(nights(&home).len(), 1);
    night.people.retain(|person| person.kind != Kind::Guest);
    home.window().keep_night(&id, &night, &"secret");
    assert!(nights(&home).is_empty());

    let _claim = home.window().claim_night(&id).unwrap();
    assert_eq!(home.window().claim_night(&id).err().unwrap().fault, Fault::InPlay);
}
