//! Settings, profiles and matches on disk. No failure here stops play: it becomes a [`Notice`].

#[macro_use]
extern crate text;

mod archive;
mod claim;
mod digests;
mod disk;
mod draft;
mod export;
mod hint;
mod id;
mod keeper;
mod lock;
mod logs;
mod meetings;
mod nights;
mod notice;
mod profiles;
mod progress;
mod read;
mod recollection;
mod saving;
mod tickets;
mod trash;
mod visit;

pub mod games;
#[cfg(any(test, feature = "fuzzing"))]
pub mod round_trip;
pub mod settings;

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use archive::Kin;
pub use archive::{Archive, Event, Incoming, Listing, Summary};
pub use claim::{Claim, Sharing};
pub use draft::Draft;
use engine::json::Object;
use engine::record::Record;
pub use export::{ExportFormat, csv, export, suggested_name};
pub use id::MatchId;
pub use keeper::{RecordFile, Shelf};
pub use logs::{Heard, Log};
pub use notice::{Fault, Notice, Problem, shown};
pub use profiles::Profile;
pub use progress::Inquiry;
pub use read::{read_bytes, read_json, read_record, slip_in_options};
use settings::Settings;
pub use tickets::TicketFile;
pub use trash::Deleted;
pub use visit::read_kiosk;

/// The second takes the changes while the first is damaged or from a newer version.
const SETTINGS_FILES: [&str; 2] = ["settings.json", "settings-spare.json"];

/// The platform's config directory for this program, if the user has one.
pub fn default_directory() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "dice-duel").map(|folders| folders.config_dir().to_owned())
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
    /// What has outgrown the limit of a file, so that trying again is of no use.
    too_large: BTreeSet<MatchId>,
    too_large_settings: Option<Settings>,
    revision: u64,
    /// The revision at which this store last changed each match.
    revised: BTreeMap<MatchId, u64>,
    in_outage: bool,
    notices: Vec<Notice>,
    trash: trash::Trash,
    /// The tickets that no file has taken.
    tickets: tickets::Unsaved,
    logs: logs::Waiting,
    /// How many matches a kiosk keeps. There, memory is where they belong.
    visit_limit: Option<usize>,
}

impl Store {
    /// Touches no file. Without a directory, everything is kept in memory.
    pub fn open(directory: Option<PathBuf>) -> Self {
        Self {
            archive: Archive { directory, ..Archive::default() },
            saved_settings: Settings::default(),
            settings: Settings::default(),
            too_large: BTreeSet::new(),
            too_large_settings: None,
            revision: fresh_revision(),
            revised: BTreeMap::new(),
            in_outage: false,
            notices: Vec::new(),
            trash: Default::default(),
            tickets: Default::default(),
            logs: Default::default(),
            visit_limit: None,
        }
    }

    /// What has happened since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub fn load_settings(&mut self) -> Settings {
        let Some(directory) = &self.archive.directory else { return self.settings.clone() };
        let (usable, mut problems) = settings_file(directory);
        for path in [hint::RECENT.path(directory), hint::PLAYED.path(directory)] {
            problems.extend(disk::ordinary(&path).err().map(|error| Problem::new(&path, error)));
        }
        let (settings, refused) =
            Settings::from_json(usable.map(|(_, document)| document).unwrap_or_default());
        self.notices.extend(problems.into_iter().map(Notice::UnusableFile));
        self.notices.extend(refused.into_iter().map(Notice::BadSetting));
        (self.saved_settings, self.settings) = (settings.clone(), settings.clone());
        settings
    }

    /// Writes only what this window has changed, onto what the file holds now.
    pub fn save_settings(&mut self, settings: &Settings) {
        // Before a name that the file holds is typed over.
        self.adopt_names();
        self.settings = settings.clone();
        self.retry();
    }

    /// When this returns, `record` is on the disk, or else in memory with a notice given.
    /// `id` changes if its file has come to hold something that `record` does not continue.
    pub fn save(&mut self, id: &mut MatchId, record: &Record) {
        self.archive.played.retain(|other| other != id);
        self.archive.played.insert(0, id.clone());
        self.keep(id, record);
    }

    /// Whether a later [`Store::retry`] could save something.
    pub fn needs_retry(&self) -> bool {
        self.archive.directory.is_some() && self.has_work()
    }

    /// Writes what earlier saves could not. It is free when there is nothing to write.
    pub fn retry(&mut self) {
        self.flush();
    }

    pub fn load(&self, id: &MatchId) -> Result<Record, Problem> {
        self.archive.checked(id).map(|(record, _)| record)
    }

    /// A reader to hand to a worker thread.
    pub fn archive(&self) -> Archive {
        Archive { people: Default::default(), ..self.archive.clone() }
    }

    /// Adds what [`Archive::examine`] has checked.
    pub fn import(&mut self, Incoming { mut record, kin }: Incoming) -> Imported {
        if kin.is_none() {
            self.naturalise(&mut record);
        }
        let mut id = match kin {
            Some(Kin::Duplicate(id)) => return Imported::AlreadyThere(id),
            // A table with phones has its match to itself.
            Some(Kin::EarlierPart(id)) if self.claim(&id, Sharing::Shared).is_ok() => id,
            _ => MatchId::new(record.date),
        };
        self.keep(&mut id, &record);
        Imported::Added(id)
    }

    /// Whether quitting now would lose a move. A visitor's matches are not meant to last.
    pub fn has_unsaved_matches(&self) -> bool {
        self.visit_limit.is_none() && self.archive.unsaved.values().any(|record| !record.steps.is_empty())
    }

    /// Changes whenever this store changes a match or a name. No two stores share one.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Brings a listing that was begun at `revision` up to date, and reads only what this store has changed.
    pub fn catch_up(&self, listing: &mut Listing, revision: u64) {
        let changed: BTreeSet<_> =
            self.revised.iter().filter(|(_, at)| **at > revision).map(|it| it.0).collect();
        listing.matches.retain(|summary| !changed.contains(&summary.id));
        let archive = self.archive();
        let matches = changed.into_iter().filter_map(|id| Some(archive.entry(id.clone()).ok()?.0));
        listing.merge(Listing { matches: matches.collect(), problems: Vec::new() });
    }

    /// The last try at saving, and the end of undoing deletions. It may be called more than once.
    pub fn close(&mut self) {
        self.retry();
        self.trash = Default::default();
    }

    fn revise(&mut self, id: &MatchId) {
        self.revision = fresh_revision();
        self.revised.insert(id.clone(), self.revision);
    }

    /// Saves a match without counting it as played.
    fn keep(&mut self, id: &mut MatchId, record: &Record) {
        self.archive.unsaved.insert(id.clone(), record.clone());
        self.make_room();
        self.revise(id);
        if let Some((_, fork)) = self.flush().into_iter().find(|(old, _)| old == id) {
            *id = fork;
        }
    }
}

fn fresh_revision() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

fn matches_in(directory: &Path) -> PathBuf {
    directory.join("matches")
}

/// The first settings file that is sound or absent, and what is wrong with those before it.
fn settings_file(directory: &Path) -> (Option<(PathBuf, Object)>, Vec<Problem>) {
    let mut problems = Vec::new();
    for path in SETTINGS_FILES.map(|name| directory.join(name)) {
        match read::stored_document(&path).and_then(|document| Ok(Settings::checked(document)?)) {
            Ok(document) => return (Some((path, document)), problems),
            Err(fault) if fault.is_absence() => return (Some((path, Object::new())), problems),
            Err(fault) => problems.push(Problem { path, fault }),
        }
    }
    (None, problems)
}
