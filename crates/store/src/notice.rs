//! What the store has to tell the player.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use engine::json::{MAX_BYTES, Mismatch, Unreadable};
use engine::replay::Invalid;

const LONGEST_PATH: usize = 160;
const LONGEST_CAUSE: usize = 260;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// There is no config directory at all.
    NowhereToSave,
    /// Given once, however many saves fail after it.
    CannotSave {
        directory: PathBuf,
        cause: DiskError,
    },
    SavingAgain,
    /// Another window has played on from the same match.
    Forked,
    /// Given once for each match.
    MatchTooLarge,
    UnusableFile(Problem),
    BadSetting(Mismatch),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NowhereToSave => {
                tr!("There is no folder to save in. You can play, but nothing is kept after you quit.")
            }
            Self::CannotSave { directory, cause } => tr!(
                "Cannot save in {0}: {1}. You can play on, and saving resumes when it can.",
                shown(directory),
                cause
            ),
            Self::SavingAgain => tr!("Saving works again, and everything is saved."),
            Self::Forked => tr!("This match was changed elsewhere. Both versions are kept in the history."),
            Self::MatchTooLarge => tr!(
                "This match has reached the size limit of {0} MiB. You can play on, but its further moves are not saved.",
                MAX_BYTES >> 20
            ),
            Self::UnusableFile(problem) => {
                tr!("Cannot use {0}: {1}. The file is left as it is.", shown(&problem.path), problem.cause())
            }
            Self::BadSetting(Mismatch { path, cause }) => {
                tr!("The setting {0} keeps its default: {1}.", path, quoted(cause.trim_end_matches('.'), LONGEST_CAUSE))
            }
        })
    }
}

/// A file that could not be used, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", shown(.path), self.cause())]
pub struct Problem {
    pub path: PathBuf,
    pub fault: Fault,
}

impl Problem {
    pub(super) fn new(path: &Path, fault: impl Into<Fault>) -> Self {
        Self { path: path.to_owned(), fault: fault.into() }
    }

    fn cause(&self) -> String {
        quoted(&self.fault.to_string(), LONGEST_CAUSE)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Disk(DiskError),
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error("{}", tr!("this match is being played at another table; close that one first"))]
    InPlay,
    /// Holds what a reader would have said.
    #[error("{}", tr!("once saved, it would not open again, because {0}", .0))]
    Unwritable(Unreadable),
}

impl Fault {
    pub(super) fn is_absence(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        matches!(self, Self::Disk(DiskError { kind: NotFound | NotADirectory, .. }))
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Disk(error.into())
    }
}

/// An `io::Error` that can be cloned, compared and translated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiskError {
    pub kind: io::ErrorKind,
    detail: String,
}

impl From<io::Error> for DiskError {
    fn from(error: io::Error) -> Self {
        Self { kind: error.kind(), detail: error.to_string() }
    }
}

impl std::error::Error for DiskError {}

impl fmt::Display for DiskError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use io::ErrorKind::*;
        f.write_str(&match self.kind {
            NotFound => tr!("there is no such file or folder"),
            PermissionDenied => tr!("permission is denied"),
            ReadOnlyFilesystem => tr!("the disk is read-only"),
            StorageFull | QuotaExceeded => tr!("the disk is full"),
            IsADirectory => tr!("it is a folder, not a file"),
            NotADirectory | AlreadyExists => tr!("a file stands where a folder should be"),
            ResourceBusy => tr!("another program is using it"),
            _ => quoted(&self.detail, LONGEST_CAUSE),
        })
    }
}

/// A path as a message shows it.
pub fn shown(path: &Path) -> String {
    quoted(&path.to_string_lossy(), LONGEST_PATH)
}

/// Spells out what would act on a terminal or turn a line around, and leaves out the middle of what is
/// too long: the two ends say where a fault is, and what it is.
fn quoted(text: &str, most: usize) -> String {
    let acts = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut letters = Vec::new();
    for c in text.chars() {
        if acts(c) { letters.extend(c.escape_default()) } else { letters.push(c) }
    }
    if letters.len() > most {
        letters.splice(most / 2..letters.len() - most / 2, ['…']);
    }
    letters.into_iter().collect()
}
