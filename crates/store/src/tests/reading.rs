use engine::player::{Character, Computer, Level};
use engine::seat::Seat;
use engine::session::Session;
use liars::rules::{Liars, Step};

use super::*;

fn refusal(text: impl AsRef<[u8]>) -> String {
    parse(text).unwrap_err().to_string()
}

#[test]
fn the_sample_match_opens_whole() {
    let record = parse(MATCH).unwrap();
    assert_eq!(
        record.players[1].computer,
        Some(Computer { level: Level::Hard, bluff: Some(35), character: None })
    );
    assert_eq!(games::check(&record).unwrap().winner(), Some(Seat::ALL[1]));
    assert_eq!(record.unknown, Default::default());
    assert_eq!(record.to_json(), MATCH.replace('\r', ""));
}

#[test]
fn a_character_brings_a_level_and_an_unknown_one_is_kept() {
    let read = |fields: &str| {
        let record = parse(MATCH.replace(r#""level":"hard""#, fields)).unwrap();
        (record.players[1].computer.unwrap(), record.to_json())
    };
    let (pip, written) = read(r#""Character":" PIP""#);
    assert_eq!((pip.level, pip.in_character()), (Level::Easy, Some(Character::Pip)));
    assert!(written.contains(r#""character":"pip""#), "{written}");
    let (lent, _) = read(r#""level":"hard","character":"pip""#);
    assert_eq!((lent.level, lent.character, lent.in_character()), (Level::Hard, Some(Character::Pip), None));
    for unknown in [r#""character":"zed""#, r#""character":[7]"#] {
        let (computer, written) = read(&format!(r#""level":"hard",{unknown}"#));
        assert_eq!((computer.level, computer.character), (Level::Hard, None));
        assert!(written.contains(unknown), "{written}");
    }
}

#[test]
fn every_encoding_reads_the_same() {
    let marked = format!("\u{feff}{}", MATCH.replace('\n', "\r\n"));
    assert_eq!(parse(&marked), Ok(sample(7)));
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16 = |text: &str| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        assert_eq!(parse(utf16(&marked)), Ok(sample(7)));
        for unmarked in [MATCH, &MATCH.replace('ë', "e")] {
            assert!(refusal(utf16(unmarked)).contains("UTF-16 with a byte-order mark"));
        }
    }
}

#[test]
fn edits_with_one_meaning_read_the_same() {
    let shouted =
        MATCH.to_uppercase().replace("ZOË", "Zoë").replace("SOUTH", "South").replace("TRUE", "true");
    for edited in [
        shouted,
        MATCH.replace("\"format\": 1", "\"format\": \"1\""),
        MATCH.replace("[1,2,4,4,6]", "[1.0,\"2\",4,4,6]"),
        MATCH.replace("points_to_win", "Points to win"),
        MATCH.replace(":2,", ":2.0,").replace(":4}", ":\"4\"}"),
        MATCH.replace("T19:30:00Z", " 21:30+02:00"),
        MATCH.replace("\"Zoë\",", "\"Zoë\",\"computer\":null,"),
        MATCH.replace("{\"bid\":\"2x4\"}", "{\"note\":\"hm\",\"bid\":\"2 X 4\"}"),
    ] {
        let (record, clean) = (parse(&edited).unwrap(), sample(7));
        assert_eq!((record.date, &record.players), (clean.date, &clean.players), "{edited}");
        assert_eq!(log(&record), log(&clean), "{edited}");
    }
}

#[test]
fn unknown_fields_survive_playing_on() {
    let mut file: Value = serde_json::from_str(&sample(2).to_json()).unwrap();
    let places = ["", "/options", "/players/1", "/players/1/computer", "/steps/1"];
    for place in places {
        file.pointer_mut(place).unwrap()["Note"] = json!({"Kept": [place]});
    }
    let mut session = Session::<Liars>::resume(parse(file.to_string()).unwrap()).unwrap();
    session.play(&Step::Challenge).unwrap();
    file["steps"].as_array_mut().unwrap().push("challenge".into());
    assert_eq!(serde_json::from_str::<Value>(&session.record().to_json()).unwrap(), file);
}

#[test]
fn a_refusal_names_its_cause() {
    for (from, to, cause) in [
        ("\"format\": 1", "\"format\": 2", "format 2, from a newer version"),
        ("\"format\": 1", "\"format\": 0", "format: expected 1, found 0"),
        ("\"format\": 1", "\"format\": 1, \"game\": \"hex\"", "\"game\" has two different values"),
        ("\"steps\"", "\"moves\"", "the field \"steps\" is missing"),
        ("duel", "chess", "unknown game \"chess\""),
        ("2026-03-31T19:30:00Z", "01/02/2026", "date: expected a date such as"),
        (
            "hard",
            "brutal",
            "players[1].computer.level: expected one of easy, normal, hard, adaptive, found \"brutal\"",
        ),
        (":35", ":135", "players[1].computer.bluff: expected 0 to 100, found 135"),
        ("3x4", "2x3", "step 3 ({\"bid\":\"2x3\"}): 2x3 does not beat 2x4"),
        ("4,4,6", "4,4,7", "a die shows 1 to 6, not 7"),
        ("4,4,6", "4,4", "seat 0 has 5 dice, not 4"),
        ("\"bid\":\"3x4\"", "\"bid\":\"3x4\",\"resign\":1", "expected one of roll, bid"),
        ("\"challenge\",", "\"challenge\"", "at line 15"),
    ] {
        let message = refusal(MATCH.replace(from, to));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn limits_are_exact() {
    let nested =
        |depth| MATCH.replacen('{', &format!("{{\"x\":{}{},", "[".repeat(depth), "]".repeat(depth)), 1);
    assert!(parse(nested(json::MAX_DEPTH - 1)).is_ok());
    assert!(refusal(nested(json::MAX_DEPTH)).contains("limit of 32 levels"));
    assert!(refusal("[".repeat(1 << 20)).contains("limit of 32 levels"));
    let padded = |size| MATCH.to_owned() + &" ".repeat(size - MATCH.len());
    assert!(parse(padded(json::MAX_BYTES)).is_ok());
    assert!(refusal(padded(json::MAX_BYTES + 1)).contains("limit of 2 MiB"));
}

#[test]
fn a_file_cut_off_anywhere_is_refused() {
    for end in 0..MATCH.trim_end().len() {
        assert!(parse(&MATCH.as_bytes()[..end]).is_err(), "{end}");
    }
}

#[test]
fn an_event_is_text_and_any_other_value_of_that_name_is_kept() {
    let with = |value: &str| parse(MATCH.replacen('{', &format!(r#"{{"Event": {value},"#), 1)).unwrap();
    let daily = with(r#""daily/2027-01-01""#);
    assert_eq!(parse(daily.to_json()).unwrap().event.as_deref(), Some("daily/2027-01-01"));
    assert!(games::continues(&daily, &daily.up_to(2)));
    assert!(!games::continues(&daily, &sample(2)) && !games::continues(&sample(7), &daily.up_to(2)));
    assert_eq!(daily.rematch(Timestamp::UNIX_EPOCH).event, None);
    for value in [json!(7), json!({"club": "Aces"})] {
        let record = with(&value.to_string());
        assert_eq!(record.event, None);
        assert_eq!(json::parse(record.to_json().as_bytes()).unwrap()["Event"], value);
    }
}
