//! Who creeps up from the lowest bids. Hard never does, so it is no model of them: it would take a face
//! that they pass on the way for one that they hold, and expect them to believe and to jump.

use std::slice;

use engine::seat::Seat;

use super::lineup::Lineup;
use super::manners::{CREEPERS, KEEN, Manner};
use super::testimony::Testimony;
use crate::analysis::counts::Range;
use crate::mix::normalised;
use crate::players::TRIVIAL;
use crate::rules::Cup;

/// The chance of being each of [`CREEPERS`]. With the rest, a player is like anybody else.
type Kinds = [f64; CREEPERS.len()];

/// By place.
#[derive(Clone, Copy, Default)]
pub struct Creeping([Kinds; Seat::ALL.len()]);

impl Creeping {
    /// It corrects `ranges`, which were read as anybody's.
    pub fn read(lineup: &Lineup, ranges: &mut [Range]) -> Self {
        let (places, mut creeping) = (lineup.seats.len(), Self::default());
        let (crept, others): (Vec<_>, Vec<_>) = (1..places).partition(|&place| has_crept(lineup, place));
        // Between two, a low bid is part of sound play.
        if crept.is_empty() || places == 2 {
            return creeping;
        }
        let any_kind = [1.0 / CREEPERS.len() as f64; CREEPERS.len()];
        // People pick up the ways of their table, so the more have crept, the likelier are the others to.
        let mut custom = Kinds::default();
        for &place in &crept {
            creeping.0[place] = hear(&Testimony::of(lineup, place), any_kind, &mut ranges[place]);
            for (share, own) in custom.iter_mut().zip(creeping.0[place]) {
                *share += own / (crept.len() + 1) as f64;
            }
        }
        for place in others {
            creeping.0[place] = hear(&Testimony::of(lineup, place), custom, &mut ranges[place]);
        }
        creeping
    }

    /// The chance that `place` is of a kind who name what they hold.
    pub fn candour(&self, place: usize) -> f64 {
        1.0 - CREEPERS.iter().zip(self.0[place]).filter(|it| !it.0.is_candid()).map(|it| it.1).sum::<f64>()
    }

    /// That of the person at `height`, from 0 to 1, among all who may sit at `place`. `None` for an expert.
    pub fn manner(&self, place: usize, height: f64) -> Option<&'static Manner> {
        let mut below = 0.0;
        let creeper = CREEPERS.iter().zip(self.0[place]).find(|(_, chance)| {
            below += chance;
            height < below
        });
        creeper.map(|it| it.0).or_else(|| Manner::at((height - below) / (1.0 - below)))
    }
}

fn has_crept(lineup: &Lineup, place: usize) -> bool {
    lineup.bids_of(place).any(|index| {
        let bid = lineup.position.bids[index];
        lineup.terms_after(index).odds(bid.face, 0).reach(bid.quantity + 1, 0) > TRIVIAL
    })
}

/// Bayes' rule over their kind and their hand together. `range` comes as it is for one who is of none.
fn hear(testimony: &Testimony, prior: Kinds, range: &mut Range) -> Kinds {
    let by_hand = |manner, prior: f64| -> Vec<f64> {
        testimony.weights(slice::from_ref(manner)).iter().map(|hand| prior * hand.1).collect()
    };
    let by_kind: [_; CREEPERS.len()] = std::array::from_fn(|kind| by_hand(&CREEPERS[kind], prior[kind]));
    let of_none: f64 = by_hand(&KEEN, (1.0 - prior.iter().sum::<f64>()).max(0.0)).iter().sum();
    let blend = |(index, &(hand, chance)): (usize, &(Cup, f64))| {
        (hand, of_none * chance + by_kind.iter().map(|weights| weights[index]).sum::<f64>())
    };
    *range = normalised(range.iter().enumerate().map(blend).collect());
    let all = of_none + by_kind.iter().flatten().sum::<f64>();
    by_kind.map(|weights| weights.iter().sum::<f64>() / all)
}
