//! A turn, and who the opponent is taken to be. Every uncertain figure of the search rests on one.

use engine::player::{Computer, Level};

use super::model::Sound;
use super::range::{self, Held, Split, Tails, Temper, mass};
use super::rival::Rival;
use super::search::{self, Breadth};
use crate::analysis::counts;
use crate::analysis::prospect::Prospect;
use crate::book::Matchup;
use crate::players::{Solved, is_sound};
use crate::rules::{Bid, Cup, Move, Position};
use crate::solver::{Line, Rung};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assumption {
    matchup: Matchup,
    line: Line,
    hand: usize,
    temper: Temper,
    /// `None` for a sound player.
    computer: Option<Computer>,
}

impl Assumption {
    /// `None` where the search does not reach. It knows Hard, and in Dice Duel every level and people.
    pub fn of(position: &Position, against: Option<Computer>) -> Option<Self> {
        let is_known = position.rules.is_duel() || against.is_some_and(is_sound);
        // An adaptive computer has no fixed strategy, and is read as a sound player.
        let computer = against.filter(|it| position.rules.is_duel() && it.level != Level::Adaptive);
        let (matchup, Solved { line, hand, .. }) = is_known.then(|| Solved::in_simple_round(position))??;
        Some(Self { matchup, line, hand, temper: Temper::Usual, computer })
    }

    pub fn with_temper(self, temper: Temper) -> Self {
        Self { temper, ..self }
    }

    pub fn plays_soundly(self) -> bool {
        self.computer.is_none_or(is_sound)
    }

    /// Their hands, and whether they have made a bid that they would seldom or never make.
    pub fn holdings(self) -> (counts::Range, bool) {
        let (theirs, cups) = (self.theirs(), Cup::every(self.matchup.dice[1 - self.line.mover()]));
        let named = |held: &Held| (cups[usize::from(held.hand)].0, held.weight.into());
        (theirs.iter().map(named).collect(), theirs.iter().any(|held| held.strayed))
    }

    /// Every legal move, in order, with its chance of taking the round.
    pub fn rate(self) -> Vec<(Move, f64)> {
        let (sound, theirs) = (Sound::of(self.matchup), self.theirs());
        let rated = match self.computer.map(Rival::new).filter(|_| !self.plays_soundly()) {
            None => search::rate(&sound, self.hand, self.line, &theirs, Breadth::ByLikelihood),
            Some(rival) => search::rate(&rival, self.hand, self.line, &theirs, Breadth::Narrow),
        };
        let named = |rung: Rung| Move::Bid(sound.variant().ladder[rung]);
        rated
            .iter()
            .map(|(action, chance)| (action.raise().map_or(Move::Challenge, named), (*chance).into()))
            .collect()
    }

    pub fn prospect(self, bid: Bid) -> Prospect {
        let (sound, split, seat) = (Sound::of(self.matchup), self.answers(bid), self.line.mover());
        let (variant, called) = (sound.variant(), mass(&split.challengers));
        let own = variant.hands[seat][self.hand].counts;
        let in_vain = Tails::of(&split.challengers, variant, 1 - seat).making_true(bid, own);
        Prospect { called: called.into(), caught: (called - in_vain).into() }
    }

    fn then(self, bid: Bid) -> Line {
        let rung = Sound::of(self.matchup).variant().ladder.iter().position(|&listed| listed == bid);
        rung.map_or(self.line, |rung| self.line.then(rung))
    }

    fn theirs(self) -> Vec<Held> {
        match self.computer.map(Rival::new) {
            None => range::read(&Sound::of(self.matchup), self.line, self.temper),
            Some(rival) => range::read(&rival, self.line, self.temper),
        }
    }

    fn answers(self, bid: Bid) -> Split {
        match self.computer.map(Rival::new) {
            None => Split::of(&Sound::of(self.matchup), self.then(bid), &self.theirs()),
            Some(rival) => Split::of(&rival, self.then(bid), &self.theirs()),
        }
    }
}
