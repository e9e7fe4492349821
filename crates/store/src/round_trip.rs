//! What the readers promise for any bytes: no panic, a short refusal, and that what they accept can be
//! saved and read back the same. Each check returns whether the bytes were accepted.

use std::path::Path;

use engine::json::{self, Object, Unreadable};
use engine::record::Record;
use jiff::Timestamp;

use super::profiles::People;
use super::settings::{Kiosk, SavedRules, Settings};
use super::{Fault, Notice, Problem, csv};
use crate::games;

const LONGEST_MESSAGE: usize = 400;
const OTHER_SETTINGS: &[u8] = include_bytes!("../../../tests/formats/settings-1-window.json");

pub fn record(bytes: &[u8]) -> bool {
    let read = |bytes: &[u8]| -> Result<Record, Fault> {
        let record = Record::from_json(json::parse(bytes)?)?;
        games::check(&record)?;
        Ok(record)
    };
    let Some(record) = accepted(read(bytes)) else { return false };
    csv(&record).unwrap();
    let Some(text) = fitting(record.to_text(), bytes) else { return true };
    let again = read(text.as_bytes()).unwrap();
    assert_eq!(again, record);
    assert!(games::continues(&again, &record));
    assert_eq!(again.caught_up_with(&record).to_text(), Ok(text));
    if let Some(text) = fitting(record.rematch(Timestamp::UNIX_EPOCH).to_text(), bytes) {
        read(text.as_bytes()).unwrap();
    }
    true
}

pub fn settings(bytes: &[u8]) -> bool {
    let read = |bytes: &[u8]| json::parse(bytes).and_then(Settings::checked);
    let Some(document) = accepted(read(bytes).map_err(Fault::from)) else { return false };
    let (settings, refused) = Settings::from_json(document.clone());
    refused.into_iter().map(Notice::BadSetting).for_each(check_length);
    let other = Settings::from_json(read(OTHER_SETTINGS).unwrap()).0;
    for wanted in [&settings, &other] {
        let mut document = document.clone();
        wanted.write_changes(&settings, &mut document);
        if let Some(text) = fitting(json::to_text(&document), bytes) {
            let mut again = Settings::from_json(read(text.as_bytes()).unwrap()).0;
            // Rules that were beyond the limit move up when others are removed.
            if settings.saved_rules.len() == SavedRules::MOST {
                again.saved_rules.truncate(wanted.saved_rules.len());
            }
            assert_eq!(again, *wanted);
        }
    }
    true
}

pub fn profiles(bytes: &[u8]) -> bool {
    let read = |bytes: &[u8]| json::parse(bytes).and_then(|file| Ok((People::from_json(&file)?, file)));
    let Some((before, document)) = accepted(read(bytes).map_err(Fault::from)) else { return false };
    let mut people = before.clone();
    if let Some(first) = people.0.first_mut() {
        first.is_removed ^= true;
    }
    if let Some(text) = fitting(people.to_text(&before, document), bytes) {
        assert_eq!(read(text.as_bytes()).unwrap().0, people);
    }
    true
}

/// The operator's file is never written, so it is the settings made from it that go round.
pub fn kiosk(bytes: &[u8]) -> bool {
    let read = json::decode(bytes).and_then(|text| Kiosk::from_toml(&text));
    let Some(kiosk) = accepted(read.map_err(Fault::from)) else { return false };
    let mut document = Object::new();
    kiosk.settings().write_changes(&Settings::default(), &mut document);
    assert_eq!(Settings::from_json(document), (kiosk.settings(), Vec::new()));
    true
}

fn accepted<T>(read: Result<T, Fault>) -> Option<T> {
    read.map_err(|fault| check_length(Problem::new(Path::new("file"), fault))).ok()
}

/// Only a file that was large already may outgrow the limit, as `1e15` does when it is written out.
fn fitting(text: Result<String, Unreadable>, bytes: &[u8]) -> Option<String> {
    (text != Err(Unreadable::TooLarge) || bytes.len() < json::MAX_BYTES / 5).then(|| text.unwrap())
}

fn check_length(message: impl ToString) {
    let message = message.to_string();
    assert!(message.chars().count() <= LONGEST_MESSAGE, "{message}");
}
