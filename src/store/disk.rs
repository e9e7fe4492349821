//! Changes to files that survive a power cut and a second window.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use super::notice::DiskError;

/// A save takes milliseconds; a window that holds the lock for longer is stopped or stuck.
const PATIENCE: Duration = Duration::from_secs(1);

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
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self { file: Some(file) }),
                // Some network file systems have no locks. Each write is still whole.
                Err(TryLockError::Error(_)) => return Ok(Self { file: None }),
                Err(_) if start.elapsed() > PATIENCE => return Err(io::ErrorKind::ResourceBusy.into()),
                Err(_) => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }

    /// Once this returns, `path` holds `text` for good. Until then it holds what it did before.
    pub fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        create_folder(folder_of(path))?;
        self.draft_of(path)?.commit(|out| out.write_all(text.as_bytes()))
    }

    /// Like `write`, without the wait for the disk: for a file that can be made again.
    pub fn write_hint(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let Draft { mut file, target } = self.draft_of(path)?;
        file.write_all(bytes)?;
        Ok(file.persist(target).map(drop)?)
    }

    pub fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        create_folder(folder_of(to))?;
        fs::rename(from, to)?;
        sync_folder(folder_of(to)).and_then(|()| sync_folder(folder_of(from)))
    }

    /// Under a real lock one name serves every write, so crashes cannot pile up drafts.
    fn draft_of(&self, path: &Path) -> io::Result<Draft> {
        if self.file.is_none() {
            return Draft::of(path);
        }
        let _ = fs::remove_file(folder_of(&followed(ordinary(path)?)?).join(".draft"));
        Draft::named(path, tempfile::Builder::new().prefix(".draft").rand_bytes(0))
    }
}

/// Refuses all but an ordinary file or nothing. Opening a pipe or a device could block for ever,
/// and renaming onto one would destroy it.
pub fn ordinary(path: &Path) -> io::Result<&Path> {
    match path.metadata() {
        Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Err(io::Error::other(tr!("it is not an ordinary file"))),
        _ => Ok(path),
    }
}

/// The next content of a file. Dropped before [`Draft::commit`], it leaves the file as it was.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// For a file outside the config directory, where no lock guards the draft's name.
    pub fn of(path: &Path) -> io::Result<Self> {
        Self::named(path, tempfile::Builder::new().prefix(".draft-"))
    }

    /// For a secret: only its owner can read the file, whatever was there before.
    #[cfg(feature = "phones")]
    pub(super) fn private(path: &Path) -> io::Result<Self> {
        let folder = folder_of(ordinary(path)?);
        create_folder(folder)?;
        let file = tempfile::Builder::new().prefix(".draft-").tempfile_in(folder)?;
        Ok(Self { file, target: path.to_owned() })
    }

    fn named(path: &Path, name: &tempfile::Builder) -> io::Result<Self> {
        let target = followed(ordinary(path)?)?;
        // Unlike `tempfile_in`, this gives a new file the usual permissions.
        let file = name.make_in(folder_of(&target), |draft| File::create_new(draft))?;
        // Before anything is written. A file system without owners or modes refuses, and loses nothing.
        if let Ok(old) = target.metadata() {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(file.as_file(), None, Some(old.gid()));
                let _ = fchown(file.as_file(), Some(old.uid()), None);
            }
            let _ = file.as_file().set_permissions(old.permissions());
        }
        Ok(Self { file, target })
    }

    /// Once this returns, the file holds what `write` wrote, for good.
    pub fn commit(self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        let mut out = BufWriter::new(self.file.as_file());
        write(&mut out)?;
        unless_refused(out.into_inner()?.sync_all())?;
        self.file.persist(&self.target)?;
        sync_folder(folder_of(&self.target))
    }
}

/// Settings that are a link into someone's dotfiles stay a link.
fn followed(path: &Path) -> io::Result<PathBuf> {
    if path.is_symlink() { fs::canonicalize(path) } else { Ok(path.to_owned()) }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A new folder is itself an entry that a power cut can lose.
fn create_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() || folder == folder_of(folder) {
        return Ok(());
    }
    create_folder(folder_of(folder))?;
    fs::create_dir_all(folder)?;
    sync_folder(folder_of(folder))
}

/// Windows cannot open a folder as a file.
fn sync_folder(folder: &Path) -> io::Result<()> {
    unless_refused(File::open(folder).and_then(|folder| folder.sync_all()))
}

/// File systems refuse to sync with many codes, so it is the errors that mean lost data that are listed.
pub(super) fn unless_refused(synced: io::Result<()>) -> io::Result<()> {
    use io::ErrorKind::*;
    // `EIO`; on Windows a bad checksum, a write fault, a network error, a lost share and a device error.
    const FAULTS: &[i32] = if cfg!(windows) { &[23, 29, 59, 64, 1117] } else { &[5] };
    synced.or_else(|error| match error.kind() {
        StorageFull | QuotaExceeded | FileTooLarge | ReadOnlyFilesystem => Err(error),
        StaleNetworkFileHandle | NetworkDown | HostUnreachable | NotConnected | TimedOut => Err(error),
        _ if error.raw_os_error().is_some_and(|code| FAULTS.contains(&code)) => Err(error),
        _ => Ok(()),
    })
}
