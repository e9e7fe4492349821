//! What lets a table of phones reopen. It is secret, so it stays out of the record.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Draft, MatchId, Problem, Store, read};

const LARGEST_FILE: usize = 64 << 10;

/// A file that only its owner can read.
#[derive(Clone, Debug)]
pub struct TicketFile(PathBuf);

impl TicketFile {
    pub fn beside(record: &Path) -> Self {
        Self(record.with_added_extension("table"))
    }

    pub fn keep(&self, tickets: &impl Serialize) -> Result<(), Problem> {
        let write = |out: &mut dyn io::Write| Ok(serde_json::to_writer(out, tickets)?);
        let kept = Draft::private(&self.0).and_then(|draft| draft.commit(write));
        kept.map_err(|error| Problem::new(&self.0, error))
    }

    /// A damaged file counts as none: the guests then join again.
    pub fn load<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&read::stored_bytes(&self.0, LARGEST_FILE).ok()?).ok()
    }

    pub fn remove(&self) {
        let _ = fs::remove_file(&self.0);
    }
}

impl Store {
    /// Without a directory, as on a kiosk, nothing is kept.
    pub fn keep_tickets(&self, id: &MatchId, tickets: &impl Serialize) -> Result<(), Problem> {
        self.ticket_file(id).map_or(Ok(()), |file| file.keep(tickets))
    }

    pub fn load_tickets<T: DeserializeOwned>(&self, id: &MatchId) -> Option<T> {
        self.ticket_file(id)?.load()
    }

    pub fn drop_tickets(&self, id: &MatchId) {
        self.ticket_file(id).inspect(|file| file.remove());
    }

    fn ticket_file(&self, id: &MatchId) -> Option<TicketFile> {
        Some(TicketFile(self.archive.directory.as_ref()?.join("tables").join(id.file_name())))
    }
}
