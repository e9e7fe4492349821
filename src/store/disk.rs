//! Changes to files that survive a power cut and a second window.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A save takes milliseconds; a window that holds the lock for longer is stopped or stuck.
const PATIENCE: Duration = Duration::from_secs(1);

/// The sole right to change files in the config directory. It ends with its process.
pub struct Lock {
    file: Option<File>,
}

impl Lock {
    pub fn take(directory: &Path) -> io::Result<Self> {
        create_folder(directory)?;
        let file = File::options().create(true).truncate(false).write(true).open(directory.join(".lock"))?;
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
        // Settings that are a link into someone's dotfiles stay a link.
        let path = &if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
        create_folder(folder_of(path))?;
        let draft = self.draft_beside(path);
        let written = write_new(&draft, text.as_bytes()).and_then(|()| fs::rename(&draft, path));
        if written.is_err() {
            let _ = fs::remove_file(&draft);
        }
        written.and_then(|()| sync_folder(folder_of(path)))
    }

    /// Like `write`, without the wait for the disk: for a file that can be made again.
    pub fn write_hint(&self, path: &Path, text: &str) -> io::Result<()> {
        let draft = self.draft_beside(path);
        fs::write(&draft, text).and_then(|()| fs::rename(&draft, path))
    }

    pub fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        create_folder(folder_of(to))?;
        fs::rename(from, to)?;
        sync_folder(folder_of(to)).and_then(|()| sync_folder(folder_of(from)))
    }

    /// Under a real lock one name serves every write, so crashes cannot pile up drafts.
    fn draft_beside(&self, path: &Path) -> PathBuf {
        let suffix = if self.file.is_some() { String::new() } else { format!("-{}", std::process::id()) };
        let draft = folder_of(path).join(format!(".draft{suffix}"));
        let _ = fs::remove_file(&draft);
        draft
    }
}

/// Fails if `path` exists, and leaves no part of a file behind.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    written.inspect_err(|_| drop(fs::remove_file(path)))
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

/// Windows cannot open a folder as a file, and some file systems cannot sync one.
fn sync_folder(folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => Ok(()),
        synced => synced,
    }
}
