//! Hard in a classic or timed game: expectimax over its own turn, the opponent's reply to every roll,
//! and its own next turn.

use engine::dice::Face;
use engine::pair::Pair;

use super::rolls::{ByFace, ROLLS, larger, raise};
use super::{Plan, best};
use crate::board::CELLS;
use crate::position::{HEALING_BONUS, healing};
use crate::slots::ORDERS;
use crate::{BySlot, Cell, Position, Strength};

const MEAN_HEALING: f64 = 3.5 + HEALING_BONUS as f64;

/// How many plans, ranked by the reply alone, are followed for another turn.
const SHORTLIST: usize = 6;

// The worth, in HP, of what lies beyond the search.
const KNOCKOUT: f32 = 50.0;
const POINT_OF_DEFENSE: f32 = 0.3;
const TURN: f64 = 5.0;

pub fn best_plan(position: &Position, plans: Vec<Plan>) -> Option<Plan> {
    let search = Search::new(position);
    let mut ranked: Vec<_> =
        plans.into_iter().map(|plan| (search.prospect(position, &plan, 0), plan)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let shortlist = ranked.into_iter().take(SHORTLIST).map(|(_, plan)| plan).collect();
    best(shortlist, |plan| search.prospect(position, plan, 1))
}

struct Search {
    /// What one HP of each player counts for.
    weight: Pair<f32>,
}

impl Search {
    /// Only a knockout ends a classic game, so there the weaker player's HP count for more.
    fn new(position: &Position) -> Self {
        let hp = position.hp().0.map(|hp| hp as f32);
        let share = |other: f32| 2.0 * other / (hp[0] + hp[1]);
        Self {
            weight: Pair(if position.turns_left().is_some() {
                [1.0; 2]
            } else {
                [share(hp[1]), share(hp[0])]
            }),
        }
    }

    /// A rough chance to win with `plan`, looking `depth` turns beyond the reply.
    fn prospect(&self, position: &Position, plan: &Plan, depth: usize) -> f64 {
        let (me, next) = (position.mover(), after(position, plan.cell, plan.faces()));
        let weight = |seat| f64::from(self.weight[seat]);
        let lead =
            f64::from(position.moving().hp) * weight(me) - f64::from(next.moving().hp) * weight(me.other());
        let leads: Vec<f64> = if position.has_heart(plan.cell) {
            Face::ALL.iter().map(|&die| lead + f64::from(healing(die)) * weight(me)).collect()
        } else {
            vec![lead]
        };
        let mean_chance = |shift: f64, doubt: f64| {
            leads.iter().map(|lead| win_chance(lead + shift, doubt)).sum::<f64>() / leads.len() as f64
        };
        // A classic game is always taken to be far from its end.
        let Some(after_reply) = next.turns_left().unwrap_or(21).checked_sub(1) else {
            return mean_chance(0.0, 0.1);
        };
        let unsearched = after_reply.saturating_sub(depth);
        // With an odd number of turns left, the player who comes next has one more of them.
        let extra_turn = TURN * (unsearched % 2) as f64 * if depth == 0 { 1.0 } else { -1.0 };
        let doubt = 0.7 + 1.8 * (after_reply as f64).sqrt();
        self.replies(&next, depth)
            .map(|(gain, chance)| f64::from(chance) * mean_chance(extra_turn - f64::from(gain), doubt))
            .sum()
    }

    /// For each roll, the most that the mover gains on the opponent in this turn and the `depth`
    /// after it, with the roll's chance.
    fn replies(&self, position: &Position, depth: usize) -> impl Iterator<Item = (f32, f32)> {
        let heart = MEAN_HEALING as f32 * self.weight[position.mover()];
        // By steps walked, then by the Attack and the Defense die.
        let mut most = [[[f32::MIN; 6]; 6]; 7];
        let mut cells_within = [0.0; 7];
        let mut typical: ByFace<f32> = [0.0; 6];
        for (cell, steps) in position.within(position.moving().cell, 6) {
            let now = self.blows(position, cell);
            let later = self.aftermath(position, cell, depth);
            let healed = if position.has_heart(cell) { heart } else { 0.0 };
            for (row, blow) in most[usize::from(steps)].iter_mut().zip(now) {
                raise(row, later.map(|later| healed + blow + later));
            }
            cells_within[usize::from(steps)] += 1.0;
            typical = std::array::from_fn(|defense| typical[defense] + later[defense]);
        }
        for steps in 1..=6 {
            let nearer = most[steps - 1];
            most[steps].iter_mut().zip(nearer).for_each(|(row, nearer)| raise(row, nearer));
            cells_within[steps] += cells_within[steps - 1];
        }

        // A heart that was picked up in the search comes back on a cell that nobody knows yet. It
        // is taken to lie on a typical one, and to be fetched with the smallest die that reaches it.
        let unknown = position.hearts.iter().filter(|heart| heart.is_none()).count();
        let missed = cells_within.map(|cells: f32| 1.0 - (cells - 1.0) / (CELLS - 2) as f32);
        let missed = missed.map(|chance| [1.0, chance, chance * chance][unknown]);
        let fetched = typical.map(|sum| heart + sum / cells_within[6]);

        ROLLS.iter().map(move |&(roll, chance)| {
            let gains = ORDERS
                .map(|[movement, attack, defense]| most[roll[movement] + 1][roll[attack]][roll[defense]]);
            let known = gains.into_iter().fold(f32::MIN, larger);
            let [low, middle, high] = roll;
            let (mut gain, mut unreached) = (known, 1.0);
            for (movement, defense) in [(low, high), (middle, high), (high, middle)] {
                gain += (unreached - missed[movement + 1]) * larger(fetched[defense] - known, 0.0);
                unreached = missed[movement + 1];
            }
            (gain, chance)
        })
    }

    /// The worth of the attack from `cell`, by the Attack die.
    fn blows(&self, position: &Position, cell: Cell) -> ByFace<f32> {
        if !cell.is_beside(position.waiting().cell) {
            return [0.0; 6];
        }
        Face::ALL.map(|attack| match position.combat(cell, attack) {
            Some(combat) if combat.hp_after() > 0 => {
                combat.damage() as f32 * self.weight[combat.attacker.other()]
            }
            _ => KNOCKOUT,
        })
    }

    /// What the turns after this one are worth to a mover who ends on `cell`, by the Defense die.
    fn aftermath(&self, position: &Position, cell: Cell, depth: usize) -> ByFace<f32> {
        if position.turns_left() == Some(1) {
            return [0.0; 6];
        }
        if depth == 0 {
            let half = POINT_OF_DEFENSE / 2.0 * self.weight[position.mover()];
            return Face::ALL
                .map(|die| half * Strength::defense(Some(die), position.tiles[cell]).halves() as f32);
        }
        // Of the three dice, only Defense bears on the next turn.
        Face::ALL.map(|defense| {
            let next = after(position, cell, BySlot([Face::ALL[0], Face::ALL[0], defense]));
            -self.replies(&next, depth - 1).map(|(gain, chance)| gain * chance).sum::<f32>()
        })
    }
}

/// The position after a turn. A heart heals a middling amount, and is not replaced.
fn after(position: &Position, cell: Cell, dice: BySlot<Face>) -> Position {
    let (mut next, mover) = (*position, position.mover());
    next.fighters[mover].dice = Some(dice);
    if next.arrive(cell) {
        next.fighters[mover].hp += MEAN_HEALING as u32;
    }
    next.end_turn();
    next
}

/// `doubt` is the lead that makes the odds e to 1. The linear part keeps a decided game played well.
fn win_chance(lead: f64, doubt: f64) -> f64 {
    1.0 / (1.0 + (-lead / doubt).exp()) + lead * 1e-6
}
