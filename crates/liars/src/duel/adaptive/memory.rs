//! All that is known of one person, and how it changes the solved strategy.

use engine::dice::Hand;
use engine::pair::Side;

use super::habits::Habits;
use super::revealed::{Revealed, sound_moves};
use super::search::Search;
use super::style::Style;
use crate::duel::{Bid, Move, View};
use crate::mix::{Mix, blend, tidied};

/// A gain up to the first of these is left alone, and one from the second is taken as far as the
/// model is trusted. In chances of taking the round.
const GAINS: [f32; 2] = [0.02, 0.08];
/// Below this, the search is spared.
const LEAST_TRUST: f32 = 0.02;

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    style: Style,
    pub(super) habits: Habits,
    rounds: u32,
}

/// Of a stranger, against whom the opponent plays as Hard does.
impl Default for Memory {
    fn default() -> Self {
        Self { style: Style::of_stranger(), habits: Habits::default(), rounds: 0 }
    }
}

impl Memory {
    /// Takes in what `person` did in the rounds that ended in a challenge. Later rounds weigh more.
    pub fn learn(&mut self, view: &View, person: Side) {
        self.learn_own(view, person, |_| true);
    }

    /// [`Self::learn`], from the steps of that seat that were the person's own.
    pub fn learn_own(&mut self, view: &View, seat: Side, is_own: impl Fn(usize) -> bool) {
        for (roll, round) in view.rolled_rounds() {
            self.learn_round(Revealed::all(round, seat).filter(|it| is_own(roll + it.bids.len() + 1)));
        }
    }

    /// How many rounds it has learned from.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// What the opponent plays against this person after `bids`, holding `own`.
    pub fn moves(&self, bids: &[Bid], own: Hand) -> Mix<Move> {
        let (sound, trust) = (sound_moves(bids, own), self.style.trust());
        if trust < LEAST_TRUST {
            return sound;
        }
        let Some((best, gain)) = Search::new(&self.style, bids, own).improve_on(&sound) else { return sound };
        let worth = ((gain - GAINS[0]) / (GAINS[1] - GAINS[0])).clamp(0.0, 1.0);
        tidied(blend(sound, vec![(best, 1.0)], (trust * worth).into()), |chosen| chosen)
    }

    pub(super) fn learn_round<'a>(&mut self, decisions: impl Iterator<Item = Revealed<'a>>) {
        let mut decisions = decisions.peekable();
        if decisions.peek().is_none() {
            return;
        }
        self.style.fade();
        for decision in decisions {
            self.style.learn(decision);
            self.habits.count(decision, self.rounds);
        }
        self.rounds = self.rounds.saturating_add(1);
    }
}
