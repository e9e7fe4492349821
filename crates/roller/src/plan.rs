//! Perfect play within one turn, for any payoff of the final hand.

use super::fight::Blow;
use super::groups::{self, ByGroup, GROUPS, HANDS, NOTHING};
use super::{Dice, Pick};

/// Values closer than this share differ only by rounding.
const TIE: f64 = 1e-12;

#[derive(Clone, Debug)]
pub struct Plan {
    /// Entry `n` is the mean payoff of keeping a group and throwing the rest, with `n` rerolls after that.
    values: Vec<ByGroup>,
    /// Entry `n` is the payoff of each hand with `n` rerolls left. The last one holds for more, too.
    payoffs: Vec<Vec<f64>>,
}

impl Plan {
    /// `payoffs` follows [`groups::hands`].
    pub fn new(payoffs: impl IntoIterator<Item = f64>, rerolls: usize) -> Self {
        Self::solve(vec![payoffs.into_iter().collect()], rerolls)
    }

    /// `blows` has a list for each number of rerolls left, or one for all.
    pub(super) fn for_blows(blows: &[Vec<Blow>], rerolls: usize, payoff: impl Fn(&Blow) -> f64) -> Self {
        Self::solve(
            blows.iter().take(rerolls + 1).map(|hands| hands.iter().map(&payoff).collect()).collect(),
            rerolls,
        )
    }

    fn solve(payoffs: Vec<Vec<f64>>, rerolls: usize) -> Self {
        let mut layer = [0.0; GROUPS];
        let mut plan = Self { values: Vec::with_capacity(rerolls + 1), payoffs };
        for left in 0..=rerolls {
            layer[..HANDS].copy_from_slice(plan.stopping(left));
            if left > 0 {
                groups::keep_best(&mut layer);
            }
            groups::average(&mut layer);
            plan.values.push(layer);
        }
        plan
    }

    fn stopping(&self, rerolls: usize) -> &[f64] {
        &self.payoffs[rerolls.min(self.payoffs.len() - 1)]
    }

    /// Entry `n` is the chance that a whole turn ends on each hand with `n` rerolls left.
    pub fn endings(&self) -> Vec<ByGroup> {
        let mut endings = vec![[0.0; GROUPS]; self.values.len()];
        let mut chances = groups::chances_from(NOTHING);
        for left in (1..self.values.len()).rev() {
            let (later, mut next) = (&self.values[left - 1], [0.0; GROUPS]);
            for (hand, (&payoff, part)) in
                self.stopping(left).iter().zip(groups::best_parts(later)).enumerate()
            {
                *if payoff >= later[part] { &mut endings[left][hand] } else { &mut next[part] } +=
                    chances[hand];
            }
            groups::throw_the_rest(&mut next);
            chances = next;
        }
        endings[0] = chances;
        endings
    }

    /// The mean payoff of a whole turn with all the plan's rerolls.
    pub fn mean(&self) -> f64 {
        self.values[self.values.len() - 1][NOTHING]
    }

    /// The mean payoff of spending one of `rerolls` on `pick`. To pick nothing is to stop.
    pub fn value(&self, dice: Dice, pick: Pick, rerolls: usize) -> f64 {
        let kept = groups::kept(dice, pick);
        if pick == Pick::NONE { self.stopping(rerolls)[kept] } else { self.values[rerolls - 1][kept] }
    }

    /// Among equally good picks, the one with the fewest dice.
    pub fn best(&self, dice: Dice, rerolls: usize) -> Pick {
        if rerolls == 0 {
            return Pick::NONE;
        }
        let enough = self.values[rerolls][groups::kept(dice, Pick::NONE)] * (1.0 - TIE);
        let best = Pick::every().filter(|&pick| self.value(dice, pick, rerolls) >= enough);
        best.min_by_key(|pick| pick.count()).unwrap_or_default()
    }
}
