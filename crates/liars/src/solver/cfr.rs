//! One player's half of an iteration of discounted CFR+, for all hands at once.

use super::lanes::{Lanes, vectorised};
use super::showdown::Showdown;
use super::tree::{Fork, Node, Raise};
use super::{Line, Rung};

/// Lines that the other player reaches less often than this teach nothing.
pub const UNREACHED: f32 = 1e-10;

/// One seat against the other's hands. A `reach` is the chance that the other player holds each
/// hand and has made their bids; a value is how much of that a hand beats.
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

pub struct Update<'a, const N: usize> {
    side: Side<'a, N>,
    /// What is kept of the old regrets.
    discount: f32,
    /// This iteration's weight in the average strategy.
    weight: f32,
}

impl<'a, const N: usize> Update<'a, N> {
    /// Iterations count from 1.
    pub fn new(side: Side<'a, N>, iteration: u32) -> Self {
        let time = iteration as f32;
        let age = time * time.sqrt();
        Self { side, discount: age / (age + 1.0), weight: (time * time) * (time * time) }
    }

    pub fn walk(&self, node: &mut Node<N>, line: Line, reach: &Lanes<N>) -> Lanes<N> {
        vectorised(
            #[inline(always)]
            || match &mut node.0 {
                None => self.side.challenge(line, reach),
                Some(fork) if line.mover() != self.side.seat => self.other_turn(fork, line, reach),
                Some(_) if reach.sum() < UNREACHED => Lanes::ZERO,
                Some(fork) => self.own_turn(fork, line, reach),
            },
        )
    }

    #[inline(always)]
    fn own_turn(&self, fork: &mut Fork<N>, line: Line, reach: &Lanes<N>) -> Lanes<N> {
        let shares = fork.shares(|tally| &tally.regret);
        let challenge = self.side.challenge(line, reach);
        let mut values = Lanes::from_fn(|hand| shares.challenge[hand] * challenge[hand]);
        // Each move's value goes straight into its regret, and the mean comes off afterwards.
        let credit = |regret: &mut Lanes<N>, value: &Lanes<N>| {
            *regret = Lanes::from_fn(|hand| regret[hand] * self.discount + value[hand]);
        };
        credit(&mut fork.challenge.regret, &challenge);
        fork.visit_raises(
            line,
            #[inline(always)]
            |Raise { bid, tally, next }| {
                let value = self.side.bidding(line, *bid, self.walk(next, line.then(*bid), reach));
                let share = Lanes::from_fn(|hand| tally.regret[hand] * shares.scale[hand] * value[hand]);
                credit(&mut tally.regret, &value);
                share
            },
            #[inline(always)]
            |_, share| values.add(share),
        );
        for tally in fork.raises.iter_mut().map(|raise| &mut raise.tally).chain([&mut fork.challenge]) {
            for hand in 0..N {
                let regret = tally.regret[hand] - values[hand];
                tally.regret[hand] = if regret > 0.0 { regret } else { 0.0 };
            }
        }
        values
    }

    #[inline(always)]
    fn other_turn(&self, fork: &mut Fork<N>, line: Line, reach: &Lanes<N>) -> Lanes<N> {
        let shares = fork.shares(|tally| &tally.regret);
        let record = |played: &mut Lanes<N>, meant: &Lanes<N>| {
            for hand in 0..N {
                played[hand] += self.weight * meant[hand];
            }
        };
        let challenging = Lanes::from_fn(|hand| reach[hand] * shares.challenge[hand]);
        record(&mut fork.challenge.played, &challenging);
        let mut values = self.side.challenge(line, &challenging);
        fork.visit_raises(
            line,
            #[inline(always)]
            |Raise { bid, tally, next }| {
                let meant = Lanes::from_fn(|hand| tally.regret[hand] * shares.scale[hand] * reach[hand]);
                record(&mut tally.played, &meant);
                self.walk(next, line.then(*bid), &self.side.trembling(line, *bid, reach, &meant))
            },
            #[inline(always)]
            |_, value| values.add(value),
        );
        values
    }
}
