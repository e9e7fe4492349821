//! A run as its player sees it. Nothing in it is secret.

use std::sync::Arc;

use engine::game::Turn;
use engine::pair::Side;
use rpds::VectorSync;
use serde::Serialize;

use super::charms::OFFERED;
use super::conditions::Conditions;
use super::fight::Blow;
use super::{Charm, Counter, Dice, Enemy, Fight, Mode, Options, Pick, Score};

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

    /// The health that charms gave the player, after the enemy's answer.
    pub fn regained(&self) -> u32 {
        self.after.health
            - self.before.health.saturating_sub(self.counter.map_or(0, |counter| counter.damage))
    }
}

/// The charms that one kill brought, by their places among the options' charms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Find {
    pub offer: [usize; OFFERED],
    pub taken: Option<usize>,
}

/// The next step. `Pick` and `Charm` are the player's, and the others chance's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Line,
    Throw,
    Pick,
    Offer,
    Charm,
    Nothing,
}

/// Copies share what is large.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub options: Arc<Options>,
    /// Empty until an expedition's is drawn.
    pub(super) line: Arc<[Enemy]>,
    pub(super) finds: Vec<Find>,
    pub fight: Fight,
    pub exchanges: VectorSync<Exchange>,
    /// Those of the turn in progress.
    pub throws: Vec<Throw>,
    /// The dice that are picked for a reroll and not yet thrown.
    pub picked: Pick,
    pub resigned: bool,
}

impl View {
    pub fn due(&self) -> Due {
        if self.winner().is_some() {
            Due::Nothing
        } else if self.line.is_empty() {
            Due::Line
        } else if self.options.mode == Mode::Expedition && self.finds.len() < self.fight.kills {
            Due::Offer
        } else if self.finds.last().is_some_and(|find| find.taken.is_none()) {
            Due::Charm
        } else if self.throws.is_empty() || self.picked != Pick::NONE {
            Due::Throw
        } else {
            Due::Pick
        }
    }

    pub fn turn(&self) -> Turn<Side> {
        match self.due() {
            Due::Nothing => Turn::Over,
            Due::Line | Due::Throw | Due::Offer => Turn::Chance,
            Due::Pick | Due::Charm => Turn::Seat(Side::First),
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
    pub fn lying(&self) -> Option<Score> {
        self.score().or_else(|| self.exchanges.last().map(|exchange| exchange.score.clone()))
    }

    /// The dice from left to right, as they lie in their groups.
    pub fn dice_in_line(&self) -> [usize; Dice::COUNT] {
        let groups = self.lying().map_or(vec![Pick::ALL], |score| score.groups());
        let mut dice = groups.into_iter().flat_map(Pick::dice);
        std::array::from_fn(|place| dice.next().unwrap_or(place))
    }

    /// What the hand would deal now.
    pub fn score(&self) -> Option<Score> {
        self.hand().map(|dice| self.conditions(self.fight).score(dice, self.rerolls_left()))
    }

    /// With the charms and the enemy's rule.
    pub fn rerolls_a_turn(&self) -> usize {
        self.rerolls_in(self.fight)
    }

    /// With the charms that the player had taken by that fight, and its enemy's rule.
    pub fn rerolls_in(&self, fight: Fight) -> usize {
        self.conditions(fight).rerolls
    }

    pub fn rerolls_left(&self) -> usize {
        self.rerolls_a_turn() - self.throws.len().saturating_sub(1) - usize::from(self.picked != Pick::NONE)
    }

    /// The most health that the player can have now.
    pub fn full_health(&self) -> u32 {
        self.conditions(self.fight).full_health
    }

    /// This run's enemies, with the health that they are fought at. Empty until they are drawn.
    pub fn line(&self) -> Vec<&Enemy> {
        self.line.iter().collect()
    }

    /// After a won run, the last one; before the line is drawn, a stand-in.
    pub fn enemy(&self) -> &Enemy {
        self.fight.enemy(self.line_or_pool())
    }

    /// Those held, in the order taken.
    pub fn charms(&self) -> Vec<&Charm> {
        self.finds.iter().filter_map(|find| Some(&self.options.charms[find.taken?])).collect()
    }

    /// Empty unless a charm is to be taken.
    pub fn offer(&self) -> Vec<&Charm> {
        let open = self.finds.last().filter(|_| self.due() == Due::Charm);
        open.iter().flat_map(|find| find.offer).map(|charm| &self.options.charms[charm]).collect()
    }

    /// The damage that answers an attack with the hand as it lies; with no hand, the least there can be.
    /// `None` if the hand kills, or the run is over.
    pub fn next_attack(&self) -> Option<u32> {
        let conditions = self.conditions(self.fight);
        let counter = match self.hand() {
            Some(dice) => conditions.counter(&conditions.blow(dice, self.rerolls_left())),
            None => {
                let blows = conditions.blows().into_iter().flatten();
                let answers = blows.filter_map(|blow| conditions.counter(&Blow { damage: 0, ..blow }));
                answers.min_by_key(|counter| counter.damage)
            }
        }?;
        self.winner().is_none().then_some(counter.damage)
    }

    /// The exchange that has just happened, until the next throw.
    pub fn last_exchange(&self) -> Option<&Exchange> {
        self.exchanges.last().filter(|_| self.throws.is_empty() && !self.resigned)
    }

    pub fn enemy_of(&self, exchange: &Exchange) -> &Enemy {
        exchange.before.enemy(self.line_or_pool())
    }

    /// From the offer of charms until the next throw.
    pub fn is_between_fights(&self) -> bool {
        self.last_find().is_some()
    }

    /// The offer or the taking that has just happened, until the next throw.
    pub(super) fn last_find(&self) -> Option<&Find> {
        let kill = self.last_exchange().filter(|exchange| exchange.counter.is_none())?;
        self.finds.get(kill.before.kills)
    }

    /// Each kill brings one charm, so an earlier fight was fought with the first few.
    pub(super) fn conditions(&self, fight: Fight) -> Conditions<'_> {
        let mut charms = self.charms();
        charms.truncate(fight.kills);
        Conditions::new(&self.options, self.line_or_pool(), &charms, fight)
    }

    fn line_or_pool(&self) -> &[Enemy] {
        if self.line.is_empty() { &self.options.enemies } else { &self.line }
    }
}
