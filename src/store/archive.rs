//! Reading all the stored matches. This is slow work, meant for a worker thread.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::{Fault, MatchId, Problem, matches_in, read_record, read_stored, recent};
use crate::engine::game::Standing;
use crate::engine::player::{Player, tidy_name};
use crate::engine::record::Record;
use crate::engine::seat::Seat;
use crate::games;

const BATCH: usize = 500;
/// How far back [`Archive::newest_unfinished`] looks.
const CONTINUE_DEPTH: usize = 100;

/// One row of the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: MatchId,
    pub game: String,
    pub date: Option<Timestamp>,
    /// Show a name with [`Player::shown_name`].
    pub players: Vec<Player>,
    pub standing: Standing,
    /// The date, or failing that, when the file was written.
    age: Timestamp,
}

impl Summary {
    pub fn is_finished(&self) -> bool {
        self.standing.winner().is_some()
    }

    fn newest_first(&self, other: &Self) -> std::cmp::Ordering {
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
    pub(super) record: Record,
    pub(super) kin: Option<Kin>,
}

#[derive(Clone, Debug)]
pub(super) enum Kin {
    Duplicate(MatchId),
    EarlierPart(MatchId),
}

/// The stored matches, and those that were waiting to be saved when it was made.
#[derive(Clone, Debug)]
pub struct Archive {
    pub(super) directory: Option<PathBuf>,
    pub(super) unsaved: BTreeMap<MatchId, Record>,
}

impl Archive {
    /// Hands over the history in batches to [`Listing::merge`], until `deliver` breaks off.
    /// The first batch is the newest screenful, and is delivered even if it is empty.
    pub fn list(&self, mut deliver: impl FnMut(Listing) -> ControlFlow<()>) {
        let (mut batch, mut size) = (Listing::default(), recent::COUNT);
        let mut newest: Vec<Summary> = Vec::new();
        let mut flush = |batch: &mut Listing| {
            batch.matches.sort_by(Summary::newest_first);
            newest.extend(batch.matches.iter().take(recent::COUNT).cloned());
            newest.sort_by(Summary::newest_first);
            newest.truncate(recent::COUNT);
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
            recent::replace(directory, newest.into_iter().map(|summary| summary.id).collect());
        }
    }

    /// Every readable match in full, one at a time, and only roughly newest first.
    pub fn records(&self) -> impl Iterator<Item = (Summary, Record)> {
        self.entries().flatten()
    }

    /// The match for the lobby's Continue. It reads a bounded number of files.
    pub fn newest_unfinished(&self) -> Option<Summary> {
        let (own, mut copied): (Vec<_>, Vec<_>) =
            self.stored_ids().unwrap_or_default().into_iter().partition(|id| id.stamp().is_some());
        copied.sort_by_cached_key(|id| Reverse(self.written(id)));
        let likely = [own, copied].into_iter().flat_map(|ids| ids.into_iter().take(CONTINUE_DEPTH));
        let candidates: HashSet<MatchId> = self.known_ids().chain(likely).collect();
        let summaries = candidates.into_iter().filter_map(|id| Some(self.entry(id).ok()?.0));
        summaries.filter(|summary| !summary.is_finished()).min_by(Summary::newest_first)
    }

    /// Reads and checks a file to import, and looks for the same match in the archive.
    pub fn examine(&self, path: &Path) -> Result<Incoming, Problem> {
        if path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir()) {
            return Err(Problem::new(path, Fault::NotAFile));
        }
        let record = read_record(path)?;
        let mut kin = None;
        for (Summary { id, .. }, stored) in self.records() {
            if stored.continues(&record) {
                kin = Some(Kin::Duplicate(id));
                break;
            } else if record.continues(&stored) {
                kin = Some(Kin::EarlierPart(id));
            }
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

    fn known_ids(&self) -> impl Iterator<Item = MatchId> {
        self.unsaved
            .keys()
            .rev()
            .cloned()
            .chain(self.directory.iter().flat_map(|directory| recent::read(directory)))
    }

    /// The store's own files, newest first, then those that were copied in.
    fn stored_ids(&self) -> Result<Vec<MatchId>, Problem> {
        let Some(folder) = self.directory.as_deref().map(matches_in) else { return Ok(Vec::new()) };
        let files = fs::read_dir(&folder).map_err(|error| Problem::new(&folder, error))?;
        let ids = files.flatten().filter_map(|file| MatchId::of_file(file.file_name()));
        let mut ids: Vec<_> = ids.map(|id| Reverse((id.stamp().is_some(), id))).collect();
        ids.sort_unstable();
        Ok(ids.into_iter().map(|Reverse((_, id))| id).collect())
    }

    pub(super) fn entry(&self, id: MatchId) -> Result<(Summary, Record), Problem> {
        let path = self.path(&id);
        let record = match self.unsaved.get(&id) {
            Some(record) => record.clone(),
            None => read_stored(&path).map_err(|fault| Problem::new(&path, fault))?,
        };
        let standing = games::check(&record).map_err(|invalid| Problem::new(&path, invalid))?;
        // A name of any length is cut here, so that a summary stays small.
        let players = record.players.iter().map(|player| Player {
            name: if tidy_name(&player.name).is_empty() {
                String::new()
            } else {
                player.shown_name(Seat::FIRST)
            },
            ..*player
        });
        let age = record.date.or_else(|| self.written(&id)).unwrap_or_else(Timestamp::now);
        let (game, date) = (record.game.clone(), record.date);
        Ok((Summary { id, game, date, players: players.collect(), standing, age }, record))
    }

    fn written(&self, id: &MatchId) -> Option<Timestamp> {
        self.path(id).metadata().ok()?.modified().ok()?.try_into().ok()
    }

    pub(super) fn path(&self, id: &MatchId) -> PathBuf {
        self.directory.as_deref().map(matches_in).unwrap_or_default().join(id.file_name())
    }
}
