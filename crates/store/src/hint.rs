//! Short lists of matches, which spare reading a large folder.
//! They are only hints: no match is lost if one is missing, stale or damaged.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::{MatchId, read};

/// More than a screenful of the history.
pub const SCREENFUL: usize = 32;
/// The newest matches. Twice a screenful is kept, so that a few deletions do not leave the first one short.
pub const RECENT: Hint = Hint { file: ".recent", length: 2 * SCREENFUL };
/// The matches last played. A record's date says only when it began, and by whose clock.
pub const PLAYED: Hint = Hint { file: ".played", length: 100 };

pub struct Hint {
    file: &'static str,
    pub length: usize,
}

impl Hint {
    pub fn path(&self, directory: &Path) -> PathBuf {
        directory.join(self.file)
    }

    pub fn read(&self, directory: &Path) -> Vec<MatchId> {
        let bytes = read::stored_bytes(&self.path(directory), 32 << 10).unwrap_or_default();
        let names = bytes.split(|&byte| byte == b'\n').map(file_name);
        names.filter_map(MatchId::of_file).take(self.length).collect()
    }

    pub fn put_first(&self, lock: &Lock, directory: &Path, first: &[MatchId]) {
        let known = self.read(directory);
        if !known.starts_with(first) {
            self.write(lock, directory, first.iter().chain(known.iter().filter(|id| !first.contains(id))));
        }
    }

    pub fn replace(&self, directory: &Path, ids: &[MatchId]) {
        if !self.read(directory).starts_with(ids)
            && let Ok(lock) = Lock::take(directory)
        {
            self.write(&lock, directory, ids.iter());
        }
    }

    fn write<'a>(&self, lock: &Lock, directory: &Path, ids: impl Iterator<Item = &'a MatchId>) {
        let names: Vec<_> = ids.take(self.length).map(|id| id.file_name().as_encoded_bytes()).collect();
        let _ = lock.write_hint(&self.path(directory), &names.join(&b'\n'));
    }
}

#[cfg(unix)]
fn file_name(bytes: &[u8]) -> OsString {
    std::os::unix::ffi::OsStringExt::from_vec(bytes.to_vec())
}

#[cfg(not(unix))]
fn file_name(bytes: &[u8]) -> OsString {
    String::from_utf8_lossy(bytes).into_owned().into()
}
