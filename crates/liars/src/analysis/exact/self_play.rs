//! How a round ends if both players are sound.

use super::model::Model;
use super::range::{Held, Range, Split, Tails, mass};
use crate::solver::Line;

/// Lines rarer than this count as even, which keeps the walk short.
const NEGLIGIBLE: f32 = 1e-7;

/// The weight of the deals that the player to move after `line` takes.
pub fn mover_wins(model: &impl Model, line: Line, mover: &Range, waiter: &Range) -> f32 {
    let (variant, waiting, split) = (model.variant(), mass(waiter), Split::of(model, line, mover));
    let mut won = 0.0;
    if let Some(bid) = line.standing() {
        let tails = Tails::of(waiter, variant, 1 - line.mover());
        for &Held { hand, weight, .. } in &split.challengers {
            let own = variant.hands[line.mover()][usize::from(hand)].counts;
            won += weight * (waiting - tails.making_true(variant.ladder[bid], own));
        }
    }
    for (bid, raisers) in split.raises() {
        let deals = mass(raisers) * waiting;
        won += if deals < NEGLIGIBLE {
            deals / 2.0
        } else {
            deals - mover_wins(model, line.then(bid), waiter, raisers)
        };
    }
    won
}
