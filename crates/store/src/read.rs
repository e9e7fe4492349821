//! From a path to bytes or a document, within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use engine::json::{self, Mismatch, Object, Unreadable};
use engine::player::Player;
use engine::record::Record;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Fault, Problem, disk};
use crate::games;

/// Reads a record from anywhere, and checks it by playing it.
pub fn read_record(path: &Path) -> Result<Record, Problem> {
    let record = read_json(path, |fields| {
        let has_begun =
            json::field(&fields, "steps")?.and_then(|it| it.as_array()).is_none_or(|it| !it.is_empty());
        // A match that has begun is what its fields made it, and must always open.
        let unplayed = (!has_begun).then(|| fields.clone());
        let record = Record::from_json(fields)?;
        unplayed.map_or(Ok(()), |fields| proofread(&fields, &record))?;
        Ok(record)
    })?;
    games::check(&record).map_err(|invalid| Problem::new(path, invalid))?;
    Ok(record)
}

/// A slip in one of these names would start a match under other rules, or with other players.
fn proofread(fields: &Object, record: &Record) -> Result<(), Mismatch> {
    #[derive(Deserialize)]
    struct Setup {
        #[serde(rename = "options")]
        _options: Option<IgnoredAny>,
        #[serde(rename = "players")]
        _players: Vec<Player>,
    }
    json::proofread::<Setup>(fields)?;
    // The rules have their own words for every other fault.
    slip_in_options(record).filter(|_| games::check(record).is_ok()).map_or(Ok(()), Err)
}

/// A match that has begun is played without such an option, which its reader should be told.
pub fn slip_in_options(record: &Record) -> Option<Mismatch> {
    Some((games::named(&record.game).ok()?.proofread)(&record.options).err()?.within("options"))
}

/// A file that was named on the command line, and so may be a pipe.
pub fn read_json<T>(path: &Path, parse: impl FnOnce(Object) -> Result<T, Unreadable>) -> Result<T, Problem> {
    let bytes = read_bytes(path, json::MAX_BYTES).map_err(|error| Problem::new(path, error))?;
    json::parse(&bytes).and_then(parse).map_err(|cause| Problem::new(path, cause))
}

/// Stops one byte past `limit`, so that an endless file is refused as quickly as a large one.
pub fn read_bytes(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8 << 10);
    disk::patiently(disk::is_held, || File::open(path))?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file in the config directory, where nothing may keep the window waiting.
pub(super) fn stored_bytes(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_bytes(disk::ordinary(path)?, limit)
}

pub(super) fn stored_document(path: &Path) -> Result<Object, Fault> {
    Ok(json::parse(&stored_bytes(path, json::MAX_BYTES)?)?)
}

pub(super) fn stored_record(path: &Path) -> Result<Record, Fault> {
    Ok(Record::from_json(stored_document(path)?)?)
}
