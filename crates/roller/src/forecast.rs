//! The good player of an expedition, which has too many positions to solve. It estimates the health
//! that the fights ahead will leave, and takes the dice and the charms that leave most.

use std::cell::OnceCell;

use super::conditions::{Conditions, LAST_STRIKE};
use super::fight::Blow;
use super::plan::Plan;
use super::power::Trigger;
use super::{Charm, Fight, View};

/// About what a charm multiplies the damage by. It stands in for those not yet offered.
const GAIN_PER_CHARM: f64 = 1.22;
/// About how many attacks a fight takes.
const USUAL_ATTACKS: f64 = 3.0;
/// Health that a turn counts as costing, so that the player does not linger to heal.
const HASTE: f64 = 2.0;
/// A turn's plan tells this many levels of the enemy's health apart.
const LEVELS: usize = 50;
/// Keeps the payoff of living above that of falling, which is 0.
const ALIVE: f64 = 10_000.0;

/// The means of a well-played turn.
#[derive(Clone, Copy, Default)]
struct Typical {
    damage: f64,
    variance: f64,
    heal: f64,
    /// What the hand adds to the enemy's strike.
    provoked: f64,
}

impl Typical {
    fn under(conditions: &Conditions) -> Self {
        let (enemy, blows) = (conditions.enemy(), conditions.blows());
        let provoked =
            |blow: &Blow| f64::from(u32::from(enemy.attack.per_one) * blow.ones) - f64::from(blow.guard);
        // A turn's damage saves one strike, which sets the rate between damage and health.
        let strike = f64::from(enemy.attack.strike(1, false) + enemy.attack.strike(2, true)) / 2.0;
        let rate = f64::from(enemy.health) / USUAL_ATTACKS / strike.max(1.0);
        let damage = |blow: &Blow| f64::from(blow.damage.min(enemy.health));
        let payoff = |blow: &Blow| damage(blow) + rate * (f64::from(blow.heal) - provoked(blow));
        let plan = Plan::for_blows(&blows, conditions.rerolls, payoff);
        let mut mean = Self::default();
        for (left, chances) in plan.endings().iter().enumerate() {
            for (blow, chance) in blows[left.min(blows.len() - 1)].iter().zip(chances) {
                mean.damage += chance * damage(blow);
                mean.variance += chance * damage(blow) * damage(blow);
                mean.heal += chance * f64::from(blow.heal);
                mean.provoked += chance * provoked(blow);
            }
        }
        Self { variance: (mean.variance - mean.damage * mean.damage).max(1.0), ..mean }
    }
}

/// Of one fight. Its turns differ only in being the first or not, and in the player being wounded or not.
#[derive(Default)]
pub(super) struct Forecast {
    turns: [[OnceCell<Typical>; 2]; 2],
}

impl Forecast {
    /// For the turn that `view` is in.
    pub fn plan(&self, view: &View) -> Plan {
        let conditions = view.conditions(view.fight);
        let (full, on_kill) = (f64::from(conditions.full_health), f64::from(conditions.heal_on_kill()));
        let losses = [const { OnceCell::new() }; LEVELS + 1];
        let payoff = |blow: &Blow| match conditions.after(blow) {
            Fight { health: 0, .. } => 0.0,
            after if after.kills > view.fight.kills => ALIVE + f64::from(after.health),
            after => {
                let health = f64::from(after.health);
                let level = LEVELS * after.enemy_health as usize / conditions.enemy().health as usize;
                let loss =
                    losses[level].get_or_init(|| health - self.health_left(&conditions, after, health, 1.0));
                (ALIVE + (health - loss + on_kill).min(full - HASTE)).max(1.0)
            }
        };
        Plan::for_blows(&conditions.blows(), conditions.rerolls, payoff)
    }

    fn typical(&self, conditions: &Conditions, is_first: bool, is_wounded: bool) -> &Typical {
        let matters = |trigger| conditions.powers.iter().any(|(_, power)| power.when == trigger);
        let is_first = is_first && matters(Trigger::FirstAttack);
        let is_wounded = is_wounded && matters(Trigger::Wounded);
        self.turns[usize::from(is_first)][usize::from(is_wounded)].get_or_init(|| {
            let health = if is_wounded { 0 } else { conditions.full_health };
            let fight = Fight { health, survived: (!is_first).into(), ..conditions.fight };
            let mut conditions = conditions.clone();
            conditions.fight = fight;
            Typical::under(&conditions)
        })
    }

    /// The mean at the end of the fight, with all damage `strength` times as large. It can be below 0.
    fn health_left(&self, conditions: &Conditions, from: Fight, mut health: f64, strength: f64) -> f64 {
        let (enemy, full) = (conditions.enemy(), f64::from(conditions.full_health));
        let (mut enemy_health, mut variance, mut stood) = (f64::from(from.enemy_health), 0.0, 1.0);
        for survived in from.survived..LAST_STRIKE {
            let turn = self.typical(conditions, survived == 0, 2.0 * health <= full);
            enemy_health -= strength * turn.damage;
            variance += strength * strength * turn.variance;
            let stands = chance_above_zero(enemy_health, variance);
            let is_furious = 2.0 * enemy_health <= f64::from(enemy.health);
            let strike = (f64::from(enemy.attack.strike(survived, is_furious)) + turn.provoked).max(0.0);
            health = (health - stands * strike + stood * turn.heal).min(full) - stood * HASTE;
            if stands == 0.0 {
                break;
            }
            enemy_health += f64::from(enemy.attack.drain);
            stood = stands;
        }
        health
    }
}

/// A cubic in place of the normal distribution, which is slower and never reaches 0.
fn chance_above_zero(mean: f64, variance: f64) -> f64 {
    let along = (0.5 + mean / (4.4 * variance.sqrt())).clamp(0.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}

impl View {
    /// The place in the offer of the charm that the good player takes.
    pub fn best_charm(&self) -> Option<usize> {
        let values = self.offer().into_iter().map(|charm| self.value_of(charm));
        values.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
    }

    /// The health at the run's low point and at its end, added.
    fn value_of(&self, charm: &Charm) -> f64 {
        let mut charms = self.charms();
        charms.push(charm);
        let mut health = f64::from(self.fight.health + charm.health);
        let (mut strength, mut lowest, mut last) = (1.0, f64::MAX, 0.0);
        for kills in self.fight.kills..self.line.len() {
            let fight = Fight::meet(kills, self.fight.health, &self.line);
            let conditions = Conditions::new(&self.options, &self.line, &charms, fight);
            last = Forecast::default().health_left(&conditions, fight, health, strength);
            lowest = last.min(lowest);
            health = (last + f64::from(conditions.heal_on_kill())).min(conditions.full_health.into());
            strength *= GAIN_PER_CHARM;
        }
        lowest + last
    }
}
