//! The right to play a match on, so that no second table overwrites its moves or deals its dice.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::{Fault, MatchId, Problem, Store, disk};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    /// With other windows, each of which goes on in a copy once they differ.
    Shared,
    /// For a table with phones.
    Sole,
}

/// A lock on a hidden file beside the record, since each save replaces the record's own. It ends with its
/// process. Where no file can be made or locked there is none, and each save still checks what it replaces.
pub struct Claim(Option<(File, PathBuf)>);

impl Claim {
    pub fn take(record: &Path, sharing: Sharing) -> Result<Self, Problem> {
        let real = disk::followed(record).unwrap_or_else(|_| record.to_owned());
        let name = [".".as_ref(), real.file_name().unwrap_or_default(), ".lock".as_ref()];
        let path = real.with_file_name(OsString::from_iter(name));
        let attempt = || {
            let made = |path| File::options().create(true).truncate(false).read(true).write(true).open(path);
            let Ok(file) = disk::ordinary(&path).and_then(|path| made(path).or_else(|_| File::open(path)))
            else {
                return Ok(Self(None));
            };
            match if sharing == Sharing::Sole { file.try_lock() } else { file.try_lock_shared() } {
                Ok(()) if disk::is_still_at(&file, &path) => Ok(Self(Some((file, path.clone())))),
                Err(TryLockError::Error(_)) => Ok(Self(None)),
                _ => Err(io::ErrorKind::ResourceBusy.into()),
            }
        };
        disk::patiently(disk::is_held, attempt).map_err(|_| Problem::new(record, Fault::InPlay))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some((file, path)) = &self.0
            && file.unlock().is_ok()
            && file.try_lock().is_ok()
            && disk::is_still_at(file, path)
        {
            let _ = fs::remove_file(path);
        }
    }
}

impl Store {
    pub(super) fn claim(&self, id: &MatchId, sharing: Sharing) -> Result<Claim, Problem> {
        if self.archive.directory.is_none() {
            return Ok(Claim(None));
        }
        let path = self.archive.path(id);
        // If this fails, so does the first save, which says so.
        let _ = disk::create_folder(disk::folder_of(&path));
        Claim::take(&path, sharing)
    }
}
