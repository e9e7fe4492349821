//! The weights of one who learns, and Adam's memory of how they have been pushed.

use engine::random::{Stream, stream};
use rand::RngExt;

use super::critic::CRITIC;
use crate::players::hard::network::{Block, Network};
use crate::players::hard::rating::RATER;
use crate::players::hard::reading::READER;

/// The places of the two students. The rival is idle until the league.
pub const LEARNER: usize = 0;
pub const RIVAL: usize = 1;
/// How much of its two running means Adam keeps at each step.
const MEMORIES: [f32; 2] = [0.9, 0.995];

#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    /// The reader's, the rater's and the critic's.
    pub weights: Vec<Block>,
    /// The running means of the gradient and of its square.
    pub moments: [Vec<Block>; 2],
}

impl Student {
    /// It begins with the `known` weights, and the rest at random.
    pub fn knowing(known: &[Block]) -> Self {
        let mut random = stream(Stream::Computer, Some(0));
        let spreads = [READER, RATER, CRITIC].into_iter().flat_map(Network::first_spreads);
        let mut weights: Vec<_> =
            spreads.map(|it| Block(std::array::from_fn(|_| random.random_range(-it..it)))).collect();
        weights[..known.len()].copy_from_slice(known);
        Self { weights, moments: [(); 2].map(|()| vec![Block::ZERO; CRITIC.end()]) }
    }

    /// One step of Adam, after so many `earlier` ones.
    pub fn step(&mut self, slopes: impl Iterator<Item = Block>, pace: f32, earlier: u32) {
        let filled = MEMORIES.map(|memory| 1.0 - memory.powf(earlier as f32 + 1.0));
        let [means, squares] = &mut self.moments;
        for (((mut slopes, means), squares), weights) in slopes.zip(means).zip(squares).zip(&mut self.weights)
        {
            for ((slope, mean), square) in slopes.0.iter_mut().zip(&mut means.0).zip(&mut squares.0) {
                // Without the hair added, the means of an idle unit would shrink to numbers that are slow to work with.
                *mean = MEMORIES[0] * *mean + (1.0 - MEMORIES[0]) * *slope + 1e-20;
                *square = MEMORIES[1] * *square + (1.0 - MEMORIES[1]) * *slope * *slope + 1e-20;
                *slope = (*mean / filled[0]) / ((*square / filled[1]).sqrt() + 1e-3);
            }
            *weights = weights.plus([(&slopes, pace)]);
        }
    }
}
