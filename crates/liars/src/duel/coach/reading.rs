//! A line of bids, and who the opponent is taken to be. Every uncertain figure rests on one.

use engine::dice::{Face, Hand};
use engine::player::Computer;

use super::model::Solved;
use super::range::{self, Held, Range, Split, Temper};
use super::rival::{self, Rival};
use super::search::{self, Breadth};
use crate::duel::solver::Line;
use crate::duel::{Bid, Move, hands};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    line: Line,
    temper: Temper,
    /// `None` for a sound player.
    pub computer: Option<Computer>,
}

impl Reading {
    pub fn sound(bids: &[Bid]) -> Self {
        Self { line: Line::of(bids), temper: Temper::Usual, computer: None }
    }

    /// `None` for a computer without a fixed strategy.
    pub fn of_computer(computer: Computer, bids: &[Bid]) -> Option<Self> {
        rival::is_known(computer).then(|| Self { computer: Some(computer), ..Self::sound(bids) })
    }

    pub fn with_temper(self, temper: Temper) -> Self {
        Self { temper, ..self }
    }

    pub fn bids(self) -> Vec<Bid> {
        Bid::above(None).filter(|bid| self.line.0 >> bid.index() & 1 == 1).collect()
    }

    pub fn plays_soundly(self) -> bool {
        self.computer.is_none_or(rival::is_sound)
    }

    /// Whether the opponent has made a bid that they would seldom or never make.
    pub fn is_a_guess(self) -> bool {
        self.theirs().iter().any(|held| held.strayed)
    }

    pub fn theirs(self) -> Vec<Held> {
        match self.computer {
            None => range::read(&Solved::new(), &self.bids(), self.temper),
            Some(computer) => range::read(&Rival::new(computer), &self.bids(), self.temper),
        }
    }

    pub fn rate(self, own: usize, theirs: &Range) -> Vec<(Move, f32)> {
        match self.computer.filter(|_| !self.plays_soundly()) {
            None => search::rate(&Solved::new(), own, &self.bids(), theirs, Breadth::ByLikelihood),
            Some(computer) => search::rate(&Rival::new(computer), own, &self.bids(), theirs, Breadth::Narrow),
        }
    }

    /// Their hands, by what they answer to `bid`.
    pub fn answers(self, bid: Bid) -> Split {
        let (bids, mut split) = (Self { line: self.line.then(bid.index()), ..self }.bids(), Split::new());
        match self.computer {
            None => split.divide(&Solved::new(), &bids, &self.theirs()),
            Some(computer) => split.divide(&Rival::new(computer), &bids, &self.theirs()),
        }
        split
    }

    /// What a sound opponent takes the mover to hold once they have made `bid`.
    pub fn impression(self, bid: Bid) -> Holdings {
        Holdings::of(
            &Self { line: self.line.then(bid.index()), temper: Temper::Usual, computer: None }.theirs(),
        )
    }
}

/// For each face from 1 to 6, the chance that a player holds exactly 0, 1, … 5 of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Holdings(pub [[f64; 6]; 6]);

impl Holdings {
    pub(super) fn of(range: &Range) -> Self {
        let mut faces = [[0.0; 6]; 6];
        for held in range {
            for (face, count) in faces.iter_mut().zip(hands::all()[usize::from(held.hand)].counts) {
                face[usize::from(count)] += f64::from(held.weight);
            }
        }
        Self(faces)
    }

    /// The mean number of `face`. Before any bid it is 5/6.
    pub fn expected(&self, face: Face) -> f64 {
        (0_u8..).zip(self.0[face.index()]).map(|(count, chance)| f64::from(count) * chance).sum()
    }

    pub fn at_least(&self, count: u8, face: Face) -> f64 {
        self.0[face.index()].iter().skip(count.into()).fold(0.0, |sum, chance| sum + chance).min(1.0)
    }

    /// The chance that these dice and `own` make `bid` true.
    pub fn chance_true(&self, bid: Bid, own: Hand) -> f64 {
        self.at_least(bid.quantity().saturating_sub(own.count(bid.face())), bid.face())
    }

    /// The picture in words.
    pub fn sentence(&self) -> String {
        let mean = |face| text::decimal(self.expected(face), 1);
        let faces = Face::ALL.map(|face| tr!("{0}s: {1}", face, mean(face)));
        tr!("On average they hold this many of each face. {0}.", faces.join("; "))
    }
}
