//! Deleting with undo. A match is moved, in one step, so that a crash leaves it in one place or the other.

use std::fs;
use std::path::{Path, PathBuf};

use engine::record::Record;
use jiff::{SignedDuration, Timestamp};

use super::lock::Lock;
use super::{MatchId, Problem, Sharing, Store, hint, id};

/// How long a deleted match outlives a window that crashed before it could empty its trash.
const GRACE: SignedDuration = SignedDuration::from_hours(30 * 24);

/// What [`Store::undo_delete`] needs. It is good until the store closes.
#[derive(Clone, Debug)]
pub struct Deleted {
    id: MatchId,
    file: Option<PathBuf>,
    ticket_file: Option<PathBuf>,
    /// The files of the night whose last match it was, each with its own place.
    night_files: Vec<(PathBuf, PathBuf)>,
    unsaved: Option<Record>,
}

impl Store {
    /// Refused while a table with phones has the match. Its tickets go with it and come back with it,
    /// and so does a night that has no other match.
    pub fn delete(&mut self, id: &MatchId) -> Result<Deleted, Problem> {
        let _claim = self.claim(id, Sharing::Shared)?;
        let file = self.throw_away(&self.archive.path(id))?;
        // Tickets that stay behind do no harm, and are in their place after an undo.
        let ticket_file = self.ticket_file(id).and_then(|file| self.throw_away(&file.0).ok()?);
        let night = self.archive.night_of_only(id).into_iter();
        let places =
            night.flat_map(|id| self.ticket_file(&id).map(|it| [it.0, self.archive.night_path(&id)]));
        let places: Vec<PathBuf> = places.flatten().collect();
        let night_files =
            places.into_iter().filter_map(|it| Some((self.throw_away(&it).ok()??, it))).collect();
        self.too_large.remove(id);
        self.revise(id);
        Ok(Deleted {
            id: id.clone(),
            file,
            ticket_file,
            night_files,
            unsaved: self.archive.unsaved.remove(id),
        })
    }

    /// Returns where it is now, if it was there.
    fn throw_away(&mut self, path: &Path) -> Result<Option<PathBuf>, Problem> {
        let Some(directory) = self.archive.directory.as_ref().filter(|_| path.symlink_metadata().is_ok())
        else {
            return Ok(None);
        };
        let trash = directory.join("deleted");
        remove_expired(&trash);
        let target = trash.join(MatchId::new(None).file_name());
        let moved = Lock::take(directory).and_then(|lock| lock.rename(path, &target));
        moved.map_err(|error| Problem::new(path, error))?;
        self.trash.0.push(target.clone());
        Ok(Some(target))
    }

    /// Returns the match's id, which is a new one if its file name has been taken since.
    pub fn undo_delete(&mut self, deleted: &Deleted) -> Result<MatchId, Problem> {
        let mut id = deleted.id.clone();
        if let (Some(file), Some(directory)) = (&deleted.file, &self.archive.directory) {
            let lock = Lock::take(directory).map_err(|error| Problem::new(directory, error))?;
            while self.archive.path(&id).symlink_metadata().is_ok() {
                id = id.fork();
            }
            // The tickets first: they alone say that a record of version 0.1 is a match with phones.
            if let Some((tickets, place)) = deleted.ticket_file.as_ref().zip(self.ticket_file(&id))
                && tickets.exists()
            {
                lock.rename(tickets, &place.0).map_err(|error| Problem::new(tickets, error))?;
            }
            for (file, place) in deleted.night_files.iter().filter(|(file, _)| file.exists()) {
                lock.rename(file, place).map_err(|error| Problem::new(file, error))?;
            }
            lock.rename(file, &self.archive.path(&id)).map_err(|error| Problem::new(file, error))?;
            hint::RECENT.put_first(&lock, directory, std::slice::from_ref(&id));
        }
        if let Some(record) = &deleted.unsaved {
            self.keep(&mut id, record);
        }
        self.revise(&id);
        Ok(id)
    }
}

/// The files that this window has deleted. They go for good when it closes.
#[derive(Debug, Default)]
pub(super) struct Trash(Vec<PathBuf>);

impl Drop for Trash {
    fn drop(&mut self) {
        for file in &self.0 {
            let _ = fs::remove_file(file);
        }
    }
}

fn remove_expired(trash: &Path) {
    let Ok(oldest) = Timestamp::now().checked_sub(GRACE).map(id::stamp) else { return };
    for file in fs::read_dir(trash).into_iter().flatten().flatten() {
        if MatchId::of_file(file.file_name())
            .is_some_and(|id| id.stamp().is_some_and(|stamp| *stamp < *oldest))
        {
            let _ = fs::remove_file(file.path());
        }
    }
}
