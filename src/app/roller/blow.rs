//! An exchange, shown one beat after another. The rarer the hand, the longer it is savoured.

use audio::Cue;
use roller::{Exchange, Fight, View};

/// Points, dice and multiplier.
const TERMS: u8 = 3;

/// How far the latest exchange has been shown.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Blow {
    /// This many terms are counted.
    Building(u8),
    /// A place in the score's effects.
    Effect(usize),
    Total,
    Hit,
    /// The enemy strikes back, or falls.
    Answer,
    Reward,
    Done,
}

impl Blow {
    pub const FIRST: Self = Self::Building(1);

    /// Its sound, its milliseconds, and the beat after it.
    pub fn beat(self, view: &View, exchange: &Exchange) -> (Cue, u64, Self) {
        let (rarity, effects) = (exchange.score.rarity(), exchange.score.effects.len());
        let from_effect = |index| if index < effects { Self::Effect(index) } else { Self::Total };
        let (pitch, savour) = (|count: u8| Cue::Count(count + rarity), u64::from(rarity));
        match (self, exchange.counter) {
            (Self::Building(TERMS), _) => (pitch(TERMS), 130 + 35 * savour, from_effect(0)),
            (Self::Building(built), _) => (pitch(built), 130 + 35 * savour, Self::Building(built + 1)),
            (Self::Effect(index), _) => (pitch(TERMS + 1 + index as u8), 240, from_effect(index + 1)),
            (Self::Total, _) => {
                let cue = match rarity {
                    0 | 1 => pitch(TERMS + 1),
                    2 | 3 => Cue::Reveal,
                    _ => Cue::MatchPoint,
                };
                (cue, 300 + 110 * savour * savour + 120 * savour, Self::Hit)
            }
            (Self::Hit, _) => (Cue::Hit, 600, Self::Answer),
            (Self::Reward, _) => (Cue::Heal, 1100, Self::Done),
            (_, None) if reward(view) > 0 => (Cue::Win, 800, Self::Reward),
            (_, None) => (Cue::Win, 1000, Self::Done),
            _ if view.winner().is_some() => (Cue::Loss, 1000, Self::Done),
            (_, Some(counter)) if counter.damage > 0 => (Cue::Hit, 700, Self::Done),
            _ => (Cue::Step, 300, Self::Done),
        }
    }

    /// How many of the terms, and the damage after them, are counted.
    pub fn built(self) -> u8 {
        match self {
            Self::Building(built) => built,
            Self::Effect(_) => TERMS,
            _ => TERMS + 1,
        }
    }

    /// The fight as far as it has been shown.
    pub fn fight(self, exchange: &Exchange) -> Fight {
        let Exchange { before, after, counter, .. } = *exchange;
        let hit = Fight { enemy_health: exchange.enemy_health_left(), ..before };
        match self {
            _ if self < Self::Hit => before,
            Self::Hit => hit,
            _ if counter.is_some() => after,
            _ => Fight { health: after.health, ..hit },
        }
    }
}

/// The rerolls that the latest kill adds to the turns that are still to come.
pub fn reward(view: &View) -> u32 {
    if view.winner().is_some() { 0 } else { view.options.rerolls_per_kill }
}
