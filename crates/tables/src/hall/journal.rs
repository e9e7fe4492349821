//! The text of a table's file: a line for each change, with its checksum. `docs/serving.md` describes it.
//!
//! No cause that is given here quotes the file, since it goes to the log.

use std::collections::BTreeMap;

use engine::game::Game;
use engine::json::Object;
use engine::record::Record;
use engine::session::Session;
use liars::Liars;
use night::Night;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::tickets::{TOKEN_LENGTH, Tickets};

const FORMAT: u32 = 1;

/// A table as its file last had it.
pub struct Contents {
    pub night: Night,
    pub tickets: Tickets,
    /// The latest match, and its key.
    pub latest: Option<(String, Session<Liars>)>,
    /// Whether a change was cut short, or is of a match that never began. Nobody was shown it.
    pub has_leftovers: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    format: Option<u32>,
    night: Option<Night>,
    tickets: Option<Tickets>,
    #[serde(rename = "match")]
    key: Option<String>,
    /// The record without its steps, whenever that changes.
    head: Option<Object>,
    steps: Vec<Value>,
}

fn line(entry: &Value) -> String {
    let text = entry.to_string();
    format!("{:08x} {text}\n", crc32fast::hash(text.as_bytes()))
}

pub fn first_line() -> String {
    line(&json!({"format": FORMAT}))
}

pub fn night_line(night: &Night, tickets: &Tickets) -> String {
    line(&json!({"night": night, "tickets": tickets}))
}

/// What `record` adds to the one that was written `before`.
pub fn match_line(key: &str, record: &Record, before: Option<&Record>) -> String {
    let head = |record: &Record| Record { steps: Default::default(), ..record.clone() };
    let added = before.map_or(0, |it| it.steps.len())..record.steps.len();
    let mut entry = json!({"match": key, "steps": Vec::from_iter(added.map(|index| &record.steps[index]))});
    if before.map(head) != Some(head(record)) {
        entry["head"] = json!(head(record));
    }
    line(&entry)
}

pub fn read(bytes: &[u8]) -> Result<Contents, String> {
    let mut lines: Vec<&[u8]> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
    // A kill cuts a line short, and a power cut can leave zeros in it.
    let is_torn = lines.pop_if(|last| !last.ends_with(b"\n") || last.contains(&0)).is_some();
    let (mut state, mut matches) = (None, BTreeMap::<String, (Object, Vec<Value>)>::new());
    for (number, line) in (1..).zip(lines) {
        let text = checked(line).ok_or_else(|| format!("line {number} does not match its checksum"))?;
        let entry: Entry = serde_json::from_slice(text).map_err(|_| format!("line {number} is no entry"))?;
        match entry.format {
            Some(format) if format != FORMAT => {
                return Err(format!("it has format {format}, and this version reads format {FORMAT}"));
            }
            None if number == 1 => return Err("it names no format".to_owned()),
            _ => {}
        }
        state = entry.night.zip(entry.tickets).or(state);
        if let Some((head, steps)) = entry.key.map(|key| matches.entry(key).or_default()) {
            *head = entry.head.unwrap_or_else(|| std::mem::take(head));
            steps.extend(entry.steps);
        }
    }
    let (night, tickets) = state.filter(|it| is_sound(&it.0, &it.1)).ok_or("it has no sound night")?;
    let mut resume = |latest: &night::Match| {
        let (mut record, steps) = matches.remove(&latest.key)?;
        record.insert("steps".to_owned(), steps.into());
        let record = Record::from_json(record).ok().filter(|it| it.players.len() == latest.seats.len());
        let record = record.filter(|it| Liars::NAMES.contains(&it.game.as_str()))?;
        Some((latest.key.clone(), Session::resume(record).ok()?))
    };
    let latest =
        night.matches.last().map(|it| resume(it).ok_or("its match cannot be replayed")).transpose()?;
    Ok(Contents { night, tickets, latest, has_leftovers: is_torn || !matches.is_empty() })
}

fn checked(line: &[u8]) -> Option<&[u8]> {
    let (sum, text) = line.trim_ascii_end().split_at_checked(9)?;
    (sum == format!("{:08x} ", crc32fast::hash(text)).as_bytes()).then_some(text)
}

fn is_sound(night: &Night, tickets: &Tickets) -> bool {
    night.format == night::FORMAT
        && night.check().is_ok()
        && tickets.guests.iter().all(|guest| guest.token.len() == TOKEN_LENGTH)
}

/// Those that can still be made out in a damaged file, so that their holders are told of the damage.
pub fn tokens_in(bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    text.split(r#""token":""#)
        .skip(1)
        .filter_map(|rest| rest.get(..TOKEN_LENGTH))
        .map(str::to_owned)
        .collect()
}
