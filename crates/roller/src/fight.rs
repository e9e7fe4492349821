//! Where a run stands between turns, and what one attack does to it.

use engine::pair::Side;
use serde::Serialize;

use super::shape::Shape;
use super::{Enemy, Options, Worth};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Fight {
    /// The player's.
    pub health: u32,
    /// Also the place in the line of the enemy now fought.
    pub kills: usize,
    pub enemy_health: u32,
    /// How many attacks that enemy has survived.
    pub survived: u32,
}

/// What an enemy that survives does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Counter {
    pub damage: u32,
    pub healed: u32,
}

/// An attack with one hand, with all that charms and the enemy's rule do to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blow {
    pub shape: Shape,
    pub worth: Worth,
    pub damage: u32,
    /// How many dice count as 1.
    pub ones: u32,
    /// Taken off the answer.
    pub guard: i32,
    pub heal: u32,
}

impl Fight {
    /// Until an expedition's line is drawn, the first of its pool stands in.
    pub(super) fn start(options: &Options) -> Self {
        Self::meet(0, options.health, &options.enemies)
    }

    pub(super) fn meet(kills: usize, health: u32, line: &[Enemy]) -> Self {
        let enemy_health = line.get(kills).map_or(0, |enemy| enemy.health);
        Self { health, kills, enemy_health, survived: 0 }
    }

    /// The rerolls that a turn starts with, before charms and the enemy's rule.
    pub(super) fn rerolls(self, options: &Options) -> usize {
        options.first_rerolls as usize + options.rerolls_per_kill as usize * self.kills
    }

    /// The enemies are the second seat.
    pub(super) fn winner(self) -> Option<Side> {
        match (self.health, self.enemy_health) {
            (0, _) => Some(Side::Second),
            (_, 0) => Some(Side::First),
            _ => None,
        }
    }

    /// After a won run, the last one.
    pub(super) fn enemy(self, line: &[Enemy]) -> &Enemy {
        &line[self.kills.min(line.len() - 1)]
    }

    /// The answer to `blow`, or nothing if that kills.
    pub(super) fn counter(self, line: &[Enemy], blow: &Blow) -> Option<Counter> {
        let left = self.enemy_health.checked_sub(blow.damage).filter(|&left| left > 0)?;
        let Enemy { health: full, attack, .. } = self.enemy(line);
        let strike = attack.strike(self.survived, 2 * left <= *full) + u32::from(attack.per_one) * blow.ones;
        let damage = strike.saturating_add_signed(-blow.guard);
        let healed = if damage > 0 { u32::from(attack.drain).min(full - left) } else { 0 };
        Some(Counter { damage, healed })
    }

    pub(super) fn after(self, line: &[Enemy], damage: u32, counter: Option<Counter>) -> Self {
        match counter {
            None => Self::meet(self.kills + 1, self.health, line),
            Some(counter) => Self {
                health: self.health.saturating_sub(counter.damage),
                kills: self.kills,
                enemy_health: self.enemy_health - damage + counter.healed,
                survived: self.survived + 1,
            },
        }
    }
}
