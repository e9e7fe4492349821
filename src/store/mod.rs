//! Settings and matches on disk. No failure here stops play: it becomes a [`Notice`].

mod archive;
mod disk;
mod export;
mod id;
mod keeper;
mod notice;
mod recent;
mod trash;
mod visit;

pub mod settings;

#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};

pub use archive::{Archive, Incoming, Listing, Summary};
pub use export::{ExportFormat, csv, export, suggested_name};
pub use id::MatchId;
pub use keeper::Shelf;
pub use notice::{Fault, Notice, Problem};
pub use trash::Deleted;
pub use visit::read_kiosk;

use crate::engine::record::Record;
use crate::games;
use crate::json::{self, Object, Unreadable};
use archive::Kin;
use disk::Lock;
use settings::Settings;

/// The second takes the changes while the first is damaged or from a newer version.
const SETTINGS_FILES: [&str; 2] = ["settings.json", "settings-spare.json"];

/// The platform's config directory for this program, if the user has one.
pub fn default_directory() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "dice-duel").map(|folders| folders.config_dir().to_owned())
}

/// Reads a record from anywhere, and checks it by playing it.
pub fn read_record(path: &Path) -> Result<Record, Problem> {
    let record = json::read(path).and_then(Record::from_json).map_err(|cause| Problem::new(path, cause))?;
    games::check(&record).map_err(|invalid| Problem::new(path, invalid))?;
    Ok(record)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Imported {
    Added(MatchId),
    AlreadyThere(MatchId),
}

/// One window's access to the config directory.
#[derive(Debug)]
pub struct Store {
    archive: Archive,
    /// The settings as this window last read or wrote them, and as it wants them.
    saved_settings: Settings,
    settings: Settings,
    in_outage: bool,
    notices: Vec<Notice>,
    trash: trash::Trash,
    /// How many matches a kiosk keeps. There, memory is where they belong.
    visit_limit: Option<usize>,
}

impl Store {
    /// Touches no file. Without a directory, everything is kept in memory.
    pub fn open(directory: Option<PathBuf>) -> Self {
        Self {
            archive: Archive { directory, unsaved: Default::default() },
            saved_settings: Settings::default(),
            settings: Settings::default(),
            in_outage: false,
            notices: Vec::new(),
            trash: Default::default(),
            visit_limit: None,
        }
    }

    /// What has happened since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub fn load_settings(&mut self) -> Settings {
        let Some(directory) = &self.archive.directory else { return self.settings.clone() };
        let (usable, problems) = settings_file(directory);
        let (settings, refused) =
            Settings::from_json(&usable.map(|(_, document)| document).unwrap_or_default());
        self.notices.extend(problems.into_iter().map(Notice::BadSettingsFile));
        self.notices.extend(refused.into_iter().map(Notice::BadSetting));
        (self.saved_settings, self.settings) = (settings.clone(), settings.clone());
        settings
    }

    /// Writes only what this window has changed, onto what the file holds now.
    pub fn save_settings(&mut self, settings: &Settings) {
        self.settings = settings.clone();
        self.retry();
    }

    /// When this returns, `record` is on the disk, or else in memory with a notice given.
    /// `id` changes if its file has come to hold something that `record` does not continue.
    pub fn save(&mut self, id: &mut MatchId, record: &Record) {
        self.archive.unsaved.insert(id.clone(), record.clone());
        self.make_room_for(id);
        if let Some((_, fork)) = self.flush().into_iter().find(|(old, _)| old == id) {
            *id = fork;
        }
    }

    /// Whether a later [`Store::retry`] could save something.
    pub fn needs_retry(&self) -> bool {
        self.archive.directory.is_some() && self.has_unsaved()
    }

    /// Writes what earlier saves could not. It is free when there is nothing to write.
    pub fn retry(&mut self) {
        self.flush();
    }

    pub fn load(&self, id: &MatchId) -> Result<Record, Problem> {
        self.archive.entry(id.clone()).map(|(_, record)| record)
    }

    /// A reader to hand to a worker thread.
    pub fn archive(&self) -> Archive {
        self.archive.clone()
    }

    /// Adds what [`Archive::examine`] has checked.
    pub fn import(&mut self, Incoming { record, kin }: Incoming) -> Imported {
        let mut id = match kin {
            Some(Kin::Duplicate(id)) => return Imported::AlreadyThere(id),
            Some(Kin::EarlierPart(id)) => id,
            None => MatchId::new(record.date),
        };
        self.save(&mut id, &record);
        Imported::Added(id)
    }

    fn has_unsaved(&self) -> bool {
        !self.archive.unsaved.is_empty() || self.settings != self.saved_settings
    }

    /// Returns the old and new id of each match that forked.
    fn flush(&mut self) -> Vec<(MatchId, MatchId)> {
        let mut forks = Vec::new();
        if !self.has_unsaved() || self.visit_limit.is_some() {
            return forks;
        }
        let failure = match self.archive.directory.clone() {
            None => Some(Notice::NowhereToSave),
            Some(directory) => (self.write_all(&directory, &mut forks).err())
                .map(|error| Notice::CannotSave { directory, cause: error.into() }),
        };
        if std::mem::replace(&mut self.in_outage, failure.is_some()) != self.in_outage {
            self.notices.push(failure.unwrap_or(Notice::SavingAgain));
        }
        if !forks.is_empty() {
            self.notices.push(Notice::Forked);
        }
        forks
    }

    /// One file that cannot be written does not hold up the others.
    fn write_all(&mut self, directory: &Path, forks: &mut Vec<(MatchId, MatchId)>) -> io::Result<()> {
        let lock = Lock::take(directory)?;
        let mut outcome = Ok(());
        self.archive.unsaved.retain(|id, record| match write_match(&lock, directory, id, record) {
            Ok(written) => {
                forks.extend((written != *id).then(|| (id.clone(), written)));
                false
            }
            Err(error) => {
                outcome = Err(error);
                true
            }
        });
        if self.settings != self.saved_settings {
            match settings_file(directory) {
                (Some((path, mut document)), _) => {
                    self.settings.write_changes(&self.saved_settings, &mut document);
                    lock.write(&path, &json::to_text(&document))?;
                }
                (None, problems) => return Err(io::Error::other(problems[0].clone())),
            }
            self.saved_settings = self.settings.clone();
        }
        outcome
    }
}

fn matches_in(directory: &Path) -> PathBuf {
    directory.join("matches")
}

/// Opening a pipe or a device could block for ever, so only ordinary files are read.
fn ordinary_file(path: &Path) -> Result<&Path, Fault> {
    if path.metadata()?.is_file() { Ok(path) } else { Err(Fault::NotAFile) }
}

fn read_document(path: &Path) -> Result<Object, Fault> {
    Ok(json::read(ordinary_file(path)?)?)
}

fn read_stored(path: &Path) -> Result<Record, Fault> {
    Ok(Record::from_json(read_document(path)?)?)
}

/// The first settings file that is sound or absent, and what is wrong with those before it.
fn settings_file(directory: &Path) -> (Option<(PathBuf, Object)>, Vec<Problem>) {
    let mut problems = Vec::new();
    for path in SETTINGS_FILES.map(|name| directory.join(name)) {
        let checked = read_document(&path)
            .and_then(|document| Ok(json::check_format(&document, settings::FORMAT).map(|()| document)?));
        match checked {
            Ok(document) => return (Some((path, document)), problems),
            Err(fault) if fault.is_absence() => return (Some((path, Object::new())), problems),
            Err(fault) => problems.push(Problem { path, fault }),
        }
    }
    (None, problems)
}

/// Replaces a file only with a record that continues it. Returns the id that holds `record`.
fn write_match(lock: &Lock, directory: &Path, id: &MatchId, record: &Record) -> io::Result<MatchId> {
    let mut id = id.clone();
    loop {
        let path = matches_in(directory).join(id.file_name());
        match read_stored(&path) {
            Ok(stored) if stored.continues(record) => return Ok(id),
            Ok(stored) if record.continues(&stored) => {
                // Someone may have added a note to the file since the match was loaded.
                let mut record = record.clone();
                record.unknown.extend(stored.unknown);
                return lock.write(&path, &record.to_json()).map(|()| id);
            }
            Err(fault) if fault.is_absence() => {
                lock.write(&path, &record.to_json())?;
                recent::add(lock, directory, &id);
                return Ok(id);
            }
            Err(Fault::Unreadable(Unreadable::Disk(error))) if !path.exists() => {
                return Err(error.kind.into());
            }
            Ok(_) | Err(_) => id = id.fork(),
        }
    }
}
