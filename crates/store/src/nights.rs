//! Games nights on disk. A night's file names its matches, which are stored as any others.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use engine::json::{self, Mismatch, Unreadable};
use engine::record::Record;
use night::{Kind, Night};

use super::lock::Lock;
use super::{Archive, Claim, Fault, MatchId, Problem, Sharing, Store, disk, read};

const FOLDER: &str = "nights";

impl Archive {
    pub fn night(&self, id: &MatchId) -> Result<Night, Problem> {
        let path = self.night_path(id);
        let read = || -> Result<Night, Fault> {
            let document = read::stored_document(&path)?;
            json::check_format(&document, night::FORMAT)?;
            let night: Night = json::lenient_object(&document).map_err(Unreadable::from)?;
            night.check().map_err(|cause| Unreadable::from(Mismatch::new(cause)))?;
            Ok(night)
        };
        self.unsaved_nights.get(id).cloned().map_or_else(read, Ok).map_err(|fault| Problem::new(&path, fault))
    }

    /// The newest first, each read when it is reached.
    pub fn nights(&self) -> impl Iterator<Item = Result<(MatchId, Night), Problem>> {
        let files =
            self.directory.iter().flat_map(|directory| fs::read_dir(directory.join(FOLDER))).flatten();
        let stored = files.flatten().filter_map(|file| MatchId::of_file(file.file_name()));
        let ids: BTreeSet<_> = stored.chain(self.unsaved_nights.keys().cloned()).map(Reverse).collect();
        ids.into_iter().map(|Reverse(id)| self.night(&id).map(|night| (id, night)))
    }

    pub fn night_of(&self, record: &Record) -> Option<(MatchId, Night)> {
        record.table_id.as_ref()?;
        self.nights().flatten().find(|(_, night)| night.match_of(record).is_some())
    }

    /// The newest, unless it has ended or something else has been played since.
    pub fn night_to_continue(&self) -> Option<(MatchId, Night)> {
        let (id, night) = self.nights().next()?.ok().filter(|(_, night)| !night.is_over)?;
        let played = self.played_ids().next();
        let is_last = match night.matches.last() {
            Some(latest) => played == MatchId::from_key(&latest.key),
            None => played.is_none_or(|played| played.stamp() <= id.stamp()),
        };
        is_last.then_some((id, night))
    }

    /// The night, if any, of which no other match is left.
    pub(super) fn night_of_only(&self, id: &MatchId) -> Option<MatchId> {
        let matches =
            |night: &Night| Vec::from_iter(night.matches.iter().filter_map(|it| MatchId::from_key(&it.key)));
        let (night_id, night) = self.nights().flatten().find(|(_, night)| matches(night).contains(id))?;
        let is_gone = |it: &MatchId| it == id || !(self.unsaved.contains_key(it) || self.path(it).exists());
        matches(&night).iter().all(is_gone).then_some(night_id)
    }

    pub(super) fn night_path(&self, id: &MatchId) -> PathBuf {
        self.directory
            .as_deref()
            .map(|directory| directory.join(FOLDER))
            .unwrap_or_default()
            .join(id.file_name())
    }
}

impl Store {
    /// A night at which no guest has joined and nothing was played is not worth a file.
    pub fn keep_night(&mut self, id: &MatchId, night: &Night, tickets: &impl serde::Serialize) {
        if night.matches.is_empty() && night.people.iter().all(|person| person.kind != Kind::Guest) {
            return self.drop_night(id);
        }
        // First, since a ticket without its person is dropped, while a person without a ticket would be stuck.
        self.keep_tickets(id, tickets);
        self.archive.unsaved_nights.insert(id.clone(), night.clone());
        self.flush();
    }

    pub fn drop_night(&mut self, id: &MatchId) {
        self.drop_tickets(id);
        self.archive.unsaved_nights.remove(id);
        if self.archive.directory.is_some() {
            let _ = fs::remove_file(self.archive.night_path(id));
        }
    }

    /// Refused while another table has the night.
    pub fn claim_night(&self, id: &MatchId) -> Result<Option<Claim>, Problem> {
        let path = self.archive.night_path(id);
        let claim = |_| {
            let _ = disk::create_folder(disk::folder_of(&path));
            Claim::take(&path, Sharing::Sole)
        };
        self.archive.directory.as_ref().map(claim).transpose()
    }

    pub(super) fn write_nights(&mut self, lock: &Lock, directory: &Path) -> io::Result<()> {
        while let Some(entry) = self.archive.unsaved_nights.first_entry() {
            let text = json::to_text(entry.get()).map_err(io::Error::other)?;
            lock.write(&directory.join(FOLDER).join(entry.key().file_name()), &text)?;
            entry.remove();
        }
        Ok(())
    }
}
