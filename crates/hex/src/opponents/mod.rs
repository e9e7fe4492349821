//! The computer players, and the hint. They get a view, so they know no future roll or heart.

mod brawler;
mod glance;
mod rolls;
mod search;

pub mod arena;

use engine::dice::Face;
use engine::player::Level;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::{BySlot, Cell, Phase, Placement, Position, Slot, Step, Tray, View};

/// Easy misjudges each choice by up to this many HP.
const EASY_ERROR: f64 = 11.0;

/// The rest of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The die for each slot, as an index into the tray.
    pub dice: BySlot<usize>,
    /// Where to finish.
    pub cell: Cell,
    tray: Tray,
}

/// What `level` would do with the dice as they lie; `None` unless a placement or a move is due.
/// Hard's plan is the hint.
pub fn plan(level: Level, view: &View, random: &mut impl Rng) -> Option<Plan> {
    let position = &view.position;
    let plans = sensible(position, all_plans(view, random));
    match level {
        Level::Easy => {
            best(plans, |plan| glance::worth(position, plan) + EASY_ERROR * random.random::<f64>())
        }
        Level::Normal => best(plans, |plan| glance::worth(position, plan)),
        Level::Hard | Level::Adaptive if position.brawl.is_some() => brawler::best_plan(position, plans),
        Level::Hard | Level::Adaptive => search::best_plan(position, plans),
    }
}

impl Plan {
    /// The placements that remain, then the move.
    pub fn steps(&self) -> Vec<Step> {
        let open = Slot::ALL.into_iter().filter(|&slot| self.tray.placed[slot].is_none());
        let placements = open.map(|slot| Step::Place(Placement { die: self.dice[slot], slot }));
        placements.chain([Step::Finish(self.cell)]).collect()
    }

    /// The plan as advice, with what it gains.
    pub fn in_words(&self, view: &View) -> String {
        let (position, [movement, attack, defense]) = (&view.position, self.faces().0);
        let placing =
            tr!("Use {0} for Movement, {1} for Attack and {2} for Defense.", movement, attack, defense);
        let sentences = [
            (view.phase == Phase::Place).then_some(placing),
            Some(tr!("Finish on {0}, {1}.", self.cell, position.tiles[self.cell].in_words())),
            position.has_heart(self.cell).then(|| tr!("That takes the heart.")),
            Some(self.damage(position))
                .filter(|&damage| damage > 0)
                .map(|damage| tr!("That deals {0} damage.", damage)),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn faces(&self) -> BySlot<Face> {
        BySlot(self.dice.0.map(|die| self.tray.dice[die]))
    }

    fn damage(&self, position: &Position) -> u32 {
        position.combat(self.cell, self.faces()[Slot::Attack]).map_or(0, |combat| combat.damage())
    }

    fn knocks_out(&self, position: &Position) -> bool {
        self.damage(position) >= position.waiting().hp
    }
}

/// Shuffled, so that ties favour no side of the board.
fn all_plans(view: &View, random: &mut impl Rng) -> Vec<Plan> {
    let (Phase::Place | Phase::Move, Some(tray)) = (view.phase, view.tray) else { return Vec::new() };
    let plans_with = |dice: BySlot<usize>| {
        let reach = view.position.within(view.position.moving().cell, tray.dice[dice[Slot::Movement]].pips());
        reach.map(move |(cell, _)| Plan { dice, cell, tray })
    };
    let mut plans: Vec<Plan> = tray.completions().flat_map(plans_with).collect();
    plans.shuffle(random);
    plans
}

/// The knockouts, if there are any. Otherwise drops each plan that another for the same cell
/// matches in both damage and defense.
fn sensible(position: &Position, mut plans: Vec<Plan>) -> Vec<Plan> {
    if plans.iter().any(|plan| plan.knocks_out(position)) {
        plans.retain(|plan| plan.knocks_out(position));
    }
    let defense = |plan: &Plan| plan.faces()[Slot::Defense];
    let covers = |a: &Plan, b: &Plan| {
        a.cell == b.cell && defense(a) >= defense(b) && a.damage(position) >= b.damage(position)
    };
    let mut kept: Vec<Plan> = Vec::new();
    for plan in plans {
        if !kept.iter().any(|other| covers(other, &plan)) {
            kept.retain(|other| !covers(&plan, other));
            kept.push(plan);
        }
    }
    kept
}

fn best(plans: Vec<Plan>, mut worth: impl FnMut(&Plan) -> f64) -> Option<Plan> {
    plans
        .into_iter()
        .map(|plan| (worth(&plan), plan))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, plan)| plan)
}
