//! What a challenge is worth to every hand at once.

use std::array::from_fn;

use super::counts::Counts;
use super::lanes::Lanes;
use super::{Rung, Variant};
use crate::rules::Bid;

/// How readily a person makes a bid that needs 0, 1, … 4 or more dice from the other hand.
pub const TEMPTATION: [f32; 5] = [1.0, 1.0, 0.25, 0.02, 0.002];

/// A [`Variant`]'s hands as vectors.
pub struct Showdown<const N: usize> {
    pub chances: [Lanes<N>; 2],
    /// By seat and face.
    counts: [[Counts<N>; 6]; 2],
    ladder: Vec<Bid>,
    /// By seat, 1 for each number of dice that the other hand can supply.
    is_possible: [[f32; 7]; 2],
}

impl<const N: usize> Showdown<N> {
    pub fn new(variant: &Variant) -> Self {
        let hands = variant.hands.each_ref();
        Self {
            ladder: variant.ladder.clone(),
            is_possible: [1, 0].map(|other| from_fn(|need| f32::from(need <= variant.dice[other].into()))),
            chances: hands
                .map(|hands| Lanes::from_fn(|hand| hands.get(hand).map_or(0.0, |hand| hand.chance as f32))),
            counts: hands.map(|hands| {
                from_fn(|face| {
                    Counts(from_fn(|hand| hands.get(hand).map_or(0, |hand| hand.counts[face].into())))
                })
            }),
        }
    }

    /// How much of the other player's `reach` each hand of `seat` beats when `bid` is challenged.
    ///
    /// Only the count of one face matters, so this takes two passes and not one for each hand.
    #[inline(always)]
    pub fn wins(&self, seat: usize, is_bidder: bool, bid: Rung, reach: &Lanes<N>) -> Lanes<N> {
        let face = self.ladder[bid].face.index();
        let holding = self.counts[1 - seat][face].collect(reach);
        // What is beaten when the other hand has to supply 0, 1, … 6 dice.
        let mut by_need = [0.0; 7];
        for step in 0..6 {
            if is_bidder {
                by_need[5 - step] = by_need[6 - step] + holding[5 - step];
            } else {
                by_need[step + 1] = by_need[step] + holding[step];
            }
        }
        self.by_need(seat, bid, &by_need)
    }

    /// How readily a person would make `bid` with each hand, from 0 to 1.
    #[inline(always)]
    pub fn temptation(&self, seat: usize, bid: Rung) -> Lanes<N> {
        self.by_need(seat, bid, &TEMPTATION)
    }

    /// Clears the `values` of the hands that make `bid` impossible.
    #[inline(always)]
    pub fn if_possible(&self, seat: usize, bid: Rung, values: &Lanes<N>) -> Lanes<N> {
        let is_possible = self.by_need(seat, bid, &self.is_possible[seat]);
        Lanes::from_fn(|hand| values[hand] * is_possible[hand])
    }

    /// Looks each hand up by how many more dice `bid` needs. The last entry stands for all beyond.
    #[inline(always)]
    fn by_need(&self, seat: usize, bid: Rung, numbers: &[f32]) -> Lanes<N> {
        let mut by_count = [0.0; 8];
        for (count, number) in by_count[..6].iter_mut().enumerate() {
            *number =
                numbers[usize::from(self.ladder[bid].quantity).saturating_sub(count).min(numbers.len() - 1)];
        }
        self.counts[seat][self.ladder[bid].face.index()].spread(&by_count)
    }
}
