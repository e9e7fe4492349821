//! The lock on the config directory, and the writes that need it.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use super::disk::{create_folder, folder_of, is_held, ordinary, patiently, rename, sync_folder};
use super::draft::Draft;
use super::notice::DiskError;

/// The sole right to change files in the config directory. It ends with its process.
pub struct Lock {
    file: Option<File>,
}

impl Lock {
    pub fn take(directory: &Path) -> io::Result<Self> {
        create_folder(directory)?;
        let path = directory.join(".lock");
        ordinary(&path).map_err(|error| io::Error::other(format!(".lock: {}", DiskError::from(error))))?;
        let file = File::options().create(true).truncate(false).write(true).open(path)?;
        let is_locked = patiently(is_held, || match file.try_lock() {
            Ok(()) => Ok(true),
            // Some network file systems have no locks. Each write is still whole.
            Err(TryLockError::Error(_)) => Ok(false),
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::ResourceBusy.into()),
        })?;
        Ok(Self { file: is_locked.then_some(file) })
    }

    /// Once this returns, `path` holds `text` for good. Until then it holds what it did before.
    pub fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        create_folder(folder_of(path))?;
        self.draft_of(path)?.commit(|out| out.write_all(text.as_bytes()))
    }

    /// Like `write`, without the wait for the disk: for a file that can be made again.
    pub fn write_hint(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.draft_of(path)?.commit_unsynced(bytes)
    }

    pub fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        create_folder(folder_of(to))?;
        rename(from, to)?;
        sync_folder(folder_of(to)).and_then(|()| sync_folder(folder_of(from)))
    }

    /// Under a real lock one name serves every write, so crashes cannot pile up drafts.
    fn draft_of(&self, path: &Path) -> io::Result<Draft> {
        if self.file.is_some() { Draft::sole(path) } else { Draft::of(path) }
    }
}
