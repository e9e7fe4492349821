//! Normal takes your bids for hints about your dice, and thinks one reply ahead.

use engine::dice::Hand;

use super::Mix;
use crate::duel::odds::chance_true;
use crate::duel::{Bid, Move, hands};
use crate::mix;

/// Your last two bids, and its own between them.
pub const RECALL: usize = 3;

/// How readily it thinks you name a face of which you hold 0, 1, … 5. It is too trusting.
const LIKING: [f64; 6] = [0.09, 0.25, 1.0, 1.7, 1.7, 1.7];
/// How readily it thinks you bid 0, 1, 2, or more dice beyond those you hold.
const DARING: [f64; 4] = [1.0, 0.8, 0.35, 0.15];
/// How often it expects a challenge from a player who lacks 0, 1, 2, or more dice of the bid.
const SUSPICION: [f64; 4] = [0.0, 0.5, 0.85, 1.0];
/// Bids of one or two dice are challenged this much less.
const LOW_BID_SUSPICION: f64 = 0.4;
/// Its guess at its chance once you raise again.
const CHANCE_IF_RAISED: f64 = 0.4;
/// It mixes honest moves that look within this much of the best.
const INDIFFERENCE: f64 = 0.05;
/// It never bluffs in place of a challenge that looks this good.
const SURE_CHALLENGE: f64 = 0.6;
/// Its greatest reluctance to make a bluff that looks as good as the honest move.
const RELUCTANCE: f64 = 60.0;
/// What is added to that for a bluff that looks a whole round worse.
const RELUCTANCE_PER_LOSS: f64 = 350.0;

/// For each face, the chance that you hold 0, 1, … 5 of it.
pub struct Reading([[f64; 6]; 6]);

impl Reading {
    pub fn of(bids: &[Bid]) -> Self {
        let mut held = [[0.0; 6]; 6];
        let mut total = 0.0;
        for hand in hands::all() {
            let fit = |bid: &Bid| {
                let count = hand.counts[bid.face().index()];
                LIKING[usize::from(count)] * DARING[lacking(*bid, count)]
            };
            let weight = hand.chance * bids.iter().rev().take(RECALL).step_by(2).map(fit).product::<f64>();
            total += weight;
            for (face, count) in held.iter_mut().zip(hand.counts) {
                face[usize::from(count)] += weight;
            }
        }
        Self(held.map(|face| face.map(|weight| weight / total)))
    }

    pub fn moves(&self, standing: Option<Bid>, own: Hand, slider: u8) -> Mix {
        if standing.is_some_and(|bid| chance_true(bid, own) == 0.0) {
            return vec![(Move::Challenge, 1.0)];
        }
        // A bluff that needs more than three of your dice is never considered.
        let raises = Bid::above(standing).filter(|bid| bid.quantity() <= own.count(bid.face()) + 3);
        let (bluffs, honest): (Vec<Bid>, Vec<Bid>) = raises.partition(|bid| bid.is_bluff(own));
        let appraise = |bid| (Move::Bid(bid), self.appeal(bid, own));
        let challenge = standing
            .filter(|&bid| chance_true(bid, own) < 1.0)
            .map(|bid| (Move::Challenge, 1.0 - self.expect(bid, |yours| f64::from(holds(bid, own, yours)))));
        let (honest, honest_appeal) = favourites(honest.into_iter().map(appraise).chain(challenge).collect());
        if bluffs.is_empty() {
            return honest;
        }
        let (bluffs, bluff_appeal) = favourites(bluffs.into_iter().map(appraise).collect());
        let loss = (honest_appeal - bluff_appeal).max(0.0);
        if honest[0].0 == Move::Challenge && honest_appeal > SURE_CHALLENGE {
            return honest;
        }
        let nerve = f64::from(slider) / (RELUCTANCE + RELUCTANCE_PER_LOSS * loss);
        mix::blend(honest, bluffs, nerve.min(1.0))
    }

    /// Its guess at the chance of taking the round with `bid`.
    fn appeal(&self, bid: Bid, own: Hand) -> f64 {
        let scale = if bid.quantity() <= 2 { LOW_BID_SUSPICION } else { 1.0 };
        self.expect(bid, |yours| {
            let challenged = scale * SUSPICION[lacking(bid, yours)];
            challenged * f64::from(holds(bid, own, yours)) + (1.0 - challenged) * CHANCE_IF_RAISED
        })
    }

    /// The mean of `value` over how many of the bid's face you hold.
    fn expect(&self, bid: Bid, value: impl Fn(u8) -> f64) -> f64 {
        (0..).zip(self.0[bid.face().index()]).map(|(yours, chance)| chance * value(yours)).sum()
    }
}

fn holds(bid: Bid, own: Hand, yours: u8) -> bool {
    own.count(bid.face()) + yours >= bid.quantity()
}

fn lacking(bid: Bid, held: u8) -> usize {
    bid.quantity().saturating_sub(held).min(3).into()
}

/// A mix of the moves that look nearly best, the best first, and how good that one looks.
fn favourites(mut appeals: Vec<(Move, f64)>) -> (Mix, f64) {
    appeals.sort_by(|a, b| b.1.total_cmp(&a.1));
    let best = appeals.first().map_or(0.0, |&(_, appeal)| appeal);
    let margins = appeals.into_iter().map(|(chosen, appeal)| (chosen, appeal - best + INDIFFERENCE));
    (mix::normalised(margins.take_while(|&(_, margin)| margin > 0.001).collect()), best)
}
