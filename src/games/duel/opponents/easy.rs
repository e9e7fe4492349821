//! Easy looks only at its own dice, and talks about its best face.

use super::{Mix, slider};
use crate::dice::{Face, Hand};
use crate::games::duel::{Bid, Move};

/// Its reluctance to bluff is anywhere from 0 to this, whatever the position.
const RELUCTANCE: f64 = 140.0;
/// How often it opens with one die more than it holds.
const EAGERNESS: f64 = 0.25;

pub fn moves(standing: Option<Bid>, own: Hand, slider: u8) -> Mix {
    let honest = honest(standing, own);
    match slider::smallest_bluffs(standing, own).first() {
        Some(&bluff) if honest[0].0 != Move::Challenge => {
            slider::blend(honest, vec![(Move::Bid(bluff), 1.0)], f64::from(slider) / RELUCTANCE)
        }
        _ => honest,
    }
}

fn honest(standing: Option<Bid>, own: Hand) -> Mix {
    let best = Face::ALL.into_iter().max_by_key(|&face| own.count(face)).unwrap_or(own.0[0]);
    let held = own.count(best);
    let doubts = standing.is_some_and(|bid| bid.quantity() >= own.count(bid.face()) + 3);
    let mut raises = Bid::above(standing)
        .filter(|bid| bid.face() == best && (held..=held + 1).contains(&bid.quantity()))
        .map(Move::Bid);
    match (raises.next(), raises.next()) {
        (Some(sure), Some(hopeful)) if standing.is_none() => {
            vec![(sure, 1.0 - EAGERNESS), (hopeful, EAGERNESS)]
        }
        (Some(raise), _) if !doubts => vec![(raise, 1.0)],
        // A bid that its dice make true always leaves a raise on the best face.
        _ => vec![(Move::Challenge, 1.0)],
    }
}
