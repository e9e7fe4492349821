//! The play that wins a classic run most often, found by dynamic programming over every fight that can arise.

use std::collections::HashMap;

use engine::pair::Side;

use super::conditions::Conditions;
use super::fight::Blow;
use super::groups::HANDS;
use super::plan::Plan;
use super::{Fight, Options};

/// Bounds the time and the memory.
const MOST_FIGHTS: usize = 1_500_000;

#[derive(Debug, thiserror::Error)]
#[error("these enemies lead to over {MOST_FIGHTS} positions, too many to solve; try --players normal")]
pub struct TooLarge;

pub struct Perfect<'a> {
    options: &'a Options,
    by_damage: Vec<(usize, Blow)>,
    win_chances: HashMap<Fight, f64>,
}

impl<'a> Perfect<'a> {
    pub fn solve(options: &'a Options) -> Result<Self, TooLarge> {
        let blows = Conditions::new(options, &options.enemies, &[], Fight::start(options)).blows();
        let mut by_damage: Vec<_> = blows[0].iter().copied().enumerate().collect();
        by_damage.sort_by_key(|(_, blow)| blow.damage);
        let mut solved = Self { options, by_damage, win_chances: HashMap::new() };
        // A stack instead of recursion, because a run against a designer's enemies can be very long.
        let mut open = vec![Fight::start(options)];
        while let Some(&fight) = open.last() {
            if solved.win_chances.len() > MOST_FIGHTS {
                return Err(TooLarge);
            }
            if solved.known(fight).is_some() {
                open.pop();
                continue;
            }
            let payoffs = solved.payoffs(fight, &mut open);
            if open.last() == Some(&fight) {
                solved.win_chances.insert(fight, Plan::new(payoffs, fight.rerolls(options)).mean());
            }
        }
        Ok(solved)
    }

    pub fn win_chance(&self) -> f64 {
        self.win_chances[&Fight::start(self.options)]
    }

    /// For a turn that starts from `fight`.
    pub fn plan(&self, fight: Fight) -> Plan {
        Plan::new(self.payoffs(fight, &mut Vec::new()), fight.rerolls(self.options))
    }

    /// The chance of winning after an attack with each hand. Fights not yet solved join `unsolved`.
    fn payoffs(&self, fight: Fight, unsolved: &mut Vec<Fight>) -> Vec<f64> {
        let mut payoffs = vec![0.0; HANDS];
        // Hands of equal damage, and all that kill, mostly lead to one fight, which is then looked up once.
        let mut last = (fight, 0.0);
        let line = &self.options.enemies;
        for &(hand, ref blow) in &self.by_damage {
            let next = self.simplest(fight.after(line, blow.damage, fight.counter(line, blow)));
            if next != last.0 {
                let known = self.known(next);
                unsolved.extend(known.is_none().then_some(next));
                last = (next, known.unwrap_or(0.0));
            }
            payoffs[hand] = last.1;
        }
        payoffs
    }

    fn known(&self, fight: Fight) -> Option<f64> {
        match fight.winner() {
            Some(winner) => Some((winner == Side::First).into()),
            None => self.win_chances.get(&fight).copied(),
        }
    }

    /// Unless strikes grow, only the place in their cycle matters.
    fn simplest(&self, mut fight: Fight) -> Fight {
        let attack = &fight.enemy(&self.options.enemies).attack;
        if attack.growth == 0 {
            fight.survived %= attack.strikes.len() as u32;
        }
        fight
    }
}
