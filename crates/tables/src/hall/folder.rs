//! The data folder, and the two ways in which a table's file changes. Each is on the disk when it returns.

use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Instant, SystemTime};

use engine::host::lock;

use super::settings::{CODE_LENGTH, Log};
use crate::tickets::CODE_LETTERS;

/// Far above a night of the longest matches.
const LARGEST_FILE: u64 = 64 << 20;
const DRAFT: &str = ".draft-";
const SECONDS_BETWEEN_COMPLAINTS: u64 = 60;

/// A table's file is `LABEL-CODE.table`, so the code outlives any damage. The log has the label alone.
#[derive(Clone)]
pub struct Name {
    pub label: String,
    pub code: String,
}

pub struct Folder {
    root: PathBuf,
    tables: PathBuf,
    health: Mutex<Health>,
    pub log: Log,
    _claim: File,
}

#[derive(Default)]
struct Health {
    is_failing: bool,
    complained: Option<Instant>,
    owes_good_news: bool,
}

impl Name {
    fn of(file: &str) -> Option<Self> {
        let (label, code) = file.strip_suffix(".table")?.split_once('-')?;
        let is_code = code.len() == CODE_LENGTH && code.bytes().all(|it| CODE_LETTERS.contains(&it));
        (is_code && label.bytes().all(|it| it.is_ascii_hexdigit()))
            .then(|| Self { label: label.to_owned(), code: code.to_owned() })
    }
}

impl Folder {
    pub fn claim(root: &Path, log: Log) -> Result<Self, String> {
        let cannot = |error: io::Error| format!("cannot keep tables in {}: {error}", root.display());
        let (tables, mut builder) = (root.join("tables"), DirBuilder::new());
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&tables).map_err(cannot)?;
        let claim = OpenOptions::new().create(true).append(true).open(root.join("lock")).map_err(cannot)?;
        claim.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => format!("another server is using {}", root.display()),
            TryLockError::Error(error) => cannot(error),
        })?;
        let _ = sync_folder(root);
        Ok(Self { root: root.to_owned(), tables, health: Mutex::default(), log, _claim: claim })
    }

    pub fn last_port(&self) -> Option<u16> {
        String::from_utf8(read(&self.root.join("port")).ok()?).ok()?.trim().parse().ok()
    }

    /// A full disk must not stop the start.
    pub fn keep_port(&self, port: u16) {
        if self.last_port() != Some(port) {
            let _ = replace(&self.root, &self.root.join("port"), &format!("{port}\n"));
        }
    }

    /// Also clears away the drafts that a kill has left.
    pub fn names(&self) -> Result<Vec<Name>, String> {
        let cannot = |error: io::Error| format!("cannot read {}: {error}", self.tables.display());
        let mut names = Vec::new();
        for entry in fs::read_dir(&self.tables).map_err(cannot)? {
            let file = entry.map_err(cannot)?.file_name().to_string_lossy().into_owned();
            if file.starts_with(DRAFT) {
                let _ = fs::remove_file(self.tables.join(&file));
            }
            names.extend(Name::of(&file));
        }
        Ok(names)
    }

    pub fn read(&self, name: &Name) -> io::Result<Vec<u8>> {
        read(&self.path(name))
    }

    pub fn changed(&self, name: &Name) -> SystemTime {
        self.path(name).metadata().and_then(|it| it.modified()).unwrap_or_else(|_| SystemTime::now())
    }

    pub fn append(&self, name: &Name, text: &str) -> Result<(), String> {
        let file = OpenOptions::new().append(true).open(self.path(name));
        self.note(file.and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| file.sync_data())))
    }

    pub fn replace(&self, name: &Name, text: &str) -> Result<(), String> {
        self.note(replace(&self.tables, &self.path(name), text))
    }

    pub fn remove(&self, name: &Name) {
        if let Err(error) = fs::remove_file(self.path(name)) {
            (self.log)(&format!("cannot delete table {}: {}", name.label, error.kind()));
        }
    }

    pub fn is_failing(&self) -> bool {
        lock(&self.health).is_failing
    }

    /// The health check must recover even if no table tries again.
    pub fn try_again(&self) {
        if self.is_failing() {
            let probe = self.tables.join(format!("{DRAFT}probe"));
            let _ = self.note(replace(&self.tables, &probe, &" ".repeat(1 << 16)));
            let _ = fs::remove_file(probe);
        }
    }

    fn path(&self, Name { label, code }: &Name) -> PathBuf {
        self.tables.join(format!("{label}-{code}.table"))
    }

    /// Only an error's kind is told, since its text may have a file's name, and so a code.
    fn note(&self, outcome: io::Result<()>) -> Result<(), String> {
        let (outcome, mut health) = (outcome.map_err(|error| error.kind().to_string()), lock(&self.health));
        health.is_failing = outcome.is_err();
        let is_due = health.complained.is_none_or(|it| it.elapsed().as_secs() >= SECONDS_BETWEEN_COMPLAINTS);
        let news = match &outcome {
            Err(cause) if is_due => {
                (health.complained, health.owes_good_news) = (Some(Instant::now()), true);
                Some(format!("cannot save in {}: {cause}; moves wait until that passes", self.root.display()))
            }
            Ok(()) if std::mem::take(&mut health.owes_good_news) => Some("saving works again".to_owned()),
            _ => None,
        };
        drop(health);
        news.inspect(|news| (self.log)(news));
        outcome
    }
}

/// Opening a pipe could block for ever.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (found, mut bytes) = (path.metadata()?, Vec::new());
    if !found.is_file() || found.len() > LARGEST_FILE {
        return Err(
            if found.is_file() { io::ErrorKind::FileTooLarge } else { io::ErrorKind::InvalidData }.into()
        );
    }
    File::open(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Only its owner can read the new file.
fn replace(folder: &Path, path: &Path, text: &str) -> io::Result<()> {
    let mut draft = tempfile::Builder::new().prefix(DRAFT).tempfile_in(folder)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    sync_folder(folder)
}

/// Windows cannot open a folder as a file.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}
