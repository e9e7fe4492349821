//! The hands that a player may hold, and how bids narrow them down.

use super::model::Model;
use crate::games::duel::hands::SortedHand;
use crate::games::duel::{Bid, Move};

/// Hands by their place in [`Model::hands`], each with a weight.
pub type Range = [(u8, f32)];

/// No bid is taken to be rarer than this. What the sound strategy leaves short is made up by
/// [`plausibility`], so that a bid it never makes still says something about the bidder's dice.
pub const RAREST_BID: f32 = 0.002;

/// How readily a person bids `bid` with `held` of its face: twice as readily for each die held,
/// up to the quantity.
pub fn plausibility(bid: Bid, held: u8) -> f32 {
    f32::from(1_u8 << held.min(bid.quantity()))
}

pub fn mass(range: &Range) -> f32 {
    range.iter().map(|&(_, weight)| weight).sum()
}

pub fn as_rolled(model: &impl Model) -> Vec<(u8, f32)> {
    model.hands().iter().enumerate().map(|(index, hand)| (index as u8, hand.chance as f32)).collect()
}

/// What the last bidder holds, by Bayes' rule on each of their bids. The weights add up to 1.
pub fn read(model: &impl Model, bids: &[Bid]) -> Vec<(u8, f32)> {
    let mut range = as_rolled(model);
    for (index, &bid) in bids.iter().enumerate().skip((bids.len() + 1) % 2).step_by(2) {
        let mut sound = vec![0.0; range.len()];
        model.each_move(&bids[..index], &range, |chosen, hand, weight| {
            if chosen == Move::Bid(bid) {
                sound[usize::from(hand)] += weight;
            }
        });
        let made: f32 = sound.iter().sum();
        for ((_, weight), hand) in range.iter_mut().zip(model.hands()) {
            *weight *= plausibility(bid, hand.counts[bid.face().index()]);
        }
        let top_up = (RAREST_BID - made).max(0.0) / mass(&range);
        for ((_, weight), sound) in range.iter_mut().zip(sound) {
            *weight = (sound + top_up * *weight) / made.max(RAREST_BID);
        }
    }
    range.retain(|&(_, weight)| weight > 0.0);
    range
}

/// For each face, the weight of the hands with at least 0, 1, … 6 of it.
pub struct Counts([[f32; 7]; 6]);

impl Counts {
    pub fn of(range: &Range, hands: &[SortedHand]) -> Self {
        let mut counts = [[0.0; 7]; 6];
        for &(hand, weight) in range {
            for (face, held) in counts.iter_mut().zip(hands[usize::from(hand)].counts) {
                face[usize::from(held)] += weight;
            }
        }
        for face in &mut counts {
            for held in (0..6).rev() {
                face[held] += face[held + 1];
            }
        }
        Self(counts)
    }

    /// The weight of the hands that make `bid` true together with a hand of the counts `other`.
    pub fn making_true(&self, bid: Bid, other: [u8; 6]) -> f32 {
        let face = bid.face().index();
        self.0[face][usize::from(bid.quantity().saturating_sub(other[face]).min(6))]
    }
}

/// A range, divided by what the sound strategy does with it. Its buffers are meant for reuse.
pub struct Split {
    pub challengers: Vec<(u8, f32)>,
    raisers: [Vec<(u8, f32)>; Bid::COUNT],
}

impl Split {
    pub fn new() -> Self {
        Self { challengers: Vec::new(), raisers: std::array::from_fn(|_| Vec::new()) }
    }

    pub fn divide(&mut self, model: &impl Model, bids: &[Bid], range: &Range) {
        self.challengers.clear();
        self.raisers.iter_mut().for_each(Vec::clear);
        model.each_move(bids, range, |chosen, hand, weight| match chosen {
            Move::Bid(bid) => self.raisers[bid.index()].push((hand, weight)),
            Move::Challenge => self.challengers.push((hand, weight)),
        });
    }

    pub fn raises(&self) -> impl Iterator<Item = (Bid, &Range)> {
        Bid::above(None).zip(self.raisers.iter().map(Vec::as_slice)).filter(|(_, range)| !range.is_empty())
    }
}
