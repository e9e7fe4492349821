//! Perfect play within one turn, for any payoff of the final hand.

use super::groups::{self, ByGroup, GROUPS, NOTHING};
use super::{Dice, Pick};

/// Values closer than this share differ only by rounding.
const TIE: f64 = 1e-12;

#[derive(Clone, Debug)]
pub struct Plan {
    /// Entry `n` is the mean payoff of keeping a group and throwing the rest, with `n` rerolls after that.
    values: Vec<ByGroup>,
}

impl Plan {
    /// `payoffs` follows [`groups::hands`].
    pub fn new(payoffs: impl IntoIterator<Item = f64>, rerolls: usize) -> Self {
        let mut layer = [0.0; GROUPS];
        layer.iter_mut().zip(payoffs).for_each(|(value, payoff)| *value = payoff);
        let mut values = Vec::with_capacity(rerolls + 1);
        for left in 0..=rerolls {
            if left > 0 {
                groups::keep_best(&mut layer);
            }
            groups::average(&mut layer);
            values.push(layer);
        }
        Self { values }
    }

    /// The mean payoff of a whole turn with all the plan's rerolls.
    pub fn mean(&self) -> f64 {
        self.values[self.values.len() - 1][NOTHING]
    }

    /// The mean payoff of spending one of `rerolls` on `pick`. To pick nothing is to stop.
    pub fn value(&self, dice: Dice, pick: Pick, rerolls: usize) -> f64 {
        let layer = if pick == Pick::NONE { 0 } else { rerolls - 1 };
        self.values[layer][groups::kept(dice, pick)]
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
