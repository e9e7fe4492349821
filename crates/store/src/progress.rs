//! A person's progress, by way of a cache of each match's digest. Nothing is lost with the cache.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use engine::player::Player;
use engine::seat::Seat;
use jiff::Timestamp;
use liars::coach::{Digest, Habits, Progress, edition};
use liars::rules::{Liars, Rules};
use serde::{Deserialize, Serialize};

use super::lock::Lock;
use super::{Archive, Fault, MatchId, read};

pub(super) const FILE: &str = ".progress";
/// In bytes; enough for over 100,000 matches.
const LARGEST_FILE: usize = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Cache {
    sound_habits: Habits,
    /// By [`Archive::fingerprint`].
    matches: HashMap<u64, Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    age: Timestamp,
    /// `None` for another game, and for a file that is not a record.
    digest: Option<Digest>,
}

impl Archive {
    /// The progress of the person now called `name`, or else of the one who played last.
    /// It gives up, keeping what it has worked out, once `is_wanted` says no.
    pub fn progress(&self, name: Option<String>, is_wanted: impl Fn() -> bool) -> Option<Progress> {
        let edition = edition();
        let stored = self.directory.as_deref().and_then(|directory| Cache::read(directory, &edition));
        let Cache { sound_habits, matches: mut known } = stored.unwrap_or_else(|| Cache {
            sound_habits: Habits::sound(Rules::DUEL, 2),
            matches: HashMap::new(),
        });
        let mut has_changed = false;
        let mut matches = Vec::new();
        let on_disk =
            self.stored_ids().unwrap_or_default().into_iter().filter(|id| !self.unsaved.contains_key(id));
        for id in self.unsaved.keys().cloned().chain(on_disk) {
            // Before the file is read, so that a change in between shows next time.
            let key = self.fingerprint(&id);
            let entry = key.and_then(|key| known.remove(&key)).or_else(|| {
                is_wanted().then(|| self.digest(&id)).flatten().inspect(|_| has_changed |= key.is_some())
            });
            matches.extend(entry.map(|entry| (id, key, entry)));
        }
        matches.sort_by(|a, b| (b.2.age, &b.0).cmp(&(a.2.age, &a.0)));

        let name = name.map(|name| Player::person(&name).shown_name(Seat::FIRST));
        let mut progress = Progress::beside(sound_habits, name);
        let today = |player: &Player| self.people().today(player, Seat::FIRST);
        for (id, key, entry) in &mut matches {
            let Some(digest) = &mut entry.digest else { continue };
            progress.absorb(digest, &today, || {
                let (_, record) = is_wanted().then(|| self.entry(id.clone()).ok())??;
                has_changed |= key.is_some();
                Some(record)
            });
        }
        // What is left of `known` is of matches that have changed or gone.
        if let Some(directory) = self.directory.as_deref().filter(|_| has_changed || !known.is_empty()) {
            let matches = matches.into_iter().filter_map(|(_, key, entry)| Some((key?, entry))).collect();
            Cache { sound_habits, matches }.write(directory, &edition);
        }
        is_wanted().then_some(progress)
    }

    /// Changes whenever the match's file does. `None` for a match that is not, or not wholly, on the disk.
    fn fingerprint(&self, id: &MatchId) -> Option<u64> {
        let file = self.path(id).metadata().ok().filter(|_| !self.unsaved.contains_key(id))?;
        let mut hasher = DefaultHasher::new();
        (id, file.len(), file.modified().ok()?).hash(&mut hasher);
        // A copy can keep its source's size and time.
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            (file.ino(), file.ctime(), file.ctime_nsec()).hash(&mut hasher);
        }
        Some(hasher.finish())
    }

    /// `None` after a fault of the disk, which may pass.
    fn digest(&self, id: &MatchId) -> Option<Entry> {
        match self.entry(id.clone()) {
            Ok((summary, record)) => Some(Entry {
                age: summary.age,
                digest: Some(&record).filter(|it| it.game == Liars::DUEL).and_then(Digest::of),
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
