//! Normal takes your bids for hints about your dice, and thinks one reply ahead.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use engine::dice::Face;
use engine::host::lock;

use crate::mix;
use crate::players::opponent::Moves;
use crate::players::situation::Situation;
use crate::rules::{Bid, Cup, Move};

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

pub fn moves(situation: &Situation, slider: u8) -> Moves {
    // The coach's search asks about every hand after the same bids. There are under 2,000 pairs of them.
    static BELIEFS: LazyLock<Mutex<HashMap<[Option<Bid>; 2], Belief>>> = LazyLock::new(Mutex::default);
    let yours = [0, RECALL - 1].map(|back| situation.position.bids.iter().rev().nth(back).copied());
    let belief = *lock(&BELIEFS).entry(yours).or_insert_with(|| Belief::after(yours, situation));
    belief.moves(situation, slider)
}

/// For each face, the chance that you hold 0, 1, … 5 of it.
#[derive(Clone, Copy)]
struct Belief([[f64; 6]; 6]);

impl Belief {
    fn after(bids: [Option<Bid>; 2], situation: &Situation) -> Self {
        let (mut held, mut total) = ([[0.0; 6]; 6], 0.0);
        for &(hand, chance) in Cup::every(situation.cups[1]) {
            let counts = Face::ALL.map(|face| situation.terms.count(hand, face));
            let fit = |bid: Bid| {
                let count = counts[bid.face.index()];
                LIKING[usize::from(count)] * DARING[lacking(bid, count)]
            };
            let weight = chance * bids.into_iter().flatten().map(fit).product::<f64>();
            total += weight;
            for (face, count) in held.iter_mut().zip(counts) {
                face[usize::from(count)] += weight;
            }
        }
        Self(held.map(|face| face.map(|weight| weight / total)))
    }

    fn moves(&self, situation: &Situation, slider: u8) -> Moves {
        // A bluff that needs more than three of your dice is never considered.
        let on_face = |face| situation.possible_raises(face).take_while(|&bid| situation.needed(bid) <= 3);
        let mut raises: Vec<Bid> = Face::ALL.into_iter().flat_map(on_face).collect();
        raises.sort_by_key(|&bid| situation.terms.rank(bid));
        let (bluffs, honest): (Vec<Bid>, Vec<Bid>) =
            raises.into_iter().partition(|&bid| situation.is_bluff(Move::Bid(bid)));
        let appraise = |bid| (Move::Bid(bid), self.appeal(bid, situation.needed(bid)));
        let challenge = situation.standing.filter(|&bid| situation.needed(bid) > 0).map(|bid| {
            (Move::Challenge, 1.0 - self.expect(bid, |yours| f64::from(yours >= situation.needed(bid))))
        });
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
    fn appeal(&self, bid: Bid, needed: u8) -> f64 {
        let scale = if bid.quantity <= 2 { LOW_BID_SUSPICION } else { 1.0 };
        self.expect(bid, |yours| {
            let challenged = scale * SUSPICION[lacking(bid, yours)];
            challenged * f64::from(yours >= needed) + (1.0 - challenged) * CHANCE_IF_RAISED
        })
    }

    /// The mean of `value` over how many of the bid's face you hold.
    fn expect(&self, bid: Bid, value: impl Fn(u8) -> f64) -> f64 {
        (0..).zip(self.0[bid.face.index()]).map(|(yours, chance)| chance * value(yours)).sum()
    }
}

fn lacking(bid: Bid, held: u8) -> usize {
    bid.quantity.saturating_sub(held).min(3).into()
}

/// A mix of the moves that look nearly best, the best first, and how good that one looks.
fn favourites(mut appeals: Vec<(Move, f64)>) -> (Moves, f64) {
    appeals.sort_by(|a, b| b.1.total_cmp(&a.1));
    let best = appeals.first().map_or(0.0, |&(_, appeal)| appeal);
    let margins = appeals.into_iter().map(|(chosen, appeal)| (chosen, appeal - best + INDIFFERENCE));
    (mix::normalised(margins.take_while(|&(_, margin)| margin > 0.001).collect()), best)
}
