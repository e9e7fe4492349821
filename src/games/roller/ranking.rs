//! Which finished run is the better one.

use std::cmp::Reverse;

use super::{Setup, View};
use crate::games::pair::Side;

/// One row of the best runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub setup: Setup,
    pub won: bool,
    pub kills: usize,
    pub health: u32,
    pub turns: usize,
    pub best_hit: u32,
}

impl Run {
    /// `None` while the run is unfinished.
    pub fn of(view: &View) -> Option<Self> {
        Some(Self {
            setup: Setup { difficulty: view.options.difficulty, scoring: view.options.scoring },
            won: view.winner()? == Side::First,
            kills: view.fight.kills,
            // Giving up must not rank above fighting on.
            health: if view.resigned { 0 } else { view.fight.health },
            turns: view.exchanges.len(),
            best_hit: view.exchanges.iter().map(|exchange| exchange.score.damage).max().unwrap_or(0),
        })
    }

    /// A key that sorts the best run first: by kills, difficulty, health left, fewer turns and best hit,
    /// with every win before every loss.
    pub fn rank(&self) -> impl Ord + use<> {
        let turns = Reverse(if self.won { self.turns } else { 0 });
        Reverse((self.won, self.kills, self.setup.difficulty as u8, self.health, turns, self.best_hit))
    }
}
