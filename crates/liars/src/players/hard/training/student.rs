//! The weights of one who learns, and how they move.

use std::ops::Range;

use engine::random::{Stream, stream};
use rand::RngExt;

use super::critic::CRITIC;
use super::optimiser::Optimiser;
use crate::players::hard::network::{Block, Network};
use crate::players::hard::rating::RATER;
use crate::players::hard::reading::READER;

/// Each with its share of the pace. A rater that outran the others would learn to fool them.
const NETWORKS: [(Network, f32); 3] = [(READER, 2.5), (RATER, 1.0), (CRITIC, 2.0)];
/// The mean is mostly of the last steps, one in so many.
const AVERAGED: f32 = 6.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    /// The reader's, the rater's and the critic's.
    pub weights: Vec<Block>,
    /// Of the reader's and the rater's weights. It lacks the noise of any one step, which another could exploit.
    pub mean: Vec<Block>,
    /// One for each of the [`layers`].
    optimisers: Vec<Optimiser>,
}

impl Student {
    /// It begins with the `known` weights, and the rest at random.
    pub fn knowing(known: &[Block]) -> Self {
        let mut random = stream(Stream::Computer, Some(0));
        let spreads = NETWORKS.into_iter().flat_map(|(network, _)| network.first_spreads());
        let mut weights: Vec<_> =
            spreads.map(|it| Block(std::array::from_fn(|_| random.random_range(-it..it)))).collect();
        weights[..known.len()].copy_from_slice(known);
        let optimisers = layers().map(|(layer, _)| Optimiser::new(layer.len())).collect();
        Self { mean: weights[..RATER.end()].to_vec(), weights, optimisers }
    }

    /// All that a checkpoint must hold of it.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let weights = self.weights.iter_mut().chain(&mut self.mean).flat_map(|block| &mut block.0);
        weights.chain(self.optimisers.iter_mut().flat_map(Optimiser::numbers))
    }

    /// One step up the `slopes`, after so many `earlier` ones.
    pub fn step(&mut self, slopes: &[Block], pace: f32, earlier: u32) {
        for ((layer, share), optimiser) in layers().zip(&mut self.optimisers) {
            optimiser.step(&mut self.weights[layer.clone()], &slopes[layer], share * pace, earlier);
        }
        let newest = AVERAGED / (AVERAGED + earlier as f32);
        for (mean, weights) in self.mean.iter_mut().zip(&self.weights) {
            *mean = Block::ZERO.plus([(&*mean, 1.0 - newest), (weights, newest)]);
        }
    }
}

fn layers() -> impl Iterator<Item = (Range<usize>, f32)> {
    NETWORKS.into_iter().flat_map(|(network, share)| network.parts().map(move |layer| (layer, share)))
}
