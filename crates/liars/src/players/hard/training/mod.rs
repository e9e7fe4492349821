//! Learns from nothing, by policy gradient: Hard's weights, or a counter-strategy to any player.

mod critic;
mod practice;
mod sparring;
mod table;

#[cfg(test)]
mod tests;

use critic::CRITIC;
use engine::random::{Stream, stream};
use practice::Practice;
use rand::RngExt;
use rayon::prelude::*;
use table::Table;

use super::network::{Block, Network, WIDTH};
use super::rating::{Manners, RATER, Rating};
use super::reading::READER;
use super::{Trail, from_bytes, to_bytes};
use crate::players::opponent::Moves;
use crate::players::situation::Situation;
use crate::players::solved::Solved;
use crate::rules::{Move, Position, Rules};

/// A step plays one round at each table.
const TABLES: usize = 256;
const TABLES_IN_A_BATCH: usize = 64;
/// The tables change after so many steps, and a run can be saved only then.
const STEPS_IN_A_SITTING: u32 = 250;
/// How much of its two running means Adam keeps at each step.
const MEMORIES: [f32; 2] = [0.9, 0.995];
const NETWORKS: [Network; 3] = [READER, RATER, CRITIC];
const MAGIC: &[u8] = b"DUDOTABLE2";

/// Whom the learner meets.
pub enum Field<'a> {
    /// Itself and sparring partners, under any rules.
    Open,
    /// Only `target`, in every other seat of tables of these sizes.
    Against {
        rules: Rules,
        seats: &'a [usize],
        target: &'a (dyn Fn(&Position) -> Result<Moves, String> + Sync),
    },
}

impl Field<'_> {
    fn manners(&self) -> Manners {
        if matches!(self, Self::Open) { Manners::Decent } else { Manners::Shameless }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub steps: u32,
    /// At first. It falls evenly to 0.
    pace: f32,
    /// What a unit of entropy is worth at first and at last, where the loss of a round is 1.
    mixing: [f32; 2],
}

impl Recipe {
    pub const HARD: Self = Self { steps: 80_000, pace: 0.002, mixing: [0.05, 0.01] };
    pub const COUNTER: Self = Self { steps: 110_000, pace: 0.002, mixing: [0.05, 0.004] };

    pub fn lasting(self, steps: u32) -> Self {
        Self { steps, ..self }
    }
}

/// A run gives the same numbers on any number of threads, and whether or not it is stopped and taken up again.
#[derive(Clone, Debug, PartialEq)]
pub struct Training {
    recipe: Recipe,
    steps_done: u32,
    /// The reader's, the rater's and the critic's.
    weights: Vec<Block>,
    /// Adam's running means of the gradient and of its square.
    moments: [Vec<Block>; 2],
}

impl Training {
    pub const CHECKPOINT_BYTES: usize = MAGIC.len() + 8 + 3 * 4 * WIDTH * CRITIC.end();

    pub fn new(recipe: Recipe) -> Self {
        let mut random = stream(Stream::Computer, Some(0));
        let spreads = NETWORKS.into_iter().flat_map(Network::first_spreads);
        let weights =
            spreads.map(|it| Block(std::array::from_fn(|_| random.random_range(-it..it)))).collect();
        Self { recipe, steps_done: 0, weights, moments: [(); 2].map(|()| vec![Block::ZERO; CRITIC.end()]) }
    }

    pub fn steps_done(&self) -> u32 {
        self.steps_done
    }

    /// It fails only if the target does.
    pub fn run_sitting(&mut self, field: &Field) -> Result<(), String> {
        let seeds = (0..).map(|number| stream(Stream::Dice, Some(u64::from(self.steps_done) << 32 | number)));
        let tables = seeds.map(|random| Table::new(field, random));
        let mut tables: Vec<Table> = tables.take(TABLES).collect();
        for _ in 0..STEPS_IN_A_SITTING.min(self.recipe.steps - self.steps_done) {
            let gradients = self.practise(field, &mut tables)?;
            let sum = |place| {
                Block::ZERO.plus(gradients.iter().map(|gradient: &Vec<Block>| (&gradient[place], 1.0)))
            };
            let (steps, pace) =
                (self.adam((0..CRITIC.end()).map(sum).collect()), self.recipe.pace * self.share_left());
            self.weights
                .iter_mut()
                .zip(&steps)
                .for_each(|(weights, step)| *weights = weights.plus([(step, pace)]));
            self.steps_done += 1;
        }
        Ok(())
    }

    fn share_left(&self) -> f32 {
        1.0 - self.steps_done as f32 / self.recipe.steps as f32
    }

    /// A round at each table, and the gradient of each batch of them.
    fn practise(&self, field: &Field, tables: &mut [Table]) -> Result<Vec<Vec<Block>>, String> {
        let [first, last] = self.recipe.mixing;
        let mixing = last * (first / last).powf(self.share_left().powi(2));
        let practise = |batch: &mut [Table]| {
            let gradient = vec![Block::ZERO; CRITIC.end()];
            let mut practice = Practice { field, weights: &self.weights, mixing, gradient };
            batch.iter_mut().try_for_each(|table| practice.play(table)).map(|()| practice.gradient)
        };
        tables.par_chunks_mut(TABLES_IN_A_BATCH).map(practise).collect()
    }

    /// Adam's step for each of the `slopes`.
    fn adam(&mut self, mut slopes: Vec<Block>) -> Vec<Block> {
        let filled = MEMORIES.map(|memory| 1.0 - memory.powf(self.steps_done as f32 + 1.0));
        let [means, squares] = &mut self.moments;
        for ((slopes, means), squares) in slopes.iter_mut().zip(means).zip(squares) {
            for ((slope, mean), square) in slopes.0.iter_mut().zip(&mut means.0).zip(&mut squares.0) {
                // Without the hair added, the means of an idle unit would shrink to numbers that are slow to work with.
                *mean = MEMORIES[0] * *mean + (1.0 - MEMORIES[0]) * *slope + 1e-20;
                *square = MEMORIES[1] * *square + (1.0 - MEMORIES[1]) * *slope * *slope + 1e-20;
                *slope = (*mean / filled[0]) / ((*square / filled[1]).sqrt() + 1e-3);
            }
        }
        slopes
    }

    /// The target does not adapt, so a counter-strategy need not mix its moves. Once a larger table is down to
    /// two, it plays from the book, which its few rounds of practice there could not match.
    pub fn counter_move(&self, position: &Position) -> Move {
        let solved = Solved::at(position).filter(|_| position.dice.len() > 2);
        let (situation, mut trail) = (Situation::of(position), Trail::default());
        let moves = match solved {
            Some(solved) => solved.moves(),
            None if situation.must_challenge() => return Move::Challenge,
            None => Rating::of(
                trail.follow(position, &[], &self.weights),
                &situation,
                Manners::Shameless,
                &self.weights,
            )
            .mix(),
        };
        moves.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).expect("a seat on turn has a move").0
    }

    /// What `assets/strategy/dudo-table.bin` holds.
    pub fn asset(&self) -> Vec<u8> {
        to_bytes(&self.weights[..RATER.end()]).collect()
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &self.recipe.steps.to_le_bytes(), &self.steps_done.to_le_bytes()].concat();
        bytes.extend(
            [&self.weights, &self.moments[0], &self.moments[1]].into_iter().flat_map(|part| to_bytes(part)),
        );
        bytes
    }

    /// The pace falls over a run, so it can go on only towards the same number of steps.
    pub fn resume(checkpoint: &[u8], recipe: Recipe) -> Result<Self, String> {
        let body = checkpoint.strip_prefix(MAGIC).ok_or("it is not a checkpoint")?;
        if checkpoint.len() != Self::CHECKPOINT_BYTES {
            return Err("it is cut off or damaged".to_owned());
        }
        let [planned, steps_done] = [0, 1].map(|index| u32::from_le_bytes(body.as_chunks().0[index]));
        let mut blocks = from_bytes(&body[8..]);
        if steps_done > planned || !blocks.iter().flat_map(|block| block.0).all(f32::is_finite) {
            return Err("it is damaged".to_owned());
        }
        if planned != recipe.steps {
            return Err(format!("it is from a run of {planned} steps, not {}", recipe.steps));
        }
        let [weights, means, squares] = [(); 3].map(|()| blocks.drain(..CRITIC.end()).collect());
        Ok(Self { recipe, steps_done, weights, moments: [means, squares] })
    }
}
