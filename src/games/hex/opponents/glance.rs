//! What a plan is worth in HP to a player who looks no further than this turn.

use super::Plan;
use crate::games::hex::position::HEALING_BONUS;
use crate::games::hex::{Position, Slot, Strength};

pub const MEAN_HEALING: f64 = 3.5 + HEALING_BONUS as f64;

/// Damage + healing + 0.7 × defense, with its tile's bonus.
pub fn greedy(position: &Position, plan: &Plan) -> f64 {
    let healing = if position.has_heart(plan.cell) { MEAN_HEALING } else { 0.0 };
    let defense = Strength::defense(Some(plan.faces()[Slot::Defense]), position.tiles[plan.cell]);
    f64::from(plan.damage(position)) + healing + 0.7 * f64::from(defense.halves()) / 2.0
}

/// The same, with a slight pull towards the nearest heart.
pub fn worth(position: &Position, plan: &Plan) -> f64 {
    let steps = position.hearts.into_iter().flatten().filter_map(|heart| position.distance(plan.cell, heart));
    greedy(position, plan) - 0.1 * f64::from(steps.min().unwrap_or(0))
}
