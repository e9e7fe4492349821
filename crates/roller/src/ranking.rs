//! Which finished run is the better one.

use std::cmp::Reverse;

use engine::pair::Side;
use engine::player::Level;

use super::{Mode, Options, Setup, View};

const PER_KILL: i64 = 1000;
/// Twenty times the worth of one health, so that lingering to heal does not pay.
const PER_FURTHER_ATTACK: i64 = 200;
const PER_HEALTH: i64 = 10;

impl View {
    /// So far. Each kill scores, with the mean hit of its fight and less for every attack after the first.
    /// A win adds the health left, and the difficulty multiplies it all.
    pub fn total_score(&self) -> u32 {
        let (mut total, mut dealt) = (0, 0);
        for exchange in &self.exchanges {
            dealt += i64::from(exchange.score.damage);
            if exchange.counter.is_none() {
                let earlier = i64::from(exchange.before.survived);
                total += PER_KILL + std::mem::take(&mut dealt) / (earlier + 1) - PER_FURTHER_ATTACK * earlier;
            }
        }
        if self.winner() == Some(Side::First) {
            total += PER_HEALTH * i64::from(self.fight.health);
        }
        let halves = match self.options.difficulty {
            Level::Easy => 2,
            Level::Normal => 3,
            Level::Hard | Level::Adaptive => 4,
        };
        (total * halves / 2).clamp(0, i32::MAX.into()) as u32
    }
}

/// One row of the best runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub setup: Setup,
    pub won: bool,
    pub kills: usize,
    pub health: u32,
    pub turns: usize,
    pub best_hit: u32,
    pub score: u32,
}

impl Run {
    /// `None` while the run is unfinished.
    pub fn of(view: &View) -> Option<Self> {
        let Options { difficulty, scoring, mode, .. } = *view.options;
        Some(Self {
            setup: Setup { difficulty, scoring, mode },
            score: view.total_score(),
            won: view.winner()? == Side::First,
            kills: view.fight.kills,
            // Giving up must not rank above fighting on.
            health: if view.resigned { 0 } else { view.fight.health },
            turns: view.exchanges.len(),
            best_hit: view.exchanges.iter().map(|exchange| exchange.score.damage).max().unwrap_or(0),
        })
    }

    /// A key that sorts the best run first. Expeditions come first, by their score. The rest goes by kills,
    /// difficulty, health left, fewer turns and best hit, with every win before every loss.
    pub fn rank(&self) -> impl Ord + use<> {
        let turns = Reverse(if self.won { self.turns } else { 0 });
        let score = (self.setup.mode == Mode::Expedition).then_some(self.score);
        Reverse((score, self.won, self.kills, self.setup.difficulty as u8, self.health, turns, self.best_hit))
    }
}
