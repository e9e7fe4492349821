//! What Hard adds to the network's ratings at tables that it has not practised at.

use engine::dice::Face;

use super::reading::Reading;
use crate::players::situation::Situation;
use crate::rules::Move;

/// The weight of a move's chance on its own dice, for each player beyond two.
const SOBRIETY: f32 = 2.0;
/// A move is made e to this power times less often for each further die that it stands to lose.
const CAUTION: f32 = 6.0;
/// How often a bid that is far too high is taken to be challenged.
const CAUGHT: f32 = 0.6;

/// The more players there are, the more the network overbids on what it reads into their bids.
pub fn trust_own_dice(situation: &Situation, moves: &[Move], chances: &mut [f32]) {
    let right = |chosen| situation.chance_right(chosen) as f32;
    let safest = moves.iter().copied().map(right).fold(0.0, f32::max);
    let weight = SOBRIETY * (situation.cups.len() - 2) as f32;
    // Exact has a prize, so its chance does not compare.
    for (&chosen, chance) in moves.iter().zip(chances).filter(|it| *it.0 != Move::Exact) {
        *chance *= (weight * (right(chosen) - safest)).exp();
    }
}

/// Where a miss costs as many dice as it is off by. The network knows only of losing one.
pub fn shun_wide_misses(situation: &Situation, reading: &Reading, moves: &[Move], chances: &mut [f32]) {
    let (others, dice) = (Face::ALL.map(|face| reading.totals(face).others), situation.cups[0]);
    let reach = |quantity, face: Face| others[face.index()].reach(quantity, situation.held(face));
    for (&chosen, chance) in moves.iter().zip(chances) {
        let further: f32 = match (chosen, situation.standing) {
            (Move::Bid(bid), _) => (1..dice)
                .map(|less| CAUGHT * (1.0 - reach(bid.quantity.saturating_sub(less), bid.face)))
                .sum(),
            (Move::Challenge, Some(bid)) => (2..=dice).map(|more| reach(bid.quantity + more, bid.face)).sum(),
            _ => 0.0,
        };
        *chance *= (-CAUTION * further).exp();
    }
}
