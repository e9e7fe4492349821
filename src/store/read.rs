//! From a path to bytes or a document, within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{Fault, Problem, disk};
use crate::engine::record::Record;
use crate::games;
use crate::json::{self, Object, Unreadable};

/// Reads a record from anywhere, and checks it by playing it.
pub fn read_record(path: &Path) -> Result<Record, Problem> {
    let record = read_json(path, Record::from_json)?;
    games::check(&record).map_err(|invalid| Problem::new(path, invalid))?;
    Ok(record)
}

/// A file that was named on the command line, and so may be a pipe.
pub fn read_json<T>(path: &Path, parse: impl FnOnce(Object) -> Result<T, Unreadable>) -> Result<T, Problem> {
    let bytes = read_bytes(path, json::MAX_BYTES).map_err(|error| Problem::new(path, error))?;
    json::parse(&bytes).and_then(parse).map_err(|cause| Problem::new(path, cause))
}

/// Stops one byte past `limit`, so that an endless file is refused as quickly as a large one.
pub fn read_bytes(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8 << 10);
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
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
