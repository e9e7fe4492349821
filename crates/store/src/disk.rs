//! Changes to files that survive a power cut and a second window.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A save takes milliseconds; a window that holds the lock for longer is stopped or stuck.
const PATIENCE: Duration = Duration::from_secs(1);

/// Refuses all but an ordinary file or nothing. Opening a pipe or a device could block for ever,
/// and renaming onto one would destroy it.
pub fn ordinary(path: &Path) -> io::Result<&Path> {
    match path.metadata() {
        Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Err(io::Error::other(tr!("it is not an ordinary file"))),
        _ => Ok(path),
    }
}

/// Tries again for a moment while `is_passing` says that the fault may pass.
pub(super) fn patiently<T>(
    is_passing: impl Fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    let start = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_passing(&error) && start.elapsed() < PATIENCE => {
                std::thread::sleep(Duration::from_millis(1))
            }
            outcome => return outcome,
        }
    }
}

/// By another program, such as a virus scanner. The codes are Windows' sharing and lock violations.
pub(super) fn is_held(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::ResourceBusy
        || (cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33)))
}

/// Windows denies access to a rename onto a file that is held.
pub(super) fn is_rename_held(error: &io::Error) -> bool {
    is_held(error) || error.kind() == io::ErrorKind::PermissionDenied
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(is_rename_held, || fs::rename(from, to))
}

/// Whether a file that has just been locked was not removed by the lock's last holder.
pub(super) fn is_still_at(file: &File, path: &Path) -> bool {
    #[cfg(unix)]
    let is_linked = file.metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::nlink(&it) > 0);
    #[cfg(not(unix))]
    let is_linked = file.metadata().is_ok();
    is_linked && path.exists()
}

/// Settings that are a link into someone's dotfiles stay a link.
pub(super) fn followed(path: &Path) -> io::Result<PathBuf> {
    if path.is_symlink() { fs::canonicalize(path) } else { Ok(path.to_owned()) }
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A new folder is itself an entry that a power cut can lose.
pub(super) fn create_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() || folder == folder_of(folder) {
        return Ok(());
    }
    create_folder(folder_of(folder))?;
    fs::create_dir_all(folder)?;
    sync_folder(folder_of(folder))
}

/// Windows cannot open a folder as a file.
pub(super) fn sync_folder(folder: &Path) -> io::Result<()> {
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
