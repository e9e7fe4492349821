//! The solver's loop: grow the tree, then iterate on it.

use super::believer::Believer;
use super::cfr::Update;
use super::growth::{Grower, prune};
use super::lanes::Lanes;
use super::showdown::Showdown;
use super::side::{Reach, Side};
use super::tree::Node;
use super::{Line, Rungs, Variant};

/// `N` is at least the number of hands.
pub struct Solver<const N: usize> {
    pub variant: Variant,
    pub root: Node<N>,
    pub iterations: u32,
    /// See [`Side::tremble`].
    pub trembles: [f32; 2],
    /// See [`Side::is_sensible`].
    pub is_sensible: [bool; 2],
    /// See [`Grower::allowed`].
    pub allowed: Vec<Rungs>,
    /// By seat, one who sometimes plays there instead, and how often with each hand.
    believers: [Option<(Believer<N>, Lanes<N>)>; 2],
    showdown: Showdown<N>,
}

impl<const N: usize> Solver<N> {
    pub fn new(variant: Variant) -> Self {
        let showdown = Showdown::new(&variant);
        Self {
            variant,
            root: Node::default(),
            iterations: 0,
            trembles: [0.0; 2],
            is_sensible: [false; 2],
            allowed: Vec::new(),
            believers: [None, None],
            showdown,
        }
    }

    /// For each round that `seat` plays itself, a [`Believer`] plays so many `rounds` in its place.
    pub fn seat_believer(&mut self, seat: usize, rounds: f32) {
        let reach = Lanes::from_fn(|hand| rounds * self.showdown.chances[seat][hand]);
        self.believers[seat] = (rounds > 0.0).then(|| (Believer::new(&self.variant, seat), reach));
    }

    /// Takes up every bid that gains `least_gain` of all rounds. Returns the share of rounds that
    /// a counter-strategy won before, which is an estimate only.
    pub fn grow(&mut self, least_gain: f32) -> [f32; 2] {
        [0, 1].map(|seat| {
            let side = Side {
                showdown: &self.showdown,
                seat,
                tremble: self.trembles[1 - seat],
                is_sensible: self.is_sensible[seat],
            };
            let reach = start(&self.showdown.chances[1 - seat], &self.believers[1 - seat]);
            Grower { side, variant: &self.variant, least_gain, allowed: &self.allowed }
                .grow(&mut self.root, reach)
        })
    }

    /// Cuts the bids that `seat` makes in less than `least_reach` of all rounds.
    pub fn prune(&mut self, seat: usize, least_reach: f32) {
        prune(&mut self.root, seat == 0, &self.showdown.chances[seat], least_reach);
    }

    pub fn iterate(&mut self) {
        self.iterations += 1;
        for seat in [0, 1] {
            let side = Side {
                showdown: &self.showdown,
                seat,
                tremble: self.trembles[1 - seat],
                is_sensible: self.is_sensible[seat],
            };
            let reach = start(&self.showdown.chances[1 - seat], &self.believers[1 - seat]);
            Update::new(side, self.iterations).walk(&mut self.root, Line::default(), reach);
        }
    }
}

fn start<'a, const N: usize>(
    learner: &'a Lanes<N>,
    believer: &'a Option<(Believer<N>, Lanes<N>)>,
) -> Reach<'a, N> {
    Reach { learner, believer: believer.as_ref().map(|(believer, reach)| (believer, reach)) }
}
