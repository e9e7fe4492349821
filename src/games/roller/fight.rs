//! Where a run stands between turns, and what one attack does to it.

use serde::Serialize;

use super::{Dice, Enemy, Options};
use crate::games::pair::Side;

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

impl Fight {
    pub(super) fn start(options: &Options) -> Self {
        Self::meet(0, options.health, options)
    }

    fn meet(kills: usize, health: u32, options: &Options) -> Self {
        let enemy_health = options.enemies.get(kills).map_or(0, |enemy| enemy.health);
        Self { health, kills, enemy_health, survived: 0 }
    }

    /// The rerolls that a turn starts with.
    pub fn rerolls(self, options: &Options) -> usize {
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
    pub(super) fn enemy(self, options: &Options) -> &Enemy {
        &options.enemies[self.kills.min(options.enemies.len() - 1)]
    }

    /// The answer to an attack of `damage` with `dice`, or nothing if that kills.
    pub(super) fn counter(self, options: &Options, dice: Option<Dice>, damage: u32) -> Option<Counter> {
        let left = self.enemy_health.checked_sub(damage).filter(|&left| left > 0)?;
        let Enemy { health: full, attack, .. } = self.enemy(options);
        let ones = dice.map_or(0, |dice| dice.0.iter().filter(|face| face.pips() == 1).count());
        let damage = u32::from(attack.strikes[self.survived as usize % attack.strikes.len()])
            + u32::from(attack.growth) * self.survived
            + u32::from(attack.per_one) * ones as u32
            + if 2 * left <= *full { attack.fury.into() } else { 0 };
        let healed = if damage > 0 { u32::from(attack.drain).min(full - left) } else { 0 };
        Some(Counter { damage, healed })
    }

    pub(super) fn after(self, options: &Options, dice: Dice, damage: u32) -> Self {
        match self.counter(options, Some(dice), damage) {
            None => Self::meet(self.kills + 1, self.health, options),
            Some(counter) => Self {
                health: self.health.saturating_sub(counter.damage),
                kills: self.kills,
                enemy_health: self.enemy_health - damage + counter.healed,
                survived: self.survived + 1,
            },
        }
    }
}
