//! What lets a table of phones reopen. It is secret, so it stays out of the record.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use engine::json;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Draft, MatchId, Problem, Store, disk, read};

const FOLDER: &str = "tables";
const LARGEST_FILE: usize = 64 << 10;

/// A file that only its owner can read.
#[derive(Clone, Debug)]
pub struct TicketFile(pub(super) PathBuf);

impl TicketFile {
    pub fn beside(record: &Path) -> Self {
        Self(record.with_added_extension("table"))
    }

    /// Whether a host or a window has tickets for the record. Those of version 0.1 are its only sign of phones.
    pub fn any_for(record: &Path) -> bool {
        let windows =
            disk::folder_of(record).join("..").join(FOLDER).join(record.file_name().unwrap_or_default());
        let is_in_config =
            disk::folder_of(record).canonicalize().is_ok_and(|folder| folder.ends_with("matches"));
        Self::beside(record).exists() || (is_in_config && Self(windows).exists())
    }

    /// For a match that goes on in a copy.
    pub fn follow(&mut self, record: &Path) {
        let old = std::mem::replace(self, Self::beside(record));
        let _ = disk::rename(&old.0, &self.0);
    }

    pub fn keep(&self, tickets: &impl Serialize) -> Result<(), Problem> {
        let write = |out: &mut dyn io::Write| Ok(serde_json::to_writer(out, tickets)?);
        let kept = Draft::private(&self.0).and_then(|draft| draft.commit(write));
        kept.map_err(|error| Problem::new(&self.0, error))
    }

    /// Even if it is damaged, it shows that tokens were given out.
    pub fn exists(&self) -> bool {
        self.0.symlink_metadata().is_ok()
    }

    /// A damaged file gives none: the guests then ask for their seats.
    pub fn load<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(&json::decode(&read::stored_bytes(&self.0, LARGEST_FILE).ok()?).ok()?).ok()
    }

    pub fn remove(&self) {
        let _ = fs::remove_file(&self.0);
    }
}

#[derive(Default)]
pub(super) struct Unsaved(pub BTreeMap<MatchId, Value>);

impl fmt::Debug for Unsaved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.0.keys()).finish()
    }
}

impl Store {
    /// Where no file takes them, as on a kiosk, they last as long as the store.
    pub fn keep_tickets(&mut self, id: &MatchId, tickets: &impl Serialize) {
        self.tickets.0.remove(id);
        if self.ticket_file(id).is_none_or(|file| file.keep(tickets).is_err()) {
            self.tickets.0.extend(serde_json::to_value(tickets).map(|tickets| (id.clone(), tickets)));
        }
    }

    pub fn has_tickets(&self, id: &MatchId) -> bool {
        self.tickets.0.contains_key(id) || self.ticket_file(id).is_some_and(|file| file.exists())
    }

    pub fn load_tickets<T: DeserializeOwned>(&self, id: &MatchId) -> Option<T> {
        match self.tickets.0.get(id) {
            Some(unsaved) => T::deserialize(unsaved).ok(),
            None => self.ticket_file(id)?.load(),
        }
    }

    pub fn drop_tickets(&mut self, id: &MatchId) {
        self.tickets.0.remove(id);
        self.ticket_file(id).inspect(|file| file.remove());
    }

    pub(super) fn ticket_file(&self, id: &MatchId) -> Option<TicketFile> {
        Some(TicketFile(self.archive.directory.as_ref()?.join(FOLDER).join(id.file_name())))
    }
}
