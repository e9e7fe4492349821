//! What the store has to tell the player.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::engine::replay::Invalid;
use crate::json::{DiskError, Mismatch, Unreadable};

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
    BadSettingsFile(Problem),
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
            Self::BadSettingsFile(problem) => {
                tr!("Cannot use {0}: {1}. The file is left as it is.", shown(&problem.path), problem.cause())
            }
            Self::BadSetting(Mismatch { path, cause }) => {
                tr!("The setting {0} keeps its default: {1}.", path, printable(cause.trim_end_matches('.')))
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
        printable(&self.fault.to_string())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error("{}", tr!("it is not an ordinary file"))]
    NotAFile,
}

impl Fault {
    pub(super) fn is_absence(&self) -> bool {
        use std::io::ErrorKind::{NotADirectory, NotFound};
        matches!(self, Self::Unreadable(Unreadable::Disk(error)) if matches!(error.kind, NotFound | NotADirectory))
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::Unreadable(error.into())
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Spells out what would act on a terminal or turn a line around.
fn printable(text: &str) -> String {
    let acts = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if acts(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}
