//! Easy sticks to the face that it holds most of, and doubts any bid above the average.

use engine::dice::Face;

use super::opponent::Moves;
use super::situation::Situation;
use crate::mix::{blend, normalised};
use crate::rules::{Bid, Move};

/// How often it bids one more than it has to, while that is honest.
const EAGERNESS: f64 = 0.2;
/// How often it bluffs on its face, although it has an honest raise.
const CHEEK: f64 = 0.1;
/// How often it bluffs on its face, when it believes the bid and has no honest raise.
const NERVE: f64 = 0.7;
/// How often it calls exact on a bid that is just what it expects, when it has no honest raise.
const HUNCH: f64 = 0.3;
/// How often a table of them calls exact out of turn on such a bid, for each unit of its chance.
const RASHNESS: f64 = 0.4;
/// What it credits the last bidder with, in dice above the average.
const BENEFIT_OF_DOUBT: f64 = 0.7;

pub fn moves(situation: &Situation) -> Moves {
    let only = |chosen| vec![(chosen, 1.0)];
    let may = |call| situation.calls().any(|it| it == call);
    let excess = situation.standing.map_or(0.0, |bid| f64::from(bid.quantity) - situation.expected(bid.face));
    let has_raise = |&face: &Face| situation.raises(face).next().is_some();
    let favourite = Face::ALL.into_iter().filter(has_raise).max_by_key(|&face| situation.held(face));
    let Some(face) = favourite.filter(|_| excess <= BENEFIT_OF_DOUBT) else { return only(Move::Challenge) };
    let raises = || situation.raises(face).map(Move::Bid);
    let honest: Moves =
        raises().filter(|&bid| !situation.is_bluff(bid)).zip([1.0 - EAGERNESS, EAGERNESS]).collect();
    let Some(bluff) = raises().find(|&bid| situation.is_bluff(bid)) else { return normalised(honest) };
    if !honest.is_empty() {
        return blend(normalised(honest), only(bluff), CHEEK);
    }
    let stuck =
        if may(Move::Challenge) { blend(only(Move::Challenge), only(bluff), NERVE) } else { only(bluff) };
    if may(Move::Exact) && excess > -0.5 { blend(stuck, only(Move::Exact), HUNCH) } else { stuck }
}

pub fn cuts_in(situation: &Situation, bid: Bid) -> f64 {
    let is_as_expected = (f64::from(bid.quantity) - situation.expected(bid.face)).abs() < 0.5;
    let bystanders = situation.cups.len().saturating_sub(2).max(1) as f64;
    f64::from(is_as_expected) * RASHNESS * situation.chance_right(Move::Exact) / bystanders
}
