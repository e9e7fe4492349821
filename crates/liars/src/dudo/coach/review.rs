//! The verdict on each decision of a match.

use engine::player::Computer;
use engine::seat::Seat;
use rayon::prelude::*;

use super::{Analysis, Mark, Rated};
use crate::dudo::{Call, Move, Round, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub decisions: Vec<Decision>,
}

/// It holds nothing that the player could not know.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// From 1.
    pub round: usize,
    /// Among the moves of its round, from 0.
    pub index: usize,
    /// The replay's position just after the move.
    pub position: usize,
    pub seat: Seat,
    pub analysis: Analysis,
    pub played: Rated,
}

impl Decision {
    /// What the move gave away against sound play, as a chance of not losing a die.
    pub fn loss(&self) -> f64 {
        self.analysis.loss(&self.played)
    }

    pub fn mark(&self) -> Option<Mark> {
        self.analysis.mark(&self.played)
    }

    pub fn is_bluff(&self) -> bool {
        self.analysis.is_bluff(self.played.action)
    }

    pub fn sentence(&self) -> String {
        self.analysis.verdict(&self.played)
    }

    pub fn reason(&self) -> String {
        self.analysis.explain(&self.played)
    }
}

/// The decisions that are wanted, by their seat and step, in the rounds that ended with the cups lifted.
pub fn review(
    view: &View,
    opponents: &[Option<Computer>],
    is_wanted: impl Fn(Seat, usize) -> bool,
) -> Review {
    let (mut turns, mut steps) = (Vec::new(), 0);
    for (number, round) in (1..).zip(&view.rounds) {
        let rolled = steps + view.resignations.iter().filter(|left| left.round + 1 == number).count() + 1;
        steps = rolled + round.bids.len() + usize::from(round.showdown().is_some());
        let own = revealed_moves(round)
            .enumerate()
            .filter(|&(index, _)| is_wanted(round.mover(index), rolled + index + 1));
        turns.extend(own.map(|(index, action)| (number, round, index, rolled + index + 1, action)));
    }
    let decisions = turns.into_par_iter().filter_map(|(number, round, index, position, action)| {
        let seat = round.mover(index);
        let turn = round.position(index)?;
        let analysis = Analysis::new(&turn, opponents);
        Some(Decision { round: number, index, position, seat, played: analysis.rated(action)?, analysis })
    });
    Review { decisions: decisions.collect() }
}

fn revealed_moves(round: &Round) -> impl Iterator<Item = Move> {
    round.showdown().into_iter().flat_map(|showdown| {
        let call = if showdown.call == Call::Exact { Move::Exact } else { Move::Challenge };
        round.bids.iter().copied().map(Move::Bid).chain([call])
    })
}
