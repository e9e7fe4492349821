//! A kiosk's store: the operator's file is read, and a visitor's matches never leave memory.

use std::path::Path;

use engine::json;

use super::{Archive, Fault, MatchId, Problem, Store, read};
use crate::settings::Kiosk;

/// In bytes. The TOML parser can take 400 times a file's size in memory.
const LARGEST_FILE: usize = 64 << 10;

/// The defaults stand in for a file that is not there.
pub fn read_kiosk(directory: Option<&Path>) -> Result<Kiosk, Problem> {
    let Some(path) = directory.map(|directory| directory.join("kiosk.toml")) else {
        return Ok(Kiosk::default());
    };
    let read = || -> Result<Kiosk, Fault> {
        let bytes = read::stored_bytes(&path, LARGEST_FILE)?;
        if bytes.len() > LARGEST_FILE {
            let cause = tr!("the file is larger than the limit of {0} KiB", LARGEST_FILE >> 10);
            return Err(Fault::Unreadable(json::Mismatch::new(cause).into()));
        }
        Ok(Kiosk::from_toml(&json::decode(&bytes)?)?)
    };
    match read() {
        Err(fault) if fault.is_absence() => Ok(Kiosk::default()),
        kiosk => kiosk.map_err(|fault| Problem::new(&path, fault)),
    }
}

impl Store {
    pub fn for_visit(kiosk: &Kiosk) -> Self {
        Self { visit_limit: Some(kiosk.history), settings: kiosk.settings(), ..Self::open(None) }
    }

    /// Drops the matches beyond a visit's limit that were played longest ago.
    pub(super) fn make_room(&mut self) {
        while self.visit_limit.is_some_and(|limit| self.archive.unsaved.len() > limit) {
            let Archive { unsaved, played, .. } = &mut self.archive;
            let last_played = |id: &&MatchId| played.iter().rev().position(|other| other == *id);
            let Some(stalest) = unsaved.keys().min_by_key(last_played).cloned() else { return };
            unsaved.remove(&stalest);
            played.retain(|id| *id != stalest);
            self.drop_tickets(&stalest);
            self.revise(&stalest);
        }
    }
}
