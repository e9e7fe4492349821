//! All that is known of one person.

use engine::seat::Seat;

use super::revealed::Revealed;
use super::search::Search;
use super::style::Style;
use crate::book;
use crate::mix::blend;
use crate::players::levels::SOUND;
use crate::players::opponent::{Moves, Opponent};
use crate::players::quirks::{Portrait, Quirks};
use crate::players::situation::Situation;
use crate::players::solved::Solved;
use crate::rules::{Position, Round, View};

/// A gain up to the first of these is left alone, and one from the second is taken as far as the
/// model is trusted. In chances of taking the round.
const GAINS: [f32; 2] = [0.02, 0.08];
/// Below this, the search is spared.
const LEAST_TRUST: f32 = 0.02;

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    style: Style,
    pub(super) quirks: Quirks,
    pub(super) portrait: Portrait,
    rounds: u32,
}

/// Of a stranger, against whom the opponent plays as Hard does.
impl Default for Memory {
    fn default() -> Self {
        Self {
            style: Style::of_stranger(),
            quirks: Quirks::default(),
            portrait: Portrait::default(),
            rounds: 0,
        }
    }
}

impl Memory {
    /// Takes in the steps of `seat` that were the person's own, in the rounds that ended in a showdown.
    /// Later rounds weigh more.
    pub fn learn(&mut self, view: &View, seat: Seat, is_own: impl Fn(usize) -> bool) {
        view.rolled_rounds()
            .for_each(|(roll, round)| self.learn_round(round, seat, |index| is_own(roll + index + 1)));
    }

    /// How many rounds it has learned from.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// `None` unless it gains over the solved strategy with two left.
    pub(super) fn best_response(&self, position: &Position) -> Option<Moves> {
        let trust = Some(self.style.trust()).filter(|&trust| trust >= LEAST_TRUST)?;
        let turn = Solved::of_two(position)?;
        let (rules, dice) = (position.rules, turn.variant().dice);
        let (sound, stakes) =
            (book::in_play(rules, dice, 1 - turn.line.mover()), book::stakes(dice, rules.cost));
        let (best, gain) = Search::new(&self.style, &turn, &sound, stakes).improvement()?;
        let worth = ((gain - GAINS[0]) / (GAINS[1] - GAINS[0])).clamp(0.0, 1.0);
        Some(blend(turn.moves(), vec![(best, 1.0)], (trust * worth).into()))
    }

    /// `is_own` takes a move's number in the round.
    pub(super) fn learn_round(&mut self, round: &Round, seat: Seat, is_own: impl Fn(usize) -> bool) {
        let mut decisions = Revealed::all(round, seat).filter(|it| is_own(it.position.bids.len())).peekable();
        if decisions.peek().is_none() {
            return;
        }
        self.style.fade();
        for decision in decisions {
            self.style.learn(&decision);
            self.quirks.count(
                &Situation::of(&decision.position),
                decision.made,
                &SOUND.moves(&decision.position),
            );
        }
        (self.portrait, self.rounds) = (self.quirks.portrait(), self.rounds.saturating_add(1));
    }
}
