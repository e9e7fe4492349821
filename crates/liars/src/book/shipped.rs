//! The strategies that Hard plays, and what play has unpacked of them.

use std::sync::{Arc, Mutex};

use engine::host::lock;

use super::{Contents, Impromptu, Matchup, Solution, Volume, impromptu, page};
use crate::rules::Rules;
use crate::solver::BestResponse;

static OPENED: Mutex<Vec<(Matchup, Arc<Solution>)>> = Mutex::new(Vec::new());

/// There is none for a matchup that is not shipped. A search keeps it for all its lookups.
pub fn solution(matchup: Matchup) -> Option<Arc<Solution>> {
    let mut opened = lock(&OPENED);
    if let Some((_, solution)) = opened.iter().find(|(listed, _)| *listed == matchup) {
        return Some(solution.clone());
    }
    let volume = matchup.family.volume();
    let page = Contents::read(file(volume), volume).ok()?.page(matchup)?;
    let solution = Arc::new(page::unpack_on_demand(page, matchup).ok()?);
    opened.push((matchup, solution.clone()));
    Some(solution)
}

/// How Hard plays `seat`, where 0 is the opener: from the book, or else as it solves that seat on the spot.
pub fn in_play(rules: Rules, dice: [u8; 2], seat: usize) -> Arc<Solution> {
    let booked = Matchup::of(rules, dice).and_then(solution);
    booked.unwrap_or_else(|| Impromptu::of(rules, dice).solution(seat))
}

/// [`Solution::bound`] of what is [`in_play`] in each seat.
pub fn bound(rules: Rules, dice: [u8; 2]) -> BestResponse {
    let [as_opener, as_second] = [0, 1].map(|seat| {
        let Solution { variant, strategy } = &*in_play(rules, dice, 1 - seat);
        BestResponse::in_seat(strategy, variant, seat)
    });
    BestResponse { as_opener, as_second }
}

/// Frees what play has unpacked or solved. It is made again when it is needed.
pub fn forget_unpacked() {
    impromptu::forget();
    lock(&OPENED).clear();
}

pub(super) fn file(volume: Volume) -> &'static [u8] {
    match volume {
        Volume::Duel => include_bytes!("../../../../assets/strategy/hard.bin"),
        Volume::Dudo => include_bytes!("../../../../assets/strategy/heads-up.bin"),
        Volume::SpotOn => include_bytes!("../../../../assets/strategy/spot-on.bin"),
        Volume::TwoLives => include_bytes!("../../../../assets/strategy/two-lives.bin"),
        Volume::ChuiNiu => include_bytes!("../../../../assets/strategy/chui-niu.bin"),
        Volume::Stars => include_bytes!("../../../../assets/strategy/stars.bin"),
        Volume::Snyd => include_bytes!("../../../../assets/strategy/snyd.bin"),
    }
}
