//! A person's progress, by way of a cache of each match's digest. Nothing is lost with the cache.

use std::collections::HashMap;
use std::fs::{self, DirEntry};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::thread;

use engine::game::Game;
use engine::player::Player;
use engine::seat::Seat;
use jiff::Timestamp;
use liars::coach::{Digest, Progress, Scope, edition};
use liars::rules::Liars;

use super::{Archive, Fault, MatchId, digests, matches_in};

/// Once so many of the newest files have had to be read, they are summed up before the rest.
const FIRST_LOOK: usize = 500;

struct Found {
    id: MatchId,
    /// A number that changes whenever its file does. `None` for a match that is not, or not wholly, on the disk.
    key: Option<u64>,
    /// Its date, or failing that, when the file was written.
    age: Timestamp,
    /// `None` until it is read, for another game, and for a file that is not a record.
    digest: Option<Digest>,
}

impl Found {
    fn unkept(id: MatchId) -> Self {
        Self { id, key: None, age: Timestamp::now(), digest: None }
    }

    /// The key is taken before the file is read, so that a change in between shows next time.
    fn on_disk(id: MatchId, entry: &DirEntry) -> Self {
        // By its entry a file is found faster than by its path, but a link is not followed.
        let file =
            entry.metadata().and_then(|it| if it.is_symlink() { entry.path().metadata() } else { Ok(it) });
        let Ok((written, file)) = file.and_then(|it| Ok((it.modified()?, it))) else {
            return Self::unkept(id);
        };
        let mut hasher = DefaultHasher::new();
        (&id, file.len(), written).hash(&mut hasher);
        // A copy can keep its source's size and time.
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            (file.ino(), file.ctime(), file.ctime_nsec()).hash(&mut hasher);
        }
        let age = written.try_into().unwrap_or_else(|_| Timestamp::now());
        Self { id, key: Some(hasher.finish()), age, digest: None }
    }

    fn with(self, digest: Option<Digest>) -> Self {
        Self { age: digest.as_ref().and_then(|it| it.date).unwrap_or(self.age), digest, ..self }
    }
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
        let recall = || self.directory.as_deref().and_then(|directory| digests::read(directory, &edition));
        // Looking at every file is half of a later visit, so the cache is unpacked meanwhile.
        let (all, known) = thread::scope(|scope| {
            let known = scope.spawn(recall);
            (self.survey(), known.join().ok().flatten())
        });
        let (mut matches, mut unread, mut has_changed) = recognise(all, known.unwrap_or_default());
        unread.sort_unstable_by(|a, b| (b.age, &b.id).cmp(&(a.age, &a.id)));
        for (number, found) in unread.into_iter().enumerate().take_while(|_| (inquiry.is_wanted)()) {
            if number == FIRST_LOOK {
                (inquiry.meanwhile)(&self.sum_up(&mut matches, inquiry, &mut has_changed));
            }
            has_changed |= found.key.is_some();
            matches.extend(self.digested(found));
        }
        let progress = self.sum_up(&mut matches, inquiry, &mut has_changed);
        if let Some(directory) = self.directory.as_deref().filter(|_| has_changed) {
            digests::write(directory, &edition, matches.iter().filter_map(|it| Some((it.key?, &it.digest))));
        }
        (inquiry.is_wanted)().then_some(progress)
    }

    fn sum_up(&self, matches: &mut [Found], inquiry: &Inquiry, has_changed: &mut bool) -> Progress {
        // Those from the cache are in order already, which this sort makes use of.
        matches.sort_by(|a, b| (b.age, &b.id).cmp(&(a.age, &a.id)));
        let name = inquiry.name.as_ref().map(|name| Player::person(name).shown_name(Seat::FIRST));
        let mut progress = Progress::of(name, inquiry.scope);
        let today = |player: &Player| self.people().today(player, Seat::FIRST);
        let mut sittings = Vec::new();
        for Found { id, key, digest, .. } in matches {
            let Some(digest) = digest else { continue };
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

    /// Every match, unread and in no order.
    fn survey(&self) -> Vec<Found> {
        let folder = self.directory.as_deref().and_then(|directory| fs::read_dir(matches_in(directory)).ok());
        let on_disk = folder.into_iter().flatten().flatten().filter_map(|entry| {
            let id = MatchId::of_file(entry.file_name()).filter(|id| !self.unsaved.contains_key(id))?;
            Some(Found::on_disk(id, &entry))
        });
        self.unsaved.keys().cloned().map(Found::unkept).chain(on_disk).collect()
    }

    /// `None` after a fault of the disk, which may pass.
    fn digested(&self, found: Found) -> Option<Found> {
        match self.entry(found.id.clone()) {
            Ok((_, record)) if Liars::NAMES.contains(&record.game.as_str()) => {
                Some(found.with(Digest::of(&record)))
            }
            Err(problem) if matches!(problem.fault, Fault::Disk(_)) => None,
            _ => Some(found),
        }
    }
}

/// Those of `all` that are `known`, in its order; the rest; and whether a known one has changed or gone.
fn recognise(all: Vec<Found>, known: Vec<digests::Entry>) -> (Vec<Found>, Vec<Found>, bool) {
    let mut places = HashMap::with_capacity(all.len());
    places.extend(all.iter().enumerate().filter_map(|(place, found)| Some((found.key?, place))));
    let (mut all, wanted): (Vec<_>, _) = (all.into_iter().map(Some).collect(), known.len());
    let mut matches = Vec::with_capacity(all.len());
    matches.extend(
        known.into_iter().filter_map(|(key, digest)| Some(all[*places.get(&key)?].take()?.with(digest))),
    );
    let has_lost = matches.len() < wanted;
    (matches, all.into_iter().flatten().collect(), has_lost)
}
