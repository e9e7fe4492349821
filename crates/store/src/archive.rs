//! Reading all the stored matches. This is slow work, meant for a worker thread.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use engine::game::Standing;
use engine::player::Player;
use engine::record::Record;
use jiff::Timestamp;

use super::hint::{PLAYED, RECENT, SCREENFUL};
use super::profiles::{People, Register};
use super::{Fault, MatchId, Problem, TicketFile, disk, id, matches_in, read, read_record};
use crate::games;

const BATCH: usize = 500;

/// What a match is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Tour(&'static tour::Table),
    DailyExpedition,
}

/// One row of the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: MatchId,
    pub game: String,
    /// For [`games::Entry::title_under`].
    pub preset: Option<&'static str>,
    pub event: Option<Event>,
    pub date: Option<Timestamp>,
    /// With the names and faces that they have today. Show a name with [`Player::shown_name`].
    pub players: Vec<Player>,
    pub standing: Standing,
    pub has_stand_in: bool,
    /// The date, or failing that, when the file was written.
    pub(super) age: Timestamp,
}

impl Summary {
    pub fn is_finished(&self) -> bool {
        self.standing.winner().is_some()
    }

    pub(super) fn newest_first(&self, other: &Self) -> std::cmp::Ordering {
        (other.age, &other.id).cmp(&(self.age, &self.id))
    }
}

/// Some or all of the history, newest first.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub matches: Vec<Summary>,
    pub problems: Vec<Problem>,
}

impl Listing {
    pub fn merge(&mut self, batch: Self) {
        self.matches.extend(batch.matches);
        self.matches.sort_by(Summary::newest_first);
        self.problems.extend(batch.problems);
    }
}

/// A checked file, ready for [`super::Store::import`].
#[derive(Clone, Debug)]
pub struct Incoming {
    pub record: Record,
    pub(super) kin: Option<Kin>,
}

#[derive(Clone, Debug)]
pub(super) enum Kin {
    Duplicate(MatchId),
    EarlierPart(MatchId),
}

/// The stored matches, and those that were waiting to be saved when it was made.
#[derive(Clone, Debug, Default)]
pub struct Archive {
    pub(super) directory: Option<PathBuf>,
    pub(super) unsaved: BTreeMap<MatchId, Record>,
    pub(super) unsaved_nights: BTreeMap<MatchId, night::Night>,
    /// What was played and is not yet noted on the disk, the latest first.
    pub(super) played: Vec<MatchId>,
    pub(super) register: Register,
    /// The profiles, read when they are first needed.
    pub(super) people: OnceLock<People>,
    /// How many matches it and its clones have read.
    #[cfg(any(test, feature = "testing"))]
    pub reads: std::sync::Arc<std::sync::atomic::AtomicUsize>,
}

impl Archive {
    /// Hands over the history in batches to [`Listing::merge`], until `deliver` breaks off.
    /// The first batch is the newest screenful, and is delivered even if it is empty.
    pub fn list(&self, mut deliver: impl FnMut(Listing) -> ControlFlow<()>) {
        let (mut batch, mut size) = (Listing::default(), SCREENFUL);
        let mut newest: Vec<Summary> = Vec::new();
        let mut flush = |batch: &mut Listing| {
            batch.matches.sort_by(Summary::newest_first);
            newest.extend(batch.matches.iter().take(SCREENFUL).cloned());
            newest.sort_by(Summary::newest_first);
            newest.truncate(SCREENFUL);
            deliver(std::mem::take(batch))
        };
        for entry in self.entries() {
            match entry {
                Ok((summary, _)) => batch.matches.push(summary),
                Err(problem) => batch.problems.push(problem),
            }
            if batch.matches.len() + batch.problems.len() == size {
                size = BATCH;
                if flush(&mut batch).is_break() {
                    return;
                }
            }
        }
        let _ = flush(&mut batch);
        if let Some(directory) = &self.directory {
            RECENT.replace(directory, &newest.into_iter().map(|summary| summary.id).collect::<Vec<_>>());
        }
    }

    /// Every readable match in full, one at a time, and only roughly newest first.
    pub fn records(&self) -> impl Iterator<Item = (Summary, Record)> {
        self.entries().flatten()
    }

    /// The match for the lobby's Continue: the unfinished one last played, or failing that, the one last
    /// imported or copied in. It reads a bounded number of files.
    pub fn newest_unfinished(&self) -> Option<Summary> {
        let mut seen = HashSet::new();
        let mut unfinished = |id: MatchId| {
            let (summary, _) = seen.insert(id.clone()).then(|| self.entry(id).ok())??;
            (!summary.is_finished()).then_some(summary)
        };
        if let Some(summary) = self.played_ids().find_map(&mut unfinished) {
            return Some(summary);
        }
        // Without the hint, a file's time is when it was last played, unless its match has yet to begin.
        let now = Timestamp::now();
        let this_second = id::stamp(now);
        let is_own = |id: &MatchId| id.stamp().is_some_and(|stamp| *stamp <= *this_second);
        let (own, others): (Vec<_>, Vec<_>) =
            self.stored_ids().unwrap_or_default().into_iter().partition(is_own);
        let likely = [own, others].into_iter().flat_map(|mut ids| {
            ids.sort_by_cached_key(|id| Reverse(self.written(id)));
            ids.into_iter().take(PLAYED.length)
        });
        let summaries = self.unsaved.keys().cloned().chain(likely).filter_map(unfinished);
        summaries.max_by_key(|Summary { id, date, age, .. }| {
            (*date <= Some(now), self.written(id).unwrap_or(now), *age, id.clone())
        })
    }

    /// Reads and checks a file to import, and looks for the same match in the archive.
    /// A whole `listing` spares it the matches that began at another time.
    pub fn examine(&self, path: &Path, listing: Option<&Listing>) -> Result<Incoming, Problem> {
        let mut record = read_record(disk::ordinary(path).map_err(|error| Problem::new(path, error))?)?;
        record.to_text().map_err(|cause| Problem::new(path, Fault::Unwritable(cause)))?;
        let is_alike = |summary: &&Summary| (&summary.game, summary.date) == (&record.game, record.date);
        let candidates: Box<dyn Iterator<Item = (Summary, Record)>> = match listing {
            Some(listing) => {
                Box::new(listing.matches.iter().filter(is_alike).flat_map(|it| self.entry(it.id.clone())))
            }
            None => Box::new(self.records()),
        };
        let mut kin = None;
        for (Summary { id, .. }, stored) in candidates {
            if games::continues(&stored, &record) {
                kin = Some(Kin::Duplicate(id));
                break;
            } else if games::continues(&record, &stored) {
                kin = Some(Kin::EarlierPart(id));
            }
        }
        if !record.is_with_phones() && !record.steps.is_empty() && TicketFile::any_for(path) {
            record.phones_used =
                record.players.iter().map(|player| player.computer.is_none().into()).collect();
        }
        Ok(Incoming { record, kin })
    }

    /// The folder is not listed until the known matches are used up, which keeps the first rows quick.
    fn entries(&self) -> impl Iterator<Item = Result<(Summary, Record), Problem>> {
        let listed = std::iter::once_with(|| match self.stored_ids() {
            Ok(ids) => ids.into_iter().map(Ok).collect(),
            Err(problem) => vec![Err(problem)],
        });
        let mut seen = HashSet::new();
        (self.known_ids().map(Ok).chain(listed.flatten()))
            .filter(move |id| id.as_ref().map_or(true, |id| seen.insert(id.clone())))
            .map(|id| self.entry(id?))
            .filter(|entry| !entry.as_ref().is_err_and(|problem| problem.fault.is_absence()))
    }

    /// The latest first. Importing a match is not playing it.
    pub(super) fn played_ids(&self) -> impl Iterator<Item = MatchId> {
        self.played.iter().cloned().chain(self.directory.iter().flat_map(|directory| PLAYED.read(directory)))
    }

    pub fn is_last_played(&self, id: &MatchId) -> bool {
        self.played_ids().next().as_ref() == Some(id)
    }

    fn known_ids(&self) -> impl Iterator<Item = MatchId> {
        self.unsaved
            .keys()
            .rev()
            .cloned()
            .chain(self.directory.iter().flat_map(|directory| RECENT.read(directory)))
    }

    /// The store's own files, newest first, then those that were copied in.
    pub(super) fn stored_ids(&self) -> Result<Vec<MatchId>, Problem> {
        let Some(folder) = self.directory.as_deref().map(matches_in) else { return Ok(Vec::new()) };
        let files = fs::read_dir(&folder).map_err(|error| Problem::new(&folder, error))?;
        let ids = files.flatten().filter_map(|file| MatchId::of_file(file.file_name()));
        let mut ids: Vec<_> = ids.map(|id| Reverse((id.stamp().is_some(), id))).collect();
        ids.sort_unstable();
        Ok(ids.into_iter().map(|Reverse((_, id))| id).collect())
    }

    pub(super) fn checked(&self, id: &MatchId) -> Result<(Record, Standing), Problem> {
        #[cfg(any(test, feature = "testing"))]
        self.reads.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        let path = self.path(id);
        let record = match self.unsaved.get(id) {
            Some(record) => record.clone(),
            None => read::stored_record(&path).map_err(|fault| Problem::new(&path, fault))?,
        };
        let standing = games::check(&record).map_err(|invalid| Problem::new(&path, invalid))?;
        Ok((record, standing))
    }

    pub(super) fn entry(&self, id: MatchId) -> Result<(Summary, Record), Problem> {
        let (record, standing) = self.checked(&id)?;
        let players = self.seated_today(&record);
        let age = record.date.or_else(|| self.written(&id)).unwrap_or_else(Timestamp::now);
        let (game, date, has_stand_in) =
            (record.game.clone(), record.date, !record.moved_by.stand_ins.is_empty());
        let preset = games::preset_of(&record);
        let event = tour::Table::of(&record)
            .map(Event::Tour)
            .or(daily::date_of(&record).map(|_| Event::DailyExpedition));
        Ok((Summary { id, game, preset, event, date, players, standing, has_stand_in, age }, record))
    }

    fn written(&self, id: &MatchId) -> Option<Timestamp> {
        self.path(id).metadata().ok()?.modified().ok()?.try_into().ok()
    }

    pub(super) fn path(&self, id: &MatchId) -> PathBuf {
        self.directory.as_deref().map(matches_in).unwrap_or_default().join(id.file_name())
    }
}
