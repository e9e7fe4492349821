//! Where a host saves its match: in the config directory, or in a file of its own.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use engine::host::{Keeper, lock};
use engine::record::Record;

use super::claim::{Claim, Sharing};
use super::saving::{Update, update_for};
use super::{Draft, Fault, MatchId, Problem, Store, disk};

pub struct Shelf {
    store: Arc<Mutex<Store>>,
    id: MatchId,
    sharing: Sharing,
    claim: Option<Claim>,
    follower: Arc<Mutex<Option<MatchId>>>,
}

impl Shelf {
    /// Refused while another table has the match, unless both share it.
    pub fn new(store: Arc<Mutex<Store>>, id: MatchId, sharing: Sharing) -> Result<Self, Problem> {
        let claim = Some(lock(&store).claim(&id, sharing)?);
        Ok(Self { store, id, sharing, claim, follower: Arc::default() })
    }

    /// Keeps `follower` at this match's id, which changes if it goes on in a copy.
    pub fn followed_by(self, follower: Arc<Mutex<Option<MatchId>>>) -> Self {
        *lock(&follower) = Some(self.id.clone());
        Self { follower, ..self }
    }
}

impl Keeper for Shelf {
    /// Play goes on whatever the disk does: the store gives notice, and tries again.
    fn keep(&mut self, record: &Record) -> Result<(), String> {
        let before = self.id.clone();
        lock(&self.store).save(&mut self.id, record);
        if self.id != before {
            self.claim = lock(&self.store).claim(&self.id, self.sharing).ok();
            *lock(&self.follower) = Some(self.id.clone());
        }
        Ok(())
    }
}

/// A record that was named on the command line.
pub struct RecordFile {
    path: PathBuf,
    _claim: Claim,
}

impl RecordFile {
    /// Refused while another table has the match.
    pub fn claim(path: &Path) -> Result<Self, Problem> {
        let file = Self { path: path.to_owned(), _claim: Claim::take(path, Sharing::Sole)? };
        // This clears away what a killed host has left. Whether saving works shows at the first step.
        drop(Draft::of(path));
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// If the file has come to hold something else, the match goes on in a copy beside it.
    pub fn save(&mut self, record: &Record) -> Result<(), Problem> {
        let write = |path: &Path| -> Result<bool, Fault> {
            match update_for(disk::ordinary(path)?, record)? {
                Update::Needless => {}
                Update::Write { text, .. } => {
                    let text = text.map_err(Fault::Unwritable)?;
                    Draft::of(path)?.commit(|out| out.write_all(text.as_bytes()))?;
                }
                Update::Elsewhere => return Ok(false),
            }
            Ok(true)
        };
        while !write(&self.path).map_err(|fault| Problem::new(&self.path, fault))? {
            *self = Self::claim(&self.path.with_extension("copy.json"))?;
        }
        Ok(())
    }
}
