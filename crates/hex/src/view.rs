//! A match as everybody sees it: this game has no secrets.

use engine::game::Turn;
use engine::pair::{Pair, Side};
use rpds::VectorSync;
use serde::Serialize;

use super::event::Ending;
use super::{Combat, Event, Position, Tray};

/// Which step is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Setup,
    /// The only step of chance that waits for a tap.
    Roll,
    Place,
    Move,
    Heal,
    Heart,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub phase: Phase,
    pub position: Position,
    /// From the roll until the turn passes.
    pub tray: Option<Tray>,
    /// Each player's latest attack.
    pub combats: Pair<Option<Combat>>,
    /// A round is a turn of each player, and starts with the first one's roll.
    pub(super) round: usize,
    /// Copies share it, since a classic game has no end in sight.
    pub(super) history: VectorSync<Event>,
    /// Where the latest step's events start in `history`.
    pub(super) latest: usize,
}

impl View {
    pub fn turn(&self) -> Turn<Side> {
        match self.phase {
            Phase::Place | Phase::Move => Turn::Seat(self.position.mover()),
            Phase::Setup | Phase::Roll | Phase::Heal | Phase::Heart => Turn::Chance,
            Phase::Over => Turn::Over,
        }
    }

    /// What the latest step brought about, in the order in which to show it.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        (self.latest..self.history.len()).map(|index| &self.history[index])
    }

    pub fn winner(&self) -> Option<Side> {
        self.ending().map(|(winner, _)| winner)
    }

    pub fn ending_title(&self) -> Option<String> {
        self.ending().map(|(_, by)| by.title())
    }

    /// What one player did in the whole match, in a sentence; `None` without any damage.
    pub fn deeds(&self, seat: Side, name: &str) -> Option<String> {
        let hits = self.history.iter().filter_map(|event| match event {
            Event::Fought(combat) if combat.attacker == seat => Some(combat.damage()),
            _ => None,
        });
        let (all, best) = hits.fold((0_u32, 0), |(all, best), hit| (all.saturating_add(hit), hit.max(best)));
        (all > 0).then(|| tr!("{0} dealt {1} damage, with a best hit of {2}.", name, all, best))
    }

    pub(super) fn ending(&self) -> Option<(Side, Ending)> {
        match self.history.last() {
            Some(&Event::Ended { winner, by }) => Some((winner, by)),
            _ => None,
        }
    }
}
