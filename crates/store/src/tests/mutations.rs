//! What `scripts/fuzz` checks at length, on a few thousand seeded edits of the samples.

use engine::random::{Random, Stream, stream};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;

type Check = fn(&[u8]) -> bool;

pub const SAMPLES: [(&str, Check); 11] = [
    (MATCH, round_trip::record),
    (include_str!("../../../../tests/formats/roller-1.json"), round_trip::record),
    (include_str!("../../../../tests/formats/hex-1.json"), round_trip::record),
    (include_str!("../../../../tests/formats/hex-1-brawl.json"), round_trip::record),
    (WITH_PHONES, round_trip::record),
    (include_str!("../../../../tests/formats/dudo-1.json"), round_trip::record),
    (profiles_file::WITH_PROFILES, round_trip::record),
    (profiles_file::PROFILES, round_trip::profiles),
    (SAVED_RULES, round_trip::settings),
    (SETTINGS, round_trip::settings),
    (include_str!("../../../../tests/formats/kiosk-1.toml"), round_trip::kiosk),
];

const SAVED_RULES: &str = r#"{"format": 1, "saved_rules": [
    {"name": "Pub", "rules": {"dice": 4, "ones": "joker"}}, {"name": "Home", "rules": {"lives": 3}}]}"#;

const KEYS: [&str; 9] = ["note", "Note", "", "Date", "HELPED", "computer", "bluff", "Options", "Theme"];
const VALUES: [&str; 9] = [
    "null",
    "false",
    "\"\"",
    "\"3\"",
    "{}",
    "[[],{\"a\":1}]",
    "-0",
    "1.2345678901234567e-300",
    "99999999999999999999",
];

fn mutate(text: &str, random: &mut Random) -> String {
    let at = text.floor_char_boundary(random.random_range(0..text.len()));
    let (before, after) = text.split_at(at);
    let word = after.find(|c: char| !c.is_alphanumeric()).unwrap_or(after.len());
    let (key, value) = (KEYS.choose(random).unwrap(), VALUES.choose(random).unwrap());
    match random.random_range(0..5) {
        0 | 1 => before.to_owned() + &after.replacen('{', &format!("{{\"{key}\":{value},"), 1),
        2 => format!("{before}{}{}", after[..word].to_uppercase(), &after[word..]),
        3 => format!("{before}{value}{}", &after[word..]),
        _ => format!("{before}{}", &after[word..]),
    }
}

#[test]
fn whatever_is_accepted_is_saved_and_read_back_the_same() {
    let mut random = stream(Stream::Dice, Some(1));
    for (sample, check) in SAMPLES {
        let edited = |_| (0..3).fold(sample.to_owned(), |text, _| mutate(&text, &mut random));
        let accepted = (0..2000).map(edited).filter(|text| check(text.as_bytes())).count();
        assert!((200..1800).contains(&accepted), "{accepted} of {sample}");
    }
}
