//! Files at the limit of size, and messages about them.

use super::*;

/// `text` without white space, filled to `room` bytes under the limit with a list of many items.
fn nearly_full(text: &str, room: usize) -> String {
    let mut file: Value = serde_json::from_str(text).unwrap();
    (file["list"], file["filling"]) = (json!(vec![0; 1000]), json!(""));
    file["filling"] = "x".repeat(json::MAX_BYTES - room - file.to_string().len()).into();
    file.to_string()
}

#[test]
fn a_match_at_the_limit_is_imported_continued_and_exported_until_it_is_full() {
    let home = Home::new();
    let mut store = home.window();
    let text = nearly_full(&sample(2).to_json(), r#","challenge""#.len());
    let Ok(Imported::Added(mut id)) = import(&home, &mut store, &text) else { panic!() };
    let full = with_step(store.load(&id).unwrap(), json!("challenge"));
    store.save(&mut id, &full);
    let out = home.path("out.json");
    export(&full, ExportFormat::Json, &out).unwrap();
    assert_eq!((home.text("out.json").len(), store.take_notices()), (json::MAX_BYTES, vec![]));

    let mut record = full.clone();
    for step in full.steps.iter() {
        record.steps.push(step.clone());
        store.save(&mut id, &record);
        store.retry();
    }
    assert_eq!(store.take_notices(), [Notice::MatchTooLarge]);
    assert!(!store.needs_retry() && store.has_unsaved_matches());
    assert!(export(&record, ExportFormat::Json, &out).unwrap_err().to_string().contains("limit of 2 MiB"));
    assert!(store.load(&id) == Ok(record));
    assert!(home.window().load(&id) == Ok(full.clone()) && read_record(&out) == Ok(full));
    assert_eq!(fs::read_dir(home.path("matches")).unwrap().count(), 1);
}

#[test]
fn an_import_that_would_grow_past_the_limit_is_refused() {
    let home = Home::new();
    let text = nearly_full(&MATCH.replace("T19:30:00Z", ""), 0);
    assert!(parse(&text).is_ok());
    let problem = import(&home, &mut home.window(), &text).unwrap_err();
    assert_eq!(problem.fault, Fault::Unwritable(json::Unreadable::TooLarge));
}

#[test]
fn settings_at_the_limit_are_written_while_they_fit() {
    let home = Home::new();
    home.window().save_settings(&muted());
    home.put("settings.json", nearly_full(&home.text("settings.json"), 3));
    let mut store = home.window();
    let mut settings = store.load_settings();
    for name in ["Ann", "Anna", "Annabel"] {
        settings.names[0] = name.into();
        store.save_settings(&settings);
    }
    assert!(matches!(&notices(&mut store)[..], [notice] if notice.contains("limit of 2 MiB")));
    assert!(!store.needs_retry());
    assert_eq!(home.window().load_settings().names[0], "Ann");
}

#[test]
fn nothing_is_written_deeper_than_it_can_be_read() {
    let nested = |depth| json!({"x": (1..depth).fold(json!(0), |inner, _| json!([inner]))});
    assert!(json::parse(json::to_text(&nested(json::MAX_DEPTH)).unwrap().as_bytes()).is_ok());
    assert_eq!(json::to_text(&nested(json::MAX_DEPTH + 1)), Err(json::Unreadable::TooDeep));
}

#[test]
fn a_long_word_anywhere_makes_no_long_message() {
    let mut refused = 0;
    for (text, check) in mutations::SAMPLES {
        for long in ["x".repeat(5000), "\u{202e}".repeat(5000), "0".repeat(5000) + "999"] {
            for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
                for long in [&long, &format!("\"{long}\"")] {
                    refused += usize::from(!check(text.replacen(word, long, 1).as_bytes()));
                }
            }
        }
    }
    assert!(refused > 1000, "{refused}");
    let message = read_record(Path::new(&format!("{}/end.json", "x/".repeat(1000)))).unwrap_err().to_string();
    assert!(message.len() < 250 && message.contains("end.json: "), "{message}");
}
