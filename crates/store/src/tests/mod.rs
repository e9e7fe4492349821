mod archive;
mod credits;
mod drafts;
mod kill;
mod limits;
mod logs;
mod matches;
mod mutations;
mod nights;
mod practice;
mod profiles;
mod profiles_file;
mod progress;
mod reading;
mod recollection;
mod released;
mod saved_rules;
mod settings;
#[cfg(unix)]
mod special_files;
mod spellings;
mod tables;
mod talk;
mod visit;

use std::fs;
use std::ops::ControlFlow;

use engine::credits::CreditedLine;
use engine::json;
use jiff::Timestamp;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::games;

const MATCH: &str = include_str!("../../../../tests/formats/match-1.json");
const WITH_PHONES: &str = include_str!("../../../../tests/formats/match-1-phones.json");
const SETTINGS: &str = include_str!("../../../../tests/formats/settings-1-window.json");

fn parse(text: impl AsRef<[u8]>) -> Result<Record, Fault> {
    let record = Record::from_json(json::parse(text.as_ref())?)?;
    games::check(&record)?;
    Ok(record)
}

fn log(record: &Record) -> Vec<CreditedLine> {
    games::log(record, &games::credits(record).unwrap()).unwrap()
}

/// The sample match after `steps` of its seven steps.
fn sample(steps: usize) -> Record {
    let mut record = parse(MATCH).unwrap();
    record.steps = record.steps.iter().take(steps).cloned().collect();
    record
}

fn on_day(day: i64, steps: usize) -> Record {
    Record { date: Timestamp::from_second(1_700_000_000 + day * 86_400).ok(), ..sample(steps) }
}

/// A config directory, on which any number of windows can open.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn window(&self) -> Store {
        Store::open(Some(self.0.path().to_owned()))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

fn add(store: &mut Store, record: &Record) -> MatchId {
    let mut id = MatchId::new(record.date);
    store.save(&mut id, record);
    id
}

fn history(store: &Store) -> Listing {
    let mut all = Listing::default();
    store.archive().list(|batch| {
        all.merge(batch);
        ControlFlow::Continue(())
    });
    all
}

fn import(home: &Home, store: &mut Store, text: &str) -> Result<Imported, Problem> {
    Ok(store.import(store.archive().examine(&home.put("in", text), None)?))
}

fn notices(store: &mut Store) -> Vec<String> {
    store.take_notices().iter().map(Notice::to_string).collect()
}

fn muted() -> Settings {
    Settings { muted: true, ..Settings::default() }
}

fn with_step(mut record: Record, step: Value) -> Record {
    record.steps.push(step);
    record
}

fn about(name: String) -> Inquiry<'static> {
    Inquiry { name: Some(name), ..Inquiry::default() }
}
