//! One turn's charms and enemy rule, and what they make of each hand.

use super::fight::Blow;
use super::options::MOST_REROLLS;
use super::power::{Change, Facts, Power};
use super::score::{Alteration, By, Effect};
use super::shape::{self, Counts, Shape};
use super::{Charm, Counter, Dice, Enemy, Fight, Mode, Options, Score, Worth};

/// Healing could make a fight endless, so in an expedition this strike takes all the health there is.
pub const LAST_STRIKE: u32 = 30;

#[derive(Clone)]
pub(super) struct Conditions<'a> {
    pub options: &'a Options,
    line: &'a [Enemy],
    pub fight: Fight,
    /// The charms' in the order taken, then the enemy's.
    pub powers: Vec<(By, &'a Power)>,
    pub full_health: u32,
    /// Those that the turn starts with.
    pub rerolls: usize,
}

impl<'a> Conditions<'a> {
    pub fn new(options: &'a Options, line: &'a [Enemy], charms: &[&'a Charm], fight: Fight) -> Self {
        let held = charms.iter().enumerate().map(|(place, charm)| (By::Charm(place), &charm.power));
        let powers: Vec<_> =
            held.chain(fight.enemy(line).rule.iter().map(|rule| (By::Enemy, rule))).collect();
        let more_rerolls: i32 = powers.iter().map(|(_, power)| power.rerolls).sum();
        let rerolls = fight.rerolls(options).saturating_add_signed(more_rerolls as isize).min(MOST_REROLLS);
        let full_health = options.health + charms.iter().map(|charm| charm.health).sum::<u32>();
        Self { options, line, fight, powers, full_health, rerolls }
    }

    pub fn enemy(&self) -> &'a Enemy {
        self.fight.enemy(self.line)
    }

    pub fn score(&self, dice: Dice, rerolls_left: usize) -> Score {
        let (mut counted, mut effects) = (dice, Vec::new());
        for (by, change) in self.changes() {
            if change.apply(counted) != counted {
                counted = change.apply(counted);
                effects.push(Effect { by, alteration: Alteration::Face(change.from, change.to) });
            }
        }
        let facts = self.facts(shape::counts(counted));
        let Blow { worth: Worth { points, multiplier }, damage, .. } =
            self.reckon(facts, rerolls_left, |effect| effects.push(effect));
        let plain = Score::new(counted, self.options.scoring, &self.options.points);
        Score { dice, points, multiplier, damage, effects, ..plain }
    }

    pub fn blow(&self, dice: Dice, rerolls_left: usize) -> Blow {
        self.reckon(self.facts(self.counted(shape::counts(dice))), rerolls_left, drop)
    }

    /// Of every hand, for each number of rerolls left; one list if that number makes no difference.
    pub fn blows(&self) -> Vec<Vec<Blow>> {
        let counts_rerolls = self.powers.iter().any(|(_, power)| power.when.counts_rerolls());
        let hands: Vec<_> = shape::hands().iter().map(|&counts| self.facts(self.counted(counts))).collect();
        let of_all = |left| hands.iter().map(|&facts| self.reckon(facts, left, drop)).collect();
        (0..=if counts_rerolls { self.rerolls } else { 0 }).map(of_all).collect()
    }

    /// The enemy changes faces first, so that a charm can undo its work.
    fn changes(&self) -> impl Iterator<Item = (By, Change)> {
        let (charms, rule) =
            self.powers.split_at(self.powers.len() - usize::from(self.enemy().rule.is_some()));
        rule.iter().chain(charms).filter_map(|&(by, power)| Some((by, power.face?)))
    }

    fn counted(&self, counts: Counts) -> Counts {
        self.changes().fold(counts, |counts, (_, change)| change.apply_to_counts(counts))
    }

    /// For an attack with every reroll used.
    pub fn facts(&self, counts: Counts) -> Facts {
        let shape = Shape::of(counts);
        Facts {
            counts,
            shape,
            sum: (1..).zip(counts).map(|(pips, count)| pips * u32::from(count)).sum(),
            spare_dice: shape.spare_dice(self.options.scoring),
            rerolls_left: 0,
            rerolls_used: self.rerolls,
            kills: self.fight.kills,
            is_first_attack: self.fight.survived == 0,
            is_wounded: 2 * self.fight.health <= self.full_health,
        }
    }

    fn reckon(&self, facts: Facts, rerolls_left: usize, mut note: impl FnMut(Effect)) -> Blow {
        let (shape, facts) =
            (facts.shape, Facts { rerolls_left, rerolls_used: self.rerolls - rerolls_left, ..facts });
        let mut note = |by, alteration: fn(i32) -> Alteration, before: u32, after: u32| {
            if after != before {
                note(Effect { by, alteration: alteration(after as i32 - before as i32) });
            }
        };
        let mut worth = shape.worth(self.options.scoring, &self.options.points);
        let (mut guard, mut heal) = (0, 0);
        for &(by, power) in &self.powers {
            let (times, before) = (power.when.times(&facts), worth);
            if times == 0 {
                continue;
            }
            worth = worth.under(power, times);
            note(by, Alteration::Points, before.points, worth.points);
            note(by, Alteration::Multiplier, before.multiplier, worth.multiplier);
            guard += times * power.guard;
            heal += times as u32 * power.heal;
        }
        let mut damage = (worth.points + facts.sum) * worth.multiplier;
        for &(by, power) in self.powers.iter().filter(|(_, power)| power.armour > 0) {
            let before = damage;
            damage = damage.saturating_sub(power.when.times(&facts) as u32 * power.armour);
            note(by, Alteration::Damage, before, damage);
        }
        Blow { shape, worth, damage, ones: facts.counts[0].into(), guard, heal }
    }

    /// The answer to `blow`, or nothing if that kills.
    pub fn counter(&self, blow: &Blow) -> Option<Counter> {
        let counter = self.fight.counter(self.line, blow)?;
        let is_last = self.options.mode == Mode::Expedition && self.fight.survived + 1 >= LAST_STRIKE;
        Some(if is_last { Counter { damage: self.fight.health, healed: 0 } } else { counter })
    }

    /// Charms heal after the enemy's answer, and only a player who has lived through it.
    pub fn after(&self, blow: &Blow) -> Fight {
        let counter = self.counter(blow);
        let mut after = self.fight.after(self.line, blow.damage, counter);
        if after.health > 0 {
            let heal = blow.heal + if counter.is_none() { self.heal_on_kill() } else { 0 };
            after.health = (after.health + heal).min(self.full_health);
        }
        after
    }

    pub fn heal_on_kill(&self) -> u32 {
        self.powers.iter().map(|(_, power)| power.heal_on_kill).sum()
    }
}

impl Worth {
    /// Points stop at 0, and the multiplier at 1.
    pub(super) fn under(self, power: &Power, times: i32) -> Self {
        Self {
            points: self.points.saturating_add_signed(times * power.points),
            multiplier: self.multiplier.saturating_add_signed(times * power.multiplier).max(1),
        }
    }
}
