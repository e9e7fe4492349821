//! The files that the released window wrote. See `tests/released/README.md`.

use super::*;

/// The name, without its ending, and the text of each file.
pub fn released(folder: &str) -> Vec<(String, String)> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/released").join(folder));
    let read = |path: PathBuf| {
        (path.file_stem().unwrap().to_str().unwrap().to_owned(), fs::read_to_string(&path).unwrap())
    };
    files.unwrap().map(|file| read(file.unwrap().path())).collect()
}

fn value(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// An object in `now` may have gained fields.
fn assert_holds(now: &Value, stored: &Value, at: &str) {
    match (now, stored) {
        (Value::Object(_), Value::Object(stored)) => {
            for (key, stored) in stored {
                assert_holds(&now[key], stored, &format!("{at}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(stored)) if now.len() == stored.len() => {
            for (index, (now, stored)) in now.iter().zip(stored).enumerate() {
                assert_holds(now, stored, &format!("{at}[{index}]"));
            }
        }
        _ => assert_eq!(now, stored, "{at}"),
    }
}

#[test]
fn each_record_opens_whole() {
    let records = released("records");
    assert_eq!(records.len(), 11);
    for (name, text) in records {
        let home = Home::new();
        home.put("matches/released.json", &text);
        let mut store = home.window();
        let Listing { matches, problems } = history(&store);
        assert!(problems.is_empty(), "{problems:?}");
        assert_eq!(matches[0].is_finished(), !name.ends_with("unfinished"), "{name}");
        let record = store.load(&matches[0].id).unwrap();
        assert!(record.unknown == Default::default() && store.take_notices().is_empty(), "{name}");
        assert_holds(&value(&record.to_json()), &value(&text), &name);
        assert_eq!(home.text("matches/released.json"), text);
    }
}

#[test]
fn each_settings_file_opens_whole() {
    let files = released("settings");
    assert_eq!(files.len(), 3);
    for (name, text) in files {
        let home = Home::new();
        home.put("settings.json", &text);
        let mut store = home.window();
        let mut settings = store.load_settings();
        let mut stored = value(&text);
        // The edited file keeps its own spelling of a field. `format` and `pet` are not settings.
        // `usual` is the default length of Die Die Dice, which is read as `brawl` and stays in the file.
        let mut known = value(&text.replace("\"Theme\"", "\"theme\"").replace("\"usual\"", "\"brawl\""));
        known.as_object_mut().unwrap().retain(|key, _| key != "format" && key != "pet");
        assert_holds(&json::object_of(&settings).into(), &known, &name);

        settings.music_volume = 7;
        stored["music_volume"] = 7.into();
        store.save_settings(&settings);
        assert_holds(&value(&home.text("settings.json")), &stored, &name);
        assert!(store.take_notices().is_empty(), "{name}");
    }
}
