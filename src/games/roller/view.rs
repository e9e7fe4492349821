//! A run as its player sees it. Nothing in it is secret.

use std::sync::Arc;

use rpds::VectorSync;
use serde::Serialize;

use super::{Counter, Dice, Enemy, Fight, Options, Pick, Score};
use crate::engine::game::Turn;
use crate::games::pair::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Throw {
    pub thrown: Pick,
    /// All six, as they lay afterwards.
    pub dice: Dice,
}

/// A finished turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Exchange {
    pub before: Fight,
    pub throws: Vec<Throw>,
    pub score: Score,
    /// `None` is a kill.
    pub counter: Option<Counter>,
    pub after: Fight,
}

impl Exchange {
    /// The health of the enemy that was hit, before any healing.
    pub fn enemy_health_left(&self) -> u32 {
        self.before.enemy_health.saturating_sub(self.score.damage)
    }
}

/// Copies share what is large.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub options: Arc<Options>,
    pub fight: Fight,
    pub exchanges: VectorSync<Exchange>,
    /// Those of the turn in progress.
    pub throws: Vec<Throw>,
    /// The dice that are picked for a reroll and not yet thrown.
    pub picked: Pick,
    pub resigned: bool,
}

impl View {
    pub fn turn(&self) -> Turn<Side> {
        if self.winner().is_some() {
            Turn::Over
        } else if self.throws.is_empty() || self.picked != Pick::NONE {
            Turn::Chance
        } else {
            Turn::Seat(Side::First)
        }
    }

    /// The enemies are the second seat.
    pub fn winner(&self) -> Option<Side> {
        if self.resigned { Some(Side::Second) } else { self.fight.winner() }
    }

    /// The latest turn to have started, from 1.
    pub fn turn_number(&self) -> usize {
        self.exchanges.len() + usize::from(!self.throws.is_empty())
    }

    /// The hand of the turn in progress.
    pub fn hand(&self) -> Option<Dice> {
        self.throws.last().map(|throw| throw.dice)
    }

    /// What lies in the tray: the hand or, between turns, the last one.
    pub fn dice(&self) -> Option<Dice> {
        self.hand().or(self.exchanges.last().map(|exchange| exchange.score.dice))
    }

    /// What the hand would deal now.
    pub fn score(&self) -> Option<Score> {
        self.hand().map(|dice| self.score_of(dice))
    }

    pub fn rerolls_left(&self) -> usize {
        self.fight.rerolls(&self.options)
            - self.throws.len().saturating_sub(1)
            - usize::from(self.picked != Pick::NONE)
    }

    /// After a won run, the last one.
    pub fn enemy(&self) -> &Enemy {
        self.fight.enemy(&self.options)
    }

    /// The damage that answers an attack with the hand as it lies; with no hand, the least there can be.
    /// `None` if the hand kills, or the run is over.
    pub fn next_attack(&self) -> Option<u32> {
        let damage = self.score().map_or(0, |score| score.damage);
        let counter = self.fight.counter(&self.options, self.hand(), damage)?;
        self.winner().is_none().then_some(counter.damage)
    }

    /// The exchange that has just happened, until the next throw.
    pub fn last_exchange(&self) -> Option<&Exchange> {
        self.exchanges.last().filter(|_| self.throws.is_empty() && !self.resigned)
    }

    pub fn enemy_of(&self, exchange: &Exchange) -> &Enemy {
        exchange.before.enemy(&self.options)
    }

    pub(super) fn score_of(&self, dice: Dice) -> Score {
        Score::new(dice, self.options.scoring, &self.options.points)
    }
}
