//! `practice.json`: each person's drill results and the schedule of their mistakes.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use engine::json::{self, Object, Unreadable};
use liars::coach::{Attempt, PracticeLog};
use serde::Deserialize;
use serde_json::Value;

use super::lock::Lock;
use super::practice_keys::respell;
use super::{Fault, Notice, Problem, Store, read};

pub(super) const FILE: &str = "practice.json";
const FORMAT: u32 = 1;

/// Attempts wait here, and not totals, so that those of two windows add up.
#[derive(Debug, Default)]
pub(super) struct Unsaved {
    /// Each with its profile's key in the file.
    attempts: Vec<(String, Attempt)>,
    /// Whether the file has refused them. The next attempt tries again.
    is_refused: bool,
    /// What the last notice was about.
    told: Option<Fault>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Contents {
    #[serde(deserialize_with = "json::lenient_values")]
    players: BTreeMap<String, PracticeLog>,
}

impl Store {
    /// What is kept of the practice of the person called `name`, by any window.
    pub fn training(&mut self, name: &str) -> PracticeLog {
        let (key, mut training) = (self.practice_key(name), PracticeLog::default());
        if let Some(path) = self.archive.directory.as_ref().map(|directory| directory.join(FILE)) {
            match read_file(&path) {
                Ok((_, mut contents)) => training = contents.players.remove(&key).unwrap_or_default(),
                Err(fault) => self.tell_of_practice(&path, fault),
            }
        }
        self.practice.attempts.iter().filter(|it| it.0 == key).for_each(|it| training.note(&it.1));
        training
    }

    /// When this returns, `attempt` is on the disk, or else in memory with a notice given.
    pub fn save_attempt(&mut self, name: &str, attempt: Attempt) {
        let key = self.enrol(name).practice;
        self.practice.attempts.push((key, attempt));
        self.practice.is_refused = false;
        self.retry();
    }

    /// Those under which the file holds anything. What is wrong with it is told when it is used.
    pub(super) fn practice_keys(&self) -> Vec<String> {
        let file =
            self.archive.directory.as_ref().and_then(|directory| read_file(&directory.join(FILE)).ok());
        file.into_iter().flat_map(|(_, contents)| contents.players.into_keys()).collect()
    }

    pub(super) fn practice_is_due(&self) -> bool {
        !self.practice.attempts.is_empty() && !self.practice.is_refused
    }

    pub(super) fn write_practice(&mut self, lock: &Lock, directory: &Path) -> io::Result<()> {
        if !self.practice_is_due() {
            return Ok(());
        }
        let path = directory.join(FILE);
        match read_file(&path).and_then(|file| with_attempts(file, &self.practice.attempts)) {
            Ok(text) => {
                lock.write(&path, &text)?;
                self.practice = Unsaved::default();
            }
            Err(fault) => {
                self.practice.is_refused = true;
                self.tell_of_practice(&path, fault);
            }
        }
        Ok(())
    }

    fn tell_of_practice(&mut self, path: &Path, fault: Fault) {
        if self.practice.told.replace(fault.clone()).as_ref() != Some(&fault) {
            self.notices.push(Notice::UnusableFile(Problem::new(path, fault)));
        }
    }
}

fn read_file(path: &Path) -> Result<(Object, Contents), Fault> {
    let mut document = match read::stored_document(path) {
        Err(fault) if fault.is_absence() => Object::new(),
        document => document?,
    };
    json::check_format(&document, FORMAT)?;
    respell(&mut document).map_err(Unreadable::from)?;
    let contents = json::lenient_object(&document).map_err(Unreadable::from)?;
    Ok((document, contents))
}

fn with_attempts(
    (mut document, mut contents): (Object, Contents),
    attempts: &[(String, Attempt)],
) -> Result<String, Fault> {
    let format = json::sole_key(&mut document, "format");
    document.insert(format, FORMAT.into());
    let players = json::sole_key(&mut document, "players");
    let players = object_in(document.entry(players).or_insert(Value::Null));
    for (name, attempt) in attempts {
        let training = contents.players.entry(name.clone()).or_default();
        let before = json::object_of(training).into();
        training.note(attempt);
        write_changes(&before, &json::object_of(training).into(), players.entry(name).or_insert(Value::Null));
    }
    json::to_text(&document).map_err(Fault::Unwritable)
}

/// Touches only what differs, so whatever else the file holds stays.
fn write_changes(before: &Value, now: &Value, stored: &mut Value) {
    let Value::Object(fields) = now else { return *stored = now.clone() };
    let stored = object_in(stored);
    for gone in before.as_object().into_iter().flat_map(Object::keys).filter(|key| !fields.contains_key(*key))
    {
        stored.shift_remove(gone);
    }
    for (name, value) in fields.iter().filter(|&(name, value)| before.get(name) != Some(value)) {
        let key = json::sole_key(stored, name);
        write_changes(&before[name], value, stored.entry(key).or_insert(Value::Null));
    }
}

fn object_in(value: &mut Value) -> &mut Object {
    match value {
        Value::Object(object) => object,
        other => {
            *other = Object::new().into();
            object_in(other)
        }
    }
}
