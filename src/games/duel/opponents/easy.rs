//! Easy looks only at its own dice, and talks about its best face.

use super::{Mix, slider};
use crate::dice::{Face, Hand};
use crate::games::duel::{Bid, Move};

/// Its reluctance to bluff is anywhere from 0 to this, whatever the position.
const RELUCTANCE: f64 = 140.0;
/// How often it opens with one die more than it holds.
const EAGERNESS: f64 = 0.25;
/// How often it cries bluff, although it could raise, when a bid needs two of your dice.
const SUSPICION: f64 = 0.65;

pub fn moves(standing: Option<Bid>, own: Hand, slider: u8) -> Mix {
    let challenge = vec![(Move::Challenge, 1.0)];
    let Some(honest) = honest_raises(standing, own) else { return challenge };
    let raises = match slider::smallest_bluffs(standing, own).first() {
        Some(&bluff) => slider::blend(honest, vec![(Move::Bid(bluff), 1.0)], f64::from(slider) / RELUCTANCE),
        None => honest,
    };
    match standing.map_or(0, |bid| bid.quantity().saturating_sub(own.count(bid.face()))) {
        0 | 1 => raises,
        2 => slider::blend(raises, challenge, SUSPICION),
        _ => challenge,
    }
}

/// There always is one after a bid that `own` makes true.
fn honest_raises(standing: Option<Bid>, own: Hand) -> Option<Mix> {
    let best = Face::ALL.into_iter().max_by_key(|&face| own.count(face))?;
    let held = own.count(best);
    let mut raises = Bid::above(standing)
        .filter(|bid| bid.face() == best && (held..=held + 1).contains(&bid.quantity()))
        .map(Move::Bid);
    Some(match (raises.next()?, raises.next()) {
        (sure, Some(hopeful)) if standing.is_none() => vec![(sure, 1.0 - EAGERNESS), (hopeful, EAGERNESS)],
        (lowest, _) => vec![(lowest, 1.0)],
    })
}
