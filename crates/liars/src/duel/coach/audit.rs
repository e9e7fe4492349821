//! Checks the coach against matches between computers.

use engine::pair::Side;
use rayon::prelude::*;

use super::{Mark, review};
use crate::duel::opponents::arena::{self, Contender};
pub use crate::mean::{Band, Mean};

/// What the reviews of a series say about one of its players.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    /// Per decision.
    pub error: Mean,
    /// The share of decisions marked as mistakes or blunders.
    pub mistakes: Mean,
    /// Per match, in rounds.
    pub luck: Mean,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Audit {
    pub players: [Standing; 2],
    pub bands: [Band; 10],
    /// Per match. The players swap seats, so their own luck would hide a bias towards the opener.
    pub first_seats_luck: Mean,
}

/// Reviews the very matches that the arena plays with this seed.
pub fn audit(contenders: [Contender; 2], matches: u64, seed: u64) -> Audit {
    const BATCH: usize = 200;
    let mut audit = Audit::default();
    for start in (0..matches).step_by(BATCH) {
        let batch = (start..matches.min(start + BATCH as u64)).into_par_iter().map(|number| {
            let (view, seat_of_first) = arena::play(contenders, seed, number);
            (review(&view), view, seat_of_first)
        });
        for (review, view, seat_of_first) in batch.collect::<Vec<_>>() {
            for (player, seat) in audit.players.iter_mut().zip([seat_of_first, seat_of_first.other()]) {
                player.luck.add(review.summaries[seat].luck);
            }
            audit.first_seats_luck.add(review.summaries[Side::First].luck);
            for decision in review.decisions {
                let player = &mut audit.players[usize::from(decision.seat != seat_of_first)];
                player.error.add(decision.verdict.loss());
                player.mistakes.add((decision.verdict.mark() >= Some(Mark::Mistake)).into());
                let stated = decision.verdict.played.chance;
                let winner = view.rounds[decision.round - 1].outcome.map(|outcome| outcome.winner());
                Band::count(&mut audit.bands, stated, winner == Some(decision.seat));
            }
        }
    }
    audit
}
