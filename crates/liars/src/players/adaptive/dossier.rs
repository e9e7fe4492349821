//! What Adaptive knows of a table, and how it plays there.

use engine::player::Computer;
use engine::seat::{BySeat, Seat};

use super::memory::Memory;
use crate::mix::tidied;
use crate::players::hard;
use crate::players::opponent::{Moves, Opponent};
use crate::players::quirks::Portrait;
use crate::players::situation::Situation;
use crate::players::slider::{bend, bluff_of};
use crate::rules::{Position, Round, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Dossier {
    /// `None` for a seat that it does not study.
    pub memories: BySeat<Option<Memory>>,
    /// Of the match in play.
    rounds_learned: usize,
}

impl Dossier {
    /// Before the first round of a match.
    pub fn new(memories: impl IntoIterator<Item = Option<Memory>>) -> Self {
        Self { memories: memories.into_iter().collect(), rounds_learned: 0 }
    }

    /// Takes in the rounds that have ended since it last looked.
    pub fn catch_up(&mut self, view: &View) {
        let unlearned = (self.rounds_learned..).map_while(|index| view.rounds.get(index));
        unlearned.take_while(|round| round.ending.is_some()).for_each(|round| self.learn(round));
    }

    pub(super) fn learn(&mut self, round: &Round) {
        for seat in self.memories.seats() {
            self.memories[seat].iter_mut().for_each(|memory| memory.learn_round(round, seat, |_| true));
        }
        self.rounds_learned += 1;
    }

    pub(super) fn of(&self, seat: Seat) -> Option<&Memory> {
        self.memories.get(seat.index())?.as_ref()
    }

    /// `None` where it knows nothing that would change Hard's play.
    pub(super) fn moves(&self, situation: &Situation) -> Option<Moves> {
        let position = situation.position;
        if position.still_in() == 2 {
            let moves = self.of(position.next_to_move())?.best_response(position)?;
            return Some(tidied(moves, |chosen| situation.terms.place(chosen)));
        }
        let is_other = |&seat: &Seat| seat != position.to_move() && position.dice[seat] > 0;
        let portrait =
            |seat| Some(seat).filter(is_other).and_then(|seat| self.of(seat)).map(|it| it.portrait);
        let portraits: Vec<Portrait> =
            position.dice.seats().map(|it| portrait(it).unwrap_or_default()).collect();
        let knows_any = portraits.iter().any(|it| *it != Portrait::default());
        knows_any.then(|| hard::moves(situation, &portraits))
    }
}

pub struct Adaptive<'a> {
    pub dossier: &'a Dossier,
    pub computer: Computer,
}

impl Opponent for Adaptive<'_> {
    fn moves(&self, position: &Position) -> Moves {
        let situation = Situation::of(position);
        let Some(moves) = self.dossier.moves(&situation) else { return self.computer.moves(position) };
        let moves = bend(moves, &situation, self.computer.level, bluff_of(self.computer));
        tidied(moves, |chosen| situation.terms.place(chosen))
    }
}
