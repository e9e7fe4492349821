//! What a plan is worth in HP to a player who looks no further than this turn.

use super::Plan;
use crate::{Position, Slot, Strength};

/// Damage + healing + 0.7 × defense, with its tile's bonus.
pub fn greedy(position: &Position, plan: &Plan) -> f64 {
    f64::from(plan.damage(position)) + healing(position, plan) + 0.7 * defense(position, plan)
}

/// The same, with a slight pull towards the nearest heart. A brawl has its own measure.
pub fn worth(position: &Position, plan: &Plan) -> f64 {
    if position.brawl.is_some() {
        return worth_in_brawl(position, plan);
    }
    let steps = position.hearts.into_iter().flatten().filter_map(|heart| position.distance(plan.cell, heart));
    greedy(position, plan) - 0.1 * f64::from(steps.min().unwrap_or(0))
}

/// Safety counts little, and double once a six could end the game. The pull is towards the opponent.
fn worth_in_brawl(position: &Position, plan: &Plan) -> f64 {
    let is_in_danger = position.moving().hp <= position.attack_bonus().saturating_add(6);
    let care = if is_in_danger { 0.8 } else { 0.4 };
    let safety = healing(position, plan) + 0.4 * defense(position, plan);
    let steps = position.waiting().cell.neighbours().filter_map(|cell| position.distance(plan.cell, cell));
    f64::from(plan.damage(position)) + care * safety - 0.3 * f64::from(steps.min().unwrap_or(0))
}

fn healing(position: &Position, plan: &Plan) -> f64 {
    if position.has_heart(plan.cell) { position.mean_healing(position.moving().hp) } else { 0.0 }
}

fn defense(position: &Position, plan: &Plan) -> f64 {
    f64::from(Strength::defense(Some(plan.faces()[Slot::Defense]), position.tiles[plan.cell]).halves()) / 2.0
}
