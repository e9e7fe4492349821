//! What a call is worth to every hand at once.

use std::array::from_fn;

use super::counts::{ByCount, Counts};
use super::holding::{COUNTS, Holding};
use super::lanes::Lanes;
use super::{Line, Rung, Variant};
use crate::rules::Call;

/// How readily a person makes a bid that needs 0, 1, … 4 or more dice from the other hand.
pub const TEMPTATION: [f32; 5] = [1.0, 1.0, 0.25, 0.02, 0.002];

/// By the other hand's count, then by the own.
type Payoffs = [ByCount; COUNTS];

/// A [`Variant`]'s hands as vectors.
pub struct Showdown<const N: usize> {
    pub chances: [Lanes<N>; 2],
    /// By seat, by whether the ones are tamed, and by face.
    counts: [[Vec<Counts<N>>; 2]; 2],
    /// By quantity, seat, caller and call.
    payoffs: Vec<[[[Payoffs; 2]; 2]; 2]>,
    variant: Variant,
}

impl<const N: usize> Showdown<N> {
    pub fn new(variant: &Variant) -> Self {
        let hands = variant.hands.each_ref();
        let counts = |hands: &[Holding], is_tamed, face: usize| {
            Counts(from_fn(|hand| hands.get(hand).map_or(0, |hand| hand.counting(is_tamed)[face].into())))
        };
        let payoffs = |quantity, seat, caller| {
            [Call::Challenge, Call::Exact].map(|call| {
                let payoff = |count| variant.stakes.payoff(seat, (caller, call), quantity, count as u8);
                from_fn(|other| from_fn(|own| payoff(own + other) as f32))
            })
        };
        let most = variant.ladder.iter().map(|bid| bid.quantity).max().unwrap_or(0);
        Self {
            chances: hands
                .map(|hands| Lanes::from_fn(|hand| hands.get(hand).map_or(0.0, |hand| hand.chance as f32))),
            counts: hands.map(|hands| {
                [false, true].map(|is_tamed| (0..6).map(|face| counts(hands, is_tamed, face)).collect())
            }),
            payoffs: (0..=most)
                .map(|quantity| from_fn(|seat| from_fn(|caller| payoffs(quantity, seat, caller))))
                .collect(),
            variant: variant.clone(),
        }
    }

    /// What each hand of `seat` wins of the other player's `reach` if the round ends with `rung` after
    /// `line`: a bid that is challenged, or exact.
    ///
    /// Only the count of one face matters, so this takes two passes and not one for each hand.
    #[inline(always)]
    pub fn wins(&self, seat: usize, line: Line, rung: Rung, reach: &Lanes<N>) -> Lanes<N> {
        let (bid, caller, call) = match self.called_exact(line, rung) {
            Some(standing) => (standing, line.mover(), Call::Exact),
            None => (rung, 1 - line.mover(), Call::Challenge),
        };
        let holding = self.counts(1 - seat, line, bid).collect(reach);
        let payoffs =
            &self.payoffs[usize::from(self.variant.ladder[bid].quantity)][seat][caller][call as usize];
        let mut by_count = [0.0; COUNTS];
        for step in 0..COUNTS {
            // The order fixes the last bits, and with them the shipped tables.
            let other = if seat == caller { step } else { COUNTS - 1 - step };
            by_count = from_fn(|own| by_count[own] + holding[other] * payoffs[other][own]);
        }
        self.counts(seat, line, bid).spread(&by_count)
    }

    /// How readily a person would make the raise `rung` after `line` with each hand, from 0 to 1.
    #[inline(always)]
    pub fn temptation(&self, line: Line, rung: Rung) -> Lanes<N> {
        let Some(bid) = self.variant.ladder.get(rung) else { return Lanes::ZERO };
        let need = |held: u8| usize::from(bid.quantity.saturating_sub(held));
        self.by_count(line, rung, |held| TEMPTATION[need(held).min(TEMPTATION.len() - 1)])
    }

    /// Clears the `values` of the mover's hands that make `rung` impossible, or the standing bid incredible.
    #[inline(always)]
    pub fn if_sensible(&self, line: Line, rung: Rung, mut values: Lanes<N>) -> Lanes<N> {
        let made = (Some(rung) != self.variant.exact).then(|| (rung, self.variant.least_to_make(line, rung)));
        let believed = line.standing().map(|bid| (bid, self.variant.least_to_believe(line, bid)));
        for (bid, least) in [made, believed].into_iter().flatten().filter(|&(_, least)| least > 0) {
            let is_enough = self.by_count(line, bid, |held| f32::from(held >= least));
            values = Lanes::from_fn(|hand| values[hand] * is_enough[hand]);
        }
        values
    }

    /// The bid on which `rung` is a call of exact, if it is one.
    #[inline(always)]
    fn called_exact(&self, line: Line, rung: Rung) -> Option<Rung> {
        if Some(rung) == self.variant.exact { line.standing() } else { None }
    }

    /// Gives each of the mover's hands the `number` for what it counts towards `bid`.
    #[inline(always)]
    fn by_count(&self, line: Line, bid: Rung, number: impl Fn(u8) -> f32) -> Lanes<N> {
        self.counts(line.mover(), line, bid).spread(&from_fn(|held| number(held as u8)))
    }

    /// Ones count the same towards the bid that tames them, so `line` need not hold `bid`.
    #[inline(always)]
    fn counts(&self, seat: usize, line: Line, bid: Rung) -> &Counts<N> {
        &self.counts[seat][usize::from(self.variant.is_tamed(line))][self.variant.face(bid)]
    }
}
