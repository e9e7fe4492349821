//! Grows the tree wherever a counter-strategy finds a gain, and cuts what nobody plays.
//!
//! A bid outside the tree is taken to be challenged. Where that pays the bidder better than
//! everything inside the tree, the bid needs a better answer, so it is taken up.

use super::lanes::{Lanes, vectorised};
use super::side::{Reach, Side};
use super::tree::{Node, Raise};
use super::{Line, Rung, Rungs, Variant};

pub struct Grower<'a, const N: usize> {
    pub side: Side<'a, N>,
    pub variant: &'a Variant,
    /// The share of all rounds that a bid must gain to be taken up.
    pub least_gain: f32,
    /// For a line of each length, the raises that may be taken up. Past its end, any may.
    pub allowed: &'a [Rungs],
}

/// Stands for a challenge, or a bid outside the tree, in `Fork::best`.
const LEAVES_TREE: f32 = -1.0;
/// About what share of the rounds that reach a bid a good answer gains over a challenge.
const ANSWERING: f32 = 0.1;

impl<const N: usize> Grower<'_, N> {
    /// Returns the share of rounds that the counter-strategy won before the tree grew.
    pub fn grow(&self, root: &mut Node<N>, other: Reach<N>) -> f32 {
        let Side { showdown, seat, .. } = self.side;
        let own = &showdown.chances[seat];
        // The first walk finds the counter-strategy, so that the second knows where it goes.
        let values = self.walk(root, Line::default(), other, None);
        self.walk(root, Line::default(), other, Some(own));
        Lanes::<N>::sum_of(|hand| own[hand] * values[hand])
    }

    /// The counter-strategy's values. `arrivals` is how often each of its hands gets here.
    fn walk(&self, node: &mut Node<N>, line: Line, reach: Reach<N>, arrivals: Option<&Lanes<N>>) -> Lanes<N> {
        vectorised(
            #[inline(always)]
            || {
                if reach.is_nothing() {
                    Lanes::ZERO
                } else if line.mover() == self.side.seat {
                    self.own_turn(node, line, reach, arrivals)
                } else {
                    self.other_turn(node, line, reach, arrivals)
                }
            },
        )
    }

    #[inline(always)]
    fn other_turn(
        &self,
        node: &mut Node<N>,
        line: Line,
        reach: Reach<N>,
        arrivals: Option<&Lanes<N>>,
    ) -> Lanes<N> {
        if let Some(arrivals) = arrivals {
            self.follow_believer(node, line, reach, arrivals.sum());
        }
        let Some(fork) = &mut node.0 else { return self.side.leaf(line, reach) };
        let shares = fork.shares(|tally| &tally.played);
        let mut values =
            self.side.challenge(line, &Lanes::from_fn(|hand| reach.learner[hand] * shares.challenge[hand]));
        self.side.add_believer(&mut values, line, &fork.raises, reach);
        fork.visit_raises(
            line,
            #[inline(always)]
            |Raise { bid, tally, next }| {
                let meant =
                    Lanes::from_fn(|hand| tally.played[hand] * shares.scale[hand] * reach.learner[hand]);
                let learner = self.side.trembling(line, *bid, reach.learner, &meant);
                reach.then(
                    line,
                    *bid,
                    &learner,
                    #[inline(always)]
                    |reach| self.walk(next, line.then(*bid), reach, arrivals),
                )
            },
            |_, value| values.add(value),
        );
        values
    }

    #[inline(always)]
    fn own_turn(
        &self,
        node: &mut Node<N>,
        line: Line,
        reach: Reach<N>,
        arrivals: Option<&Lanes<N>>,
    ) -> Lanes<N> {
        let both = reach.both();
        let mut inside = self.side.challenge(line, &both);
        let mut best = Lanes::from_fn(|_| LEAVES_TREE);
        if let Some(fork) = &mut node.0 {
            let (scale, picked) = (fork.shares(|tally| &tally.played).scale, fork.best.clone());
            fork.visit_raises(
                line,
                #[inline(always)]
                |Raise { bid, tally, next }| {
                    // Following the average strategy as well covers the moves that are nearly best.
                    let follow = |hand: usize| {
                        let average = tally.played[hand] * scale[hand];
                        if picked[hand] == *bid as f32 { 1.0 } else { average }
                    };
                    let arrivals = arrivals.map(|so_far| Lanes::from_fn(|hand| so_far[hand] * follow(hand)));
                    self.side.bidding(line, *bid, self.walk(next, line.then(*bid), reach, arrivals.as_ref()))
                },
                |bid, value| keep_better(&mut inside, &mut best, value, bid as f32),
            );
        }
        let mut values = inside.clone();
        let mut outside = self.outside(node, line, reach.learner);
        for (bid, value) in &mut outside {
            if reach.believer.is_some() {
                self.side.add_believer(value, line.then(*bid), &[], reach);
                *value = self.side.bidding(line, *bid, value.clone());
            }
            keep_better(&mut values, &mut best, value, LEAVES_TREE);
        }
        match (arrivals, &mut node.0) {
            (Some(arrivals), _) => self.take_up(node, line, [arrivals, &both], inside, &outside),
            (None, Some(fork)) => fork.best = best,
            (None, None) => {}
        }
        values
    }

    /// Takes up the bids that the believer often makes, so that they get answers.
    fn follow_believer(&self, node: &mut Node<N>, line: Line, reach: Reach<N>, arrivals: f32) {
        let Some((believer, reach)) = reach.believer else { return };
        for (raise, chances) in believer.after(line).into_iter().flatten() {
            if let &Some(bid) = raise
                && node.raises().iter().all(|inside| inside.bid != bid)
                && arrivals * reach.times(chances).sum() * ANSWERING > self.least_gain
            {
                node.insert(bid, Node::default());
            }
        }
    }

    /// Each face's lowest bid outside the tree, with its value when challenged, and likewise exact.
    #[inline(always)]
    fn outside(&self, node: &Node<N>, line: Line, reach: &Lanes<N>) -> Vec<(Rung, Lanes<N>)> {
        let allowed = self.allowed.get(line.bids()).map_or(Rungs::ALL, |&allowed| allowed);
        let inside = node.raises().iter().map(|raise| raise.bid).collect();
        let outside = self.variant.raises(line).and(allowed).without(inside);
        let exact = self.variant.exact.filter(|&exact| outside.has(exact));
        let mut bids = Vec::with_capacity(7);
        for bid in self.variant.lowest_on_each_face(outside).chain(exact) {
            let wins = self.side.showdown.wins(line.mover(), line, bid, reach);
            bids.push((
                bid,
                if line.mover() == self.side.seat { self.side.bidding(line, bid, wins) } else { wins },
            ));
        }
        bids
    }

    /// Adds the bids that gain most over `values`, each with first answers to the hands that gain.
    fn take_up(
        &self,
        node: &mut Node<N>,
        line: Line,
        [arrivals, reach]: [&Lanes<N>; 2],
        mut values: Lanes<N>,
        outside: &[(Rung, Lanes<N>)],
    ) {
        loop {
            let gains = outside.iter().map(|(bid, value)| {
                (
                    Lanes::<N>::sum_of(|hand| arrivals[hand] * (value[hand] - values[hand]).max(0.0)),
                    *bid,
                    value,
                )
            });
            let most = gains.max_by(|a, b| a.0.total_cmp(&b.0));
            let Some((_, bid, value)) = most.filter(|most| most.0 > self.least_gain) else {
                return;
            };
            let gainers =
                Lanes::from_fn(|hand| if value[hand] > values[hand] { arrivals[hand] } else { 0.0 });
            values = Lanes::from_fn(|hand| values[hand].max(value[hand]));

            let challenge = self.side.showdown.wins(1 - line.mover(), line, bid, &gainers);
            let (mut next, line) = (Node::default(), line.then(bid));
            let answers = self.outside(&next, line, &gainers);
            self.take_up(&mut next, line, [reach, &gainers], challenge, &answers);
            node.insert(bid, next);
        }
    }
}

#[inline(always)]
fn keep_better<const N: usize>(values: &mut Lanes<N>, best: &mut Lanes<N>, value: &Lanes<N>, label: f32) {
    *best = Lanes::from_fn(|hand| if value[hand] > values[hand] { label } else { best[hand] });
    *values = Lanes::from_fn(|hand| if value[hand] > values[hand] { value[hand] } else { values[hand] });
}

/// Cuts the raises that one player's average strategy makes less often than `least_reach`.
/// `is_mover` says whether it is that player's turn at `node`.
pub fn prune<const N: usize>(node: &mut Node<N>, is_mover: bool, reach: &Lanes<N>, least_reach: f32) {
    let Some(fork) = &mut node.0 else { return };
    if !is_mover {
        return fork.raises.iter_mut().for_each(|raise| prune(&mut raise.next, true, reach, least_reach));
    }
    let scale = fork.shares(|tally| &tally.played).scale;
    fork.raises.retain_mut(|Raise { tally, next, .. }| {
        let raising = Lanes::from_fn(|hand| tally.played[hand] * scale[hand] * reach[hand]);
        prune(next, false, &raising, least_reach);
        raising.sum() >= least_reach
    });
    if fork.raises.is_empty() {
        node.0 = None;
    }
}
