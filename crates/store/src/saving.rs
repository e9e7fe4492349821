//! Writing what is waiting in memory, and saying when that fails or works again.

use std::io;
use std::path::Path;

use engine::json::{self, Unreadable};
use engine::record::Record;

use super::lock::Lock;
use super::{Fault, MatchId, Notice, Problem, Store, hint, matches_in, read, settings_file};
use crate::games;

/// The old and new id of each match that forked.
type Forks = Vec<(MatchId, MatchId)>;

impl Store {
    pub(super) fn has_work(&self) -> bool {
        self.archive.unsaved.keys().any(|id| !self.too_large.contains(id))
            || !self.archive.unsaved_nights.is_empty()
            || self.settings_are_due()
            || self.logs.is_due()
            || self.archive.register.is_due()
    }

    fn settings_are_due(&self) -> bool {
        self.settings != self.saved_settings && Some(&self.settings) != self.too_large_settings.as_ref()
    }

    pub(super) fn flush(&mut self) -> Forks {
        let mut forks = Vec::new();
        if !self.has_work() || self.visit_limit.is_some() {
            return forks;
        }
        let failure = match self.archive.directory.clone() {
            None => Some(Notice::NowhereToSave),
            Some(directory) => (self.write_all(&directory, &mut forks).err())
                .map(|error| Notice::CannotSave { directory, cause: error.into() }),
        };
        if std::mem::replace(&mut self.in_outage, failure.is_some()) != self.in_outage {
            self.notices.push(failure.unwrap_or(Notice::SavingAgain));
        }
        if !forks.is_empty() {
            self.notices.push(Notice::Forked);
            forks.iter().flat_map(|(old, new)| [old, new]).for_each(|id| self.revise(id));
        }
        forks
    }

    /// One file that cannot be written does not hold up the others.
    fn write_all(&mut self, directory: &Path, forks: &mut Forks) -> io::Result<()> {
        let lock = Lock::take(directory)?;
        // First, since records and logs refer to them.
        let profiles = self.archive.register.write(&lock, directory, &mut self.notices);
        let matches = self
            .write_matches(&lock, directory, forks)
            .and(self.write_nights(&lock, directory))
            .and(profiles);
        self.write_settings(&lock, directory)
            .and(self.logs.write(&lock, directory, &mut self.notices))
            .and(matches)
    }

    fn write_matches(&mut self, lock: &Lock, directory: &Path, forks: &mut Forks) -> io::Result<()> {
        let mut outcome = Ok(());
        self.archive.unsaved.retain(|id, record| {
            if self.too_large.contains(id) {
                return true;
            }
            match write_match(lock, directory, id, record) {
                Ok(Some(written)) => {
                    forks.extend((written != *id).then(|| (id.clone(), written)));
                    return false;
                }
                Ok(None) => {
                    self.too_large.insert(id.clone());
                    self.notices.push(Notice::MatchTooLarge);
                }
                Err(error) => outcome = Err(error),
            }
            true
        });
        let played = &mut self.archive.played;
        for (old, new) in forks {
            played.iter_mut().filter(|id| *id == old).for_each(|id| *id = new.clone());
        }
        if outcome.is_ok() {
            hint::PLAYED.put_first(lock, directory, &std::mem::take(played));
        }
        outcome
    }

    fn write_settings(&mut self, lock: &Lock, directory: &Path) -> io::Result<()> {
        if !self.settings_are_due() {
            return Ok(());
        }
        let (usable, problems) = settings_file(directory);
        let (path, mut document) = usable.ok_or_else(|| io::Error::other(problems[0].clone()))?;
        self.settings.write_changes(&self.saved_settings, &mut document);
        match json::to_text(&document) {
            Ok(text) => {
                lock.write(&path, &text)?;
                (self.saved_settings, self.too_large_settings) = (self.settings.clone(), None);
            }
            Err(cause) => {
                if self.too_large_settings.replace(self.settings.clone()).is_none() {
                    self.notices.push(Notice::UnusableFile(Problem::new(&path, Fault::Unwritable(cause))));
                }
            }
        }
        Ok(())
    }
}

pub(super) enum Update {
    /// The file holds all of the record already.
    Needless,
    Write {
        text: Result<String, Unreadable>,
        is_new: bool,
    },
    /// The file holds something else.
    Elsewhere,
}

/// A file is replaced only with a record that continues it.
pub(super) fn update_for(path: &Path, record: &Record) -> io::Result<Update> {
    Ok(match read::stored_record(path) {
        Ok(stored) if games::continues(&stored, record) => Update::Needless,
        // Someone may have added a note to the file since the match was loaded.
        Ok(stored) if games::continues(record, &stored) => {
            Update::Write { text: stored.caught_up_with(record).to_text(), is_new: false }
        }
        Err(fault) if fault.is_absence() => Update::Write { text: record.to_text(), is_new: true },
        Err(Fault::Disk(error)) if !path.exists() => return Err(error.kind.into()),
        Ok(_) | Err(_) => Update::Elsewhere,
    })
}

/// Returns the id that holds `record`, or `None` if no file can.
fn write_match(lock: &Lock, directory: &Path, id: &MatchId, record: &Record) -> io::Result<Option<MatchId>> {
    let mut id = id.clone();
    loop {
        let path = matches_in(directory).join(id.file_name());
        let (text, is_new) = match update_for(&path, record)? {
            Update::Needless => return Ok(Some(id)),
            Update::Write { text, is_new } => (text, is_new),
            Update::Elsewhere => {
                id = id.fork();
                continue;
            }
        };
        let Ok(text) = text else { return Ok(None) };
        lock.write(&path, &text)?;
        if is_new {
            hint::RECENT.put_first(lock, directory, std::slice::from_ref(&id));
        }
        return Ok(Some(id));
    }
}
