//! The name of a match's file.

use std::ffi::{OsStr, OsString};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Component, Path};

use engine::record::Record;
use jiff::Timestamp;

/// Always one plain file name. The store's own start with the date in UTC, so they sort by it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MatchId(OsString);

const STAMP: &str = "%Y%m%d-%H%M%S";
const STAMP_LENGTH: usize = 15;

impl MatchId {
    /// An id that no other window will choose, for a match of that date (or of now).
    pub fn new(date: Option<Timestamp>) -> Self {
        Self::stamped(date, rand::random())
    }

    /// For a match that was played elsewhere. Asking twice gives the same id.
    pub fn of_table(record: &Record) -> Self {
        let table = record.table_id.as_deref().and_then(|id| u64::from_str_radix(id, 16).ok());
        Self::stamped(record.date, table.unwrap_or_else(rand::random))
    }

    /// As a night's file names it.
    pub fn key(&self) -> String {
        self.0.to_string_lossy().into_owned()
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::of_file(key.into())
    }

    /// Where the match goes if this file holds something else. Asking twice gives the same id.
    pub(super) fn fork(&self) -> Self {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        match self.stamp() {
            Some(stamp) => Self(format!("{stamp}-{:012x}.json", hasher.finish() >> 16).into()),
            None => Self(format!("continued-{:012x}.json", hasher.finish() >> 16).into()),
        }
    }

    fn stamped(date: Option<Timestamp>, noise: u64) -> Self {
        Self(format!("{}-{:012x}.json", stamp(date.unwrap_or_else(Timestamp::now)), noise >> 16).into())
    }

    /// `None` for a hidden file, a file that is not JSON, and anything that is more than a name.
    pub(super) fn of_file(name: OsString) -> Option<Self> {
        let path = Path::new(&name);
        let is_match = path.components().eq([Component::Normal(&name)])
            && !name.as_encoded_bytes().starts_with(b".")
            && !name.as_encoded_bytes().contains(&0)
            && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
        is_match.then_some(Self(name))
    }

    pub(super) fn file_name(&self) -> &OsStr {
        &self.0
    }

    /// The date that starts the name, if it is one of the store's own.
    pub(super) fn stamp(&self) -> Option<&str> {
        let stamp = self.0.to_str()?.get(..STAMP_LENGTH)?;
        let fits = |(index, byte): (usize, u8)| if index == 8 { byte == b'-' } else { byte.is_ascii_digit() };
        stamp.bytes().enumerate().all(fits).then_some(stamp)
    }
}

pub(super) fn stamp(date: Timestamp) -> String {
    date.strftime(STAMP).to_string()
}
