//! Normal believes that whoever names a face holds it, and makes the move that then looks safest.

use super::opponent::Moves;
use super::situation::Situation;
use crate::mix::normalised;
use crate::rules::{Bid, Exact, Move};

/// How often it takes a bidder's word for one die of the face named.
pub const TRUST: f64 = 0.85;
/// A move that looks this much worse than another is made e times less often.
const LOOSENESS: f64 = 0.05;
/// It makes no move that looks this much worse than the best.
const MARGIN: f64 = 0.15;
/// A false bid often goes unchallenged, and a wrong call always costs a die.
const BID_BONUS: f64 = 0.1;
/// Out of turn, it starts to call exact at the first of these chances, and always does at the second.
const TEMPTING: [f64; 2] = [0.35, 0.6];

/// The chance of a bid, as it sees it.
fn belief(situation: &Situation) -> impl Fn(Bid) -> f64 {
    // In palifico only the opener has chosen the face.
    let most = if situation.terms.palifico { 1 } else { u8::MAX };
    let namers = situation.namers().map(|namers| namers.min(most));
    move |bid| {
        TRUST * situation.chance_given(bid, namers[bid.face.index()])
            + (1.0 - TRUST) * situation.chance_true(bid)
    }
}

pub fn moves(situation: &Situation) -> Moves {
    moves_believing(situation, belief(situation))
}

pub fn moves_believing(situation: &Situation, chance_true: impl Fn(Bid) -> f64) -> Moves {
    let prize = if situation.terms.exact == Exact::OthersLose { 1.3 } else { 1.5 };
    let looks = |chosen| match (chosen, situation.standing) {
        (Move::Bid(bid), _) => chance_true(bid) + BID_BONUS,
        (Move::Challenge, Some(bid)) => 1.0 - chance_true(bid),
        (Move::Exact, Some(bid)) => {
            prize * (chance_true(bid) - chance_true(Bid { quantity: bid.quantity + 1, ..bid }))
        }
        (_, None) => 0.0,
    };
    let rated: Moves = situation.candidates().map(|chosen| (chosen, looks(chosen))).collect();
    let best = rated.iter().map(|&(_, value)| value).fold(0.0, f64::max);
    let close = rated.into_iter().filter(|&(_, value)| best - value < MARGIN);
    normalised(close.map(|(chosen, value)| (chosen, ((value - best) / LOOSENESS).exp())).collect())
}

pub fn cuts_in(situation: &Situation, bid: Bid) -> f64 {
    let chance_true = belief(situation);
    let right = chance_true(bid) - chance_true(Bid { quantity: bid.quantity + 1, ..bid });
    ((right - TEMPTING[0]) / (TEMPTING[1] - TEMPTING[0])).clamp(0.0, 1.0)
}
