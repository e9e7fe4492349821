//! Normal believes that whoever names a face holds it, and makes the move that then looks safest.

use super::opponent::Moves;
use super::situation::Situation;
use crate::mix::normalised;
use crate::rules::{Bid, Exact, Move};

/// How often it takes a bidder's word for one die of the face named.
const TRUST: f64 = 0.85;
/// A move that looks this much worse than another is made e times less often.
const LOOSENESS: f64 = 0.05;
/// It makes no move that looks this much worse than the best.
const MARGIN: f64 = 0.15;
/// A false bid often goes unchallenged, and a wrong call always costs a die.
const BID_BONUS: f64 = 0.1;

pub fn moves(situation: &Situation) -> Moves {
    let namers = situation.namers();
    let chance_true = |bid: Bid| {
        TRUST * situation.chance_given(bid, namers[bid.face.index()])
            + (1.0 - TRUST) * situation.chance_true(bid)
    };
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
