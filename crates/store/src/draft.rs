//! The next content of a file, written beside it and then put in its place.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use engine::host::lock;
use tempfile::{Builder, NamedTempFile};

use super::disk::{self, folder_of, followed, ordinary};

const PREFIX: &str = ".draft-";
/// Enough that no file of a person's has such a name.
const RANDOM_LETTERS: usize = 16;

/// Dropped before [`Draft::commit`], it leaves the file as it was.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// For a file that no lock guards.
    pub fn of(path: &Path) -> io::Result<Self> {
        let target = followed(ordinary(path)?)?;
        Ok(Self::like(held(folder_of(&target), with_usual_permissions)?, target))
    }

    /// For the holder of the config directory's lock, whom one name serves for every write.
    pub(super) fn sole(path: &Path) -> io::Result<Self> {
        let target = followed(ordinary(path)?)?;
        let _ = fs::remove_file(folder_of(&target).join(".draft"));
        let file = with_usual_permissions(Builder::new().prefix(".draft").rand_bytes(0), folder_of(&target))?;
        Ok(Self::like(file, target))
    }

    /// For a secret: only its owner can read the file, whatever was there before.
    pub(super) fn private(path: &Path) -> io::Result<Self> {
        let folder = folder_of(ordinary(path)?);
        disk::create_folder(folder)?;
        Ok(Self { file: held(folder, |name, folder| name.tempfile_in(folder))?, target: path.to_owned() })
    }

    /// Before anything is written. A file system without owners or modes refuses, and loses nothing.
    fn like(file: NamedTempFile, target: PathBuf) -> Self {
        if let Ok(old) = target.metadata() {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(file.as_file(), None, Some(old.gid()));
                let _ = fchown(file.as_file(), Some(old.uid()), None);
            }
            let _ = file.as_file().set_permissions(old.permissions());
        }
        Self { file, target }
    }

    /// Once this returns, the file holds what `write` wrote, for good.
    pub fn commit(self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let mut out = BufWriter::new(self.file.as_file());
        write(&mut out)?;
        disk::unless_refused(out.into_inner()?.sync_all())?;
        disk::sync_folder(folder_of(&self.put_in_place()?))
    }

    pub(super) fn commit_unsynced(mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes)?;
        self.put_in_place().map(drop)
    }

    fn put_in_place(self) -> io::Result<PathBuf> {
        let mut unplaced = Some(self.file);
        disk::patiently(disk::is_rename_held, || {
            match unplaced.take().map(|file| file.persist(&self.target)) {
                Some(Err(failure)) => {
                    unplaced = Some(failure.file);
                    Err(failure.error)
                }
                _ => Ok(()),
            }
        })?;
        Ok(self.target)
    }
}

fn with_usual_permissions(name: &Builder, folder: &Path) -> io::Result<NamedTempFile> {
    name.make_in(folder, |draft| File::create_new(draft))
}

/// A draft is locked while its writer lives, which tells it from what a killed one left.
fn held(folder: &Path, make: fn(&Builder, &Path) -> io::Result<NamedTempFile>) -> io::Result<NamedTempFile> {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if lock(&SWEPT).insert(folder.to_owned()) {
        sweep(folder);
    }
    disk::patiently(disk::is_held, || {
        let draft = make(Builder::new().prefix(PREFIX).rand_bytes(RANDOM_LETTERS), folder)?;
        // Another program's sweep can come between the making and the locking.
        let is_lost = draft.as_file().lock().is_ok() && !disk::is_still_at(draft.as_file(), draft.path());
        if is_lost { Err(io::ErrorKind::ResourceBusy.into()) } else { Ok(draft) }
    })
}

fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let letters = name.to_str().and_then(|name| name.strip_prefix(PREFIX));
        if let Some(letters) = letters.filter(|it| it.bytes().all(|letter| letter.is_ascii_alphanumeric()))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
            && (letters.len() == RANDOM_LETTERS || (letters.len() == 6 && is_begun_json(&file)))
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Version 0.1's drafts have a name that a person could choose too, so their content must fit as well.
fn is_begun_json(mut file: &File) -> bool {
    let mut first = [b'{'];
    file.read(&mut first).is_ok() && b"{[".contains(&first[0])
}
