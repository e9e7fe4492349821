//! The strategies that Hard plays, and what play has unpacked of them.

use std::sync::{Arc, Mutex};

use engine::host::lock;

use super::{Contents, Matchup, Solution, Volume, page};

static DUEL: &[u8] = include_bytes!("../../../../assets/strategy/hard.bin");
static DUDO: &[u8] = include_bytes!("../../../../assets/strategy/heads-up.bin");

static OPENED: Mutex<Vec<(Matchup, Arc<Solution>)>> = Mutex::new(Vec::new());

/// There is none for a matchup that is not shipped. A search keeps it for all its lookups.
pub fn solution(matchup: Matchup) -> Option<Arc<Solution>> {
    let mut opened = lock(&OPENED);
    if let Some((_, solution)) = opened.iter().find(|(listed, _)| *listed == matchup) {
        return Some(solution.clone());
    }
    let volume = Volume::ALL.into_iter().find(|volume| volume.matchups().contains(&matchup))?;
    let page = Contents::read(file(volume), volume).ok()?.page(matchup)?;
    let solution = Arc::new(page::unpack_on_demand(page, matchup).ok()?);
    opened.push((matchup, solution.clone()));
    Some(solution)
}

/// Frees what play has unpacked. It is unpacked again when it is needed.
pub fn forget_unpacked() {
    lock(&OPENED).clear();
}

pub(super) fn file(volume: Volume) -> &'static [u8] {
    match volume {
        Volume::Duel => DUEL,
        Volume::Dudo => DUDO,
    }
}
