//! The solver's loop: grow the tree, then iterate on it.

use super::cfr::{Side, Update};
use super::growth::{Grower, prune};
use super::showdown::Showdown;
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
            showdown,
        }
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
            Grower { side, variant: &self.variant, least_gain, allowed: &self.allowed }.grow(&mut self.root)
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
            let reach = &self.showdown.chances[1 - seat];
            Update::new(side, self.iterations).walk(&mut self.root, Line::default(), reach);
        }
    }
}
