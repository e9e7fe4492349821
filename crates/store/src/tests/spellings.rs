//! One field, or one match, spelled in more than one way.

use super::*;

const DUDO: &str = include_str!("../../../../tests/formats/dudo-1.json");
const ROLLER: &str = include_str!("../../../../tests/formats/roller-1.json");
const HEX: &str = include_str!("../../../../tests/formats/hex-1.json");

/// For every field at every depth, the file with that field given again in capitals.
fn with_each_field_twice(text: &str, second: fn(&Value) -> Value) -> Vec<String> {
    let file: Value = serde_json::from_str(text).unwrap();
    let (mut places, mut files) = (vec![String::new()], Vec::new());
    while let Some(place) = places.pop() {
        let here = file.pointer(&place).unwrap();
        places.extend((0..here.as_array().map_or(0, Vec::len)).map(|index| format!("{place}/{index}")));
        for (key, value) in here.as_object().into_iter().flatten() {
            places.push(format!("{place}/{key}"));
            let mut edited = file.clone();
            edited.pointer_mut(&place).unwrap()[key.to_uppercase()] = second(value);
            files.push(edited.to_string());
        }
    }
    assert!(files.len() > 15);
    files
}

const AGREEING: [fn(&Value) -> Value; 3] =
    [Value::clone, |_| Value::Null, |value| value.as_u64().map_or(value.clone(), |n| n.to_string().into())];

#[test]
fn every_field_of_a_record_is_refused_with_two_values_and_read_with_one() {
    for text in [MATCH, DUDO, ROLLER, HEX] {
        for file in with_each_field_twice(text, |_| json!(77)) {
            assert!(parse(&file).unwrap_err().to_string().contains("has two different values"), "{file}");
        }
        for file in AGREEING.into_iter().flat_map(|second| with_each_field_twice(text, second)) {
            assert!(games::continues(&parse(&file).unwrap(), &parse(text).unwrap()), "{file}");
            assert!(round_trip::record(file.as_bytes()));
        }
    }
}

#[test]
fn every_setting_is_refused_with_two_values_and_can_be_changed_with_one() {
    let home = Home::new();
    for file in with_each_field_twice(SETTINGS, |_| json!(77)) {
        home.put("settings.json", &file);
        let mut store = home.window();
        assert_eq!(store.load_settings(), Settings::default());
        assert!(notices(&mut store).concat().contains("has two different values"), "{file}");
    }
    for file in AGREEING.into_iter().flat_map(|second| with_each_field_twice(SETTINGS, second)) {
        let mut document = Settings::checked(json::parse(file.as_bytes()).unwrap()).unwrap();
        let (before, _) = Settings::from_json(document.clone());
        Settings::default().write_changes(&before, &mut document);
        assert_eq!(Settings::from_json(Settings::checked(document).unwrap()).0, Settings::default());
    }
}

#[test]
fn unknown_fields_may_differ_only_in_case() {
    let mut file: Value = serde_json::from_str(MATCH).unwrap();
    for place in ["", "/options", "/players/1", "/players/1/computer", "/steps/1"] {
        file.pointer_mut(place).unwrap()["note"] = json!({"steps": 1, "Steps": 2});
        file.pointer_mut(place).unwrap()["Note"] = json!(3);
    }
    assert_eq!(serde_json::from_str::<Value>(&parse(file.to_string()).unwrap().to_json()).unwrap(), file);
}

#[test]
fn a_match_in_another_spelling_is_the_same_match() {
    let plain = MATCH.replace("alternating", "first").replace(":35", ":50");
    for (text, from, to, is_same) in [
        (MATCH, "\"bid\":\"2x4\"", "\"Bid\":\"2 X 4\",\"note\":1", true),
        (MATCH, "[1,2,4,4,6]", "[\"1\",2.0,4,4,6]", true),
        (MATCH, "\"points_to_win\":2", "\"Points To Win\":\"2\"", true),
        (MATCH, "Zoë", " ZOË", true),
        (&plain, "\"opener\":\"first\",", "", true),
        (&plain, ",\"bluff\":50", "", true),
        (ROLLER, "\"scoring\":\"added\",", "", true),
        (HEX, "C2", "c2", true),
        (MATCH, "2x5", "2x6", false),
        (MATCH, "\"round_limit\":4", "\"round_limit\":5", false),
        (MATCH, ",\"bluff\":35", "", false),
        (MATCH, "Zoë", "Zoe", false),
    ] {
        let home = Home::new();
        let mut store = home.window();
        let Ok(Imported::Added(id)) = import(&home, &mut store, text) else { panic!() };
        assert!(text.contains(from));
        let second = import(&home, &mut store, &text.replace(from, to)).unwrap();
        assert_eq!(second == Imported::AlreadyThere(id), is_same, "{from}");
    }
}

#[test]
fn a_file_respelled_during_play_is_continued_with_the_notes_of_both() {
    let home = Home::new();
    let mut store = home.window();
    let noted = |steps, note: &str| {
        let mut file: Value = serde_json::from_str(&sample(steps).to_json()).unwrap();
        for place in ["", "/options", "/players/0", "/steps/1"] {
            file.pointer_mut(place).unwrap()[note] = json!(0);
        }
        file.to_string()
    };
    let mut id = add(&mut store, &sample(2));
    let path = store.archive.path(&id);
    fs::write(&path, noted(2, "theirs").replace("\"bid\":\"2x4", "\"BID\":\"2X4")).unwrap();
    store.save(&mut id, &parse(noted(3, "ours")).unwrap());
    assert_eq!((store.take_notices(), store.load(&id).unwrap().steps.len()), (vec![], 3));
    let text = fs::read_to_string(path).unwrap();
    assert_eq!(["theirs", "ours"].map(|note| text.matches(note).count()), [4, 4]);
}
