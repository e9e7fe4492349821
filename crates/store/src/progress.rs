//! A person's progress, by way of a cache of each match's digest. Nothing is lost with the cache.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::SystemTime;

use engine::game::Game;
use engine::player::Player;
use engine::seat::Seat;
use jiff::Timestamp;
use liars::coach::{Digest, Progress, Scope, edition};
use liars::rules::Liars;
use serde::{Deserialize, Serialize};

use super::lock::Lock;
use super::{Archive, Fault, MatchId, read};

pub(super) const FILE: &str = ".progress";
/// In bytes; enough for over 100,000 matches at eight seats.
const LARGEST_FILE: usize = 128 << 20;
/// Once so many of the newest files have had to be read, they are summed up before the rest.
const FIRST_LOOK: usize = 500;

/// By [`Archive::fingerprint`].
#[derive(Default, Serialize, Deserialize)]
struct Cache(HashMap<u64, Entry>);

#[derive(Serialize, Deserialize)]
struct Entry {
    age: Timestamp,
    /// `None` for another game, and for a file that is not a record.
    digest: Option<Digest>,
}

struct Found {
    id: MatchId,
    key: Option<u64>,
    entry: Entry,
}

/// Whose progress is wanted, and who waits for it.
pub struct Inquiry<'a> {
    /// As they are called now. `None` for the one who played last.
    pub name: Option<String>,
    pub scope: Scope,
    pub is_wanted: &'a dyn Fn() -> bool,
    /// It gets what is known so far, before each wait.
    pub meanwhile: &'a dyn Fn(&Progress),
}

impl Default for Inquiry<'_> {
    fn default() -> Self {
        Self { name: None, scope: Scope::Latest, is_wanted: &|| true, meanwhile: &|_| {} }
    }
}

impl Archive {
    /// It gives up, keeping what it has worked out, once it is not wanted.
    pub fn progress(&self, inquiry: &Inquiry) -> Option<Progress> {
        let edition = edition();
        let stored = self.directory.as_deref().and_then(|directory| Cache::read(directory, &edition));
        let (Cache(mut known), mut has_changed) = (stored.unwrap_or_default(), false);
        let on_disk =
            self.stored_ids().unwrap_or_default().into_iter().filter(|id| !self.unsaved.contains_key(id));
        let (mut matches, mut unread) = (Vec::new(), Vec::new());
        for id in self.unsaved.keys().cloned().chain(on_disk) {
            // Before the file is read, so that a change in between shows next time.
            let (key, written) = self.fingerprint(&id).unzip();
            match key.and_then(|key| known.remove(&key)) {
                Some(entry) => matches.push(Found { id, key, entry }),
                None => unread.push((written.unwrap_or_else(SystemTime::now), id, key)),
            }
        }
        unread.sort_by(|a, b| b.cmp(a));
        for (number, (_, id, key)) in unread.into_iter().enumerate().take_while(|_| (inquiry.is_wanted)()) {
            if number == FIRST_LOOK {
                (inquiry.meanwhile)(&self.sum_up(&mut matches, inquiry, &mut has_changed));
            }
            matches.extend(self.digest(&id).map(|entry| Found { id, key, entry }));
            has_changed |= key.is_some();
        }
        let progress = self.sum_up(&mut matches, inquiry, &mut has_changed);
        // What is left of `known` is of matches that have changed or gone.
        if let Some(directory) = self.directory.as_deref().filter(|_| has_changed || !known.is_empty()) {
            let matches = matches.into_iter().filter_map(|found| Some((found.key?, found.entry)));
            Cache(matches.collect()).write(directory, &edition);
        }
        (inquiry.is_wanted)().then_some(progress)
    }

    fn sum_up(&self, matches: &mut [Found], inquiry: &Inquiry, has_changed: &mut bool) -> Progress {
        matches.sort_unstable_by(|a, b| (b.entry.age, &b.id).cmp(&(a.entry.age, &a.id)));
        let name = inquiry.name.as_ref().map(|name| Player::person(name).shown_name(Seat::FIRST));
        let mut progress = Progress::of(name, inquiry.scope);
        let today = |player: &Player| self.people().today(player, Seat::FIRST);
        let mut sittings = Vec::new();
        for Found { id, key, entry } in matches {
            let Some(digest) = &mut entry.digest else { continue };
            sittings.extend(
                progress.absorb(digest, &today).map(|sitting| (&*id, key.is_some(), digest, sitting)),
            );
        }
        for (id, is_kept, digest, sitting) in sittings {
            progress.review(digest, sitting, &today, |so_far| {
                (inquiry.meanwhile)(so_far);
                let (_, record) = (inquiry.is_wanted)().then(|| self.entry(id.clone()).ok())??;
                *has_changed |= is_kept;
                Some(record)
            });
        }
        progress
    }

    /// A number that changes whenever the match's file does, and when that was. `None` for a match that is
    /// not, or not wholly, on the disk.
    fn fingerprint(&self, id: &MatchId) -> Option<(u64, SystemTime)> {
        let file = self.path(id).metadata().ok().filter(|_| !self.unsaved.contains_key(id))?;
        let (mut hasher, written) = (DefaultHasher::new(), file.modified().ok()?);
        (id, file.len(), written).hash(&mut hasher);
        // A copy can keep its source's size and time.
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            (file.ino(), file.ctime(), file.ctime_nsec()).hash(&mut hasher);
        }
        Some((hasher.finish(), written))
    }

    /// `None` after a fault of the disk, which may pass.
    fn digest(&self, id: &MatchId) -> Option<Entry> {
        match self.entry(id.clone()) {
            Ok((summary, record)) => Some(Entry {
                age: summary.age,
                digest: Some(&record)
                    .filter(|it| Liars::NAMES.contains(&it.game.as_str()))
                    .and_then(Digest::of),
            }),
            Err(problem) if matches!(problem.fault, Fault::Disk(_)) => None,
            Err(_) => Some(Entry { age: Timestamp::UNIX_EPOCH, digest: None }),
        }
    }
}

impl Cache {
    fn read(directory: &Path, edition: &str) -> Option<Self> {
        let bytes = read::stored_bytes(&directory.join(FILE), LARGEST_FILE).ok()?;
        let (first_line, body) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1);
        (first_line == heading(edition, body).as_bytes()).then(|| serde_json::from_slice(body).ok())?
    }

    fn write(&self, directory: &Path, edition: &str) {
        let Ok(body) = serde_json::to_vec(self) else { return };
        let bytes = [heading(edition, &body).as_bytes(), &body].concat();
        if let Some(lock) = (bytes.len() <= LARGEST_FILE).then(|| Lock::take(directory).ok()).flatten() {
            let _ = lock.write_hint(&directory.join(FILE), &bytes);
        }
    }
}

/// The checksum catches damage that would still read as JSON.
fn heading(edition: &str, body: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(body);
    format!("{edition} {:016x}\n", hasher.finish())
}
