//! One seat against the other's hands. A *reach* is the chance that the other player holds each hand
//! and has made their bids; a *value* is how much of that a hand wins.

use super::believer::Believer;
use super::lanes::Lanes;
use super::showdown::Showdown;
use super::tree::Raise;
use super::{Line, Rung};

/// Lines that the other player reaches less often than this teach nothing.
const UNREACHED: f32 = 1e-10;

/// The reach of the player who learns, and of a [`Believer`] who has made the same bids.
#[derive(Clone, Copy)]
pub struct Reach<'a, const N: usize> {
    pub learner: &'a Lanes<N>,
    pub believer: Option<(&'a Believer<N>, &'a Lanes<N>)>,
}

impl<const N: usize> Reach<'_, N> {
    #[inline(always)]
    pub fn both(self) -> Lanes<N> {
        let mut both = self.learner.clone();
        self.believer.inspect(|(_, reach)| both.add(reach));
        both
    }

    #[inline(always)]
    pub fn is_nothing(self) -> bool {
        self.learner.sum() < UNREACHED && self.believer.is_none()
    }

    /// Hands `visit` the reach after the other player's `bid`, with which the learner has `learner` left.
    #[inline(always)]
    pub fn then<R>(self, line: Line, bid: Rung, learner: &Lanes<N>, visit: impl FnOnce(Reach<N>) -> R) -> R {
        let bidding = self.believer.and_then(|(believer, reach)| {
            let (_, chances) = believer.after(line)?.iter().find(|(raise, _)| *raise == Some(bid))?;
            Some((believer, reach.times(chances)))
        });
        visit(Reach { learner, believer: bidding.as_ref().map(|(believer, reach)| (*believer, reach)) })
    }
}

pub struct Side<'a, const N: usize> {
    pub showdown: &'a Showdown<N>,
    pub seat: usize,
    /// How often the other player strays into each tempting bid, whatever their strategy says.
    /// It teaches the solver to punish bids that perfect play never makes.
    pub tremble: f32,
    /// Whether this seat keeps from bids that its own dice make impossible.
    pub is_sensible: bool,
}

impl<const N: usize> Side<'_, N> {
    /// The values if whoever is to move after `line` challenges, or if it ends in exact.
    #[inline(always)]
    pub fn challenge(&self, line: Line, reach: &Lanes<N>) -> Lanes<N> {
        match line.standing() {
            Some(bid) => self.showdown.wins(self.seat, line.earlier(), bid, reach),
            None => {
                let wins = if line.mover() != self.seat { reach.sum() } else { 0.0 };
                Lanes::from_fn(|_| wins)
            }
        }
    }

    /// Adds what the believer gives away by leaving the tree after `line`, where it has these `raises`.
    /// Any other raise is challenged.
    #[inline(always)]
    pub fn add_believer(&self, values: &mut Lanes<N>, line: Line, raises: &[Raise<N>], reach: Reach<N>) {
        let Some((believer, reach)) = reach.believer else { return };
        let Some(moves) = believer.after(line).filter(|_| line.mover() != self.seat) else {
            return values.add(&self.challenge(line, reach));
        };
        for (raise, chances) in moves {
            if raises.iter().all(|inside| Some(inside.bid) != *raise) {
                values.add(&self.challenge(raise.map_or(line, |bid| line.then(bid)), &reach.times(chances)));
            }
        }
    }

    /// The values where the tree ends.
    #[inline(always)]
    pub fn leaf(&self, line: Line, reach: Reach<N>) -> Lanes<N> {
        let mut values = self.challenge(line, reach.learner);
        self.add_believer(&mut values, line, &[], reach);
        values
    }

    /// What this seat's `bid` after `line` is worth to it, if it leads to `values`.
    #[inline(always)]
    pub fn bidding(&self, line: Line, bid: Rung, values: Lanes<N>) -> Lanes<N> {
        if self.is_sensible { self.showdown.if_sensible(line, bid, values) } else { values }
    }

    /// The other player's reach after `bid`, given what they `meant` to bid out of `reach`.
    #[inline(always)]
    pub fn trembling(&self, line: Line, bid: Rung, reach: &Lanes<N>, meant: &Lanes<N>) -> Lanes<N> {
        let temptation = self.showdown.temptation(line, bid);
        Lanes::from_fn(|hand| meant[hand] + self.tremble * temptation[hand] * reach[hand])
    }
}
