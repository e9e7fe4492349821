//! A kiosk's store: the operator's file is read, and a visitor's matches never leave memory.

use std::path::Path;

use super::{Archive, Fault, MatchId, Problem, Store, read};
use crate::json;
use crate::store::settings::Kiosk;

/// The defaults stand in for a file that is not there.
pub fn read_kiosk(directory: Option<&Path>) -> Result<Kiosk, Problem> {
    let Some(path) = directory.map(|directory| directory.join("kiosk.toml")) else {
        return Ok(Kiosk::default());
    };
    let read = || -> Result<Kiosk, Fault> {
        Ok(Kiosk::from_toml(&json::decode(&read::stored_bytes(&path, json::MAX_BYTES)?)?)?)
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
        let Archive { unsaved, played, .. } = &mut self.archive;
        while self.visit_limit.is_some_and(|limit| unsaved.len() > limit) {
            let last_played = |id: &&MatchId| played.iter().rev().position(|other| other == *id);
            let Some(stalest) = unsaved.keys().min_by_key(last_played).cloned() else { return };
            unsaved.remove(&stalest);
            played.retain(|id| *id != stalest);
        }
    }
}
