//! A kiosk's store: the operator's file is read, and a visitor's matches never leave memory.

use std::path::Path;

use super::{Fault, MatchId, Problem, Store, ordinary_file};
use crate::json;
use crate::store::settings::Kiosk;

/// The defaults stand in for a file that is not there.
pub fn read_kiosk(directory: Option<&Path>) -> Result<Kiosk, Problem> {
    let Some(path) = directory.map(|directory| directory.join("kiosk.toml")) else {
        return Ok(Kiosk::default());
    };
    let read = || -> Result<Kiosk, Fault> { Ok(Kiosk::from_toml(&json::read_text(ordinary_file(&path)?)?)?) };
    match read() {
        Err(fault) if fault.is_absence() => Ok(Kiosk::default()),
        kiosk => kiosk.map_err(|fault| Problem::new(&path, fault)),
    }
}

impl Store {
    pub fn for_visit(kiosk: &Kiosk) -> Self {
        Self { visit_limit: Some(kiosk.history), settings: kiosk.settings(), ..Self::open(None) }
    }

    /// Drops the oldest matches beyond a visit's limit, but never the one in play.
    pub(super) fn make_room_for(&mut self, id: &MatchId) {
        let matches = &mut self.archive.unsaved;
        if self.visit_limit.is_some_and(|limit| matches.len() > limit) {
            let others = matches.iter().filter(|(other, _)| *other != id);
            if let Some(oldest) = others.min_by_key(|(_, record)| record.date).map(|(id, _)| id.clone()) {
                matches.remove(&oldest);
            }
        }
    }
}
