//! Checks the coach against matches between computers.

use rayon::prelude::*;

use super::{Mark, review};
use crate::games::duel::opponents::arena::{self, Contender};
use crate::games::pair::Side;

/// A running mean with its uncertainty.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    pub count: u64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub(super) fn add(&mut self, value: f64) {
        self.count += 1;
        self.sum += value;
        self.squares += value * value;
    }

    pub fn value(self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    /// Half the width of its 95% interval, taking the values as independent.
    pub fn margin(self) -> f64 {
        let count = self.count.max(1) as f64;
        1.96 * ((self.squares / count - self.value().powi(2)).max(0.0) / count).sqrt()
    }
}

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

/// The decisions whose stated chance fell in one band of ten points.
#[derive(Clone, Copy, Debug, Default)]
pub struct Band {
    pub stated: Mean,
    pub won: Mean,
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
                let band = &mut audit.bands[((10.0 * stated) as usize).min(9)];
                band.stated.add(stated);
                band.won.add((winner == Some(decision.seat)).into());
            }
        }
    }
    audit
}
