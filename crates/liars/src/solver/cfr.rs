//! One player's half of an iteration of discounted CFR+, for all hands at once.

use super::Line;
use super::lanes::{Lanes, vectorised};
use super::side::{Reach, Side};
use super::tree::{Fork, Node, Raise};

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

    pub fn walk(&self, node: &mut Node<N>, line: Line, reach: Reach<N>) -> Lanes<N> {
        vectorised(
            #[inline(always)]
            || match &mut node.0 {
                None => self.side.leaf(line, reach),
                Some(fork) if line.mover() != self.side.seat => self.other_turn(fork, line, reach),
                Some(_) if reach.is_nothing() => Lanes::ZERO,
                Some(fork) => self.own_turn(fork, line, reach),
            },
        )
    }

    #[inline(always)]
    fn own_turn(&self, fork: &mut Fork<N>, line: Line, reach: Reach<N>) -> Lanes<N> {
        let shares = fork.shares(|tally| &tally.regret);
        let challenge = self.side.challenge(line, &reach.both());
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
    fn other_turn(&self, fork: &mut Fork<N>, line: Line, reach: Reach<N>) -> Lanes<N> {
        let shares = fork.shares(|tally| &tally.regret);
        let record = |played: &mut Lanes<N>, meant: &Lanes<N>| {
            for hand in 0..N {
                played[hand] += self.weight * meant[hand];
            }
        };
        let challenging = Lanes::from_fn(|hand| reach.learner[hand] * shares.challenge[hand]);
        record(&mut fork.challenge.played, &challenging);
        let mut values = self.side.challenge(line, &challenging);
        self.side.add_believer(&mut values, line, &fork.raises, reach);
        fork.visit_raises(
            line,
            #[inline(always)]
            |Raise { bid, tally, next }| {
                let meant =
                    Lanes::from_fn(|hand| tally.regret[hand] * shares.scale[hand] * reach.learner[hand]);
                record(&mut tally.played, &meant);
                let learner = self.side.trembling(line, *bid, reach.learner, &meant);
                reach.then(
                    line,
                    *bid,
                    &learner,
                    #[inline(always)]
                    |reach| self.walk(next, line.then(*bid), reach),
                )
            },
            #[inline(always)]
            |_, value| values.add(value),
        );
        values
    }
}
