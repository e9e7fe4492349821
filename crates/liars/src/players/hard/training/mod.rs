//! Learns Hard's numbers from nothing, by practice against itself and a field of simpler players.

mod critic;
mod field;
mod practice;

#[cfg(test)]
mod tests;

use critic::Critic;
use engine::random::{Stream, stream};
use field::Fixture;
use practice::Practice;
use rand::RngExt;

use super::{Brain, clues, from_bytes, network, to_bytes};

/// What made the shipped numbers.
pub const STEPS: u32 = 15_000;

/// In a step: between three or more players, and between two.
const MATCHES: [usize; 2] = [20, 60];
const FIRST_PACE: f32 = 0.004;
/// How far the anchor follows the brain at each step.
const DRIFT: f32 = 0.02;
/// How much of its two running means Adam keeps at each step.
const MEMORIES: [f32; 2] = [0.9, 0.995];
const MAGIC: &[u8] = b"DUDOTABLE1";

/// A run gives the same numbers whether or not it is stopped and taken up again.
#[derive(Clone, Debug, PartialEq)]
pub struct Training {
    steps: u32,
    steps_done: u32,
    brain: Brain,
    anchor: Brain,
    /// Adam's running means of the gradient and of its square.
    moments: [Vec<f32>; 2],
    critic: Critic,
}

impl Training {
    pub const CHECKPOINT_BYTES: usize = MAGIC.len() + 8 + 4 * (4 * Brain::SIZE + Critic::SIZE);

    pub fn new(steps: u32) -> Self {
        let mut random = stream(Stream::Computer, Some(0));
        let mut numbers = vec![0.0; clues::COUNT];
        for (inputs, outputs) in network::BLOCKS.repeat(2) {
            let limit = if inputs == 1 { 0.1 } else { (3.0 / inputs as f32).sqrt() };
            numbers.extend((0..inputs * outputs).map(|_| random.random_range(-limit..limit)));
        }
        let (moments, critic) = ([(); 2].map(|()| vec![0.0; Brain::SIZE]), Critic(vec![0.0; Critic::SIZE]));
        Self { steps, steps_done: 0, brain: Brain(numbers.clone()), anchor: Brain(numbers), moments, critic }
    }

    pub fn steps_done(&self) -> u32 {
        self.steps_done
    }

    pub fn run_step(&mut self) {
        let left = 1.0 - self.steps_done as f32 / self.steps as f32;
        let mut practice = Practice {
            brain: &self.brain,
            critic: &mut self.critic,
            anchor: &self.anchor,
            gradient: vec![0.0; Brain::SIZE],
        };
        let random = &mut stream(Stream::Dice, Some(self.steps_done.into()));
        (0..MATCHES[0]).for_each(|_| practice.play(&Fixture::for_more(random), random));
        (0..MATCHES[1]).for_each(|_| practice.play(&Fixture::for_two(random), random));
        let gradient = practice.gradient;
        self.steps_done += 1;
        self.climb(&gradient, FIRST_PACE * left);
        for (anchor, number) in self.anchor.0.iter_mut().zip(&self.brain.0) {
            *anchor += DRIFT * (number - *anchor);
        }
    }

    /// One step of Adam.
    fn climb(&mut self, gradient: &[f32], pace: f32) {
        let filled = MEMORIES.map(|memory| 1.0 - memory.powf(self.steps_done as f32));
        let [means, squares] = &mut self.moments;
        for (((number, slope), mean), square) in self.brain.0.iter_mut().zip(gradient).zip(means).zip(squares)
        {
            *mean = MEMORIES[0] * *mean + (1.0 - MEMORIES[0]) * slope;
            *square = MEMORIES[1] * *square + (1.0 - MEMORIES[1]) * slope * slope;
            *number += pace * (*mean / filled[0]) / ((*square / filled[1]).sqrt() + 1e-3);
        }
    }

    /// What `assets/strategy/dudo-table.bin` holds.
    pub fn asset(&self) -> Vec<u8> {
        to_bytes(&self.brain.0).collect()
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &self.steps.to_le_bytes(), &self.steps_done.to_le_bytes()].concat();
        let parts = [&self.brain.0, &self.anchor.0, &self.moments[0], &self.moments[1], &self.critic.0];
        bytes.extend(parts.into_iter().flat_map(|part| to_bytes(part)));
        bytes
    }

    /// The pace falls over a run, so it can go on only towards the same number of `steps`.
    pub fn resume(checkpoint: &[u8], steps: u32) -> Result<Self, String> {
        let body = checkpoint.strip_prefix(MAGIC).ok_or("it is not a checkpoint")?;
        if checkpoint.len() != Self::CHECKPOINT_BYTES {
            return Err("it is cut off or damaged".to_owned());
        }
        let [planned, steps_done] = [0, 1].map(|index| u32::from_le_bytes(body.as_chunks().0[index]));
        let mut numbers = from_bytes(&body[8..]);
        if steps_done > planned || !numbers.iter().all(|number| number.is_finite()) {
            return Err("it is damaged".to_owned());
        }
        if planned != steps {
            return Err(format!("it is from a run of {planned} steps, not {steps}"));
        }
        let [brain, anchor, means, squares] = [(); 4].map(|()| numbers.drain(..Brain::SIZE).collect());
        let (brain, anchor) = (Brain(brain), Brain(anchor));
        Ok(Self { steps, steps_done, brain, anchor, moments: [means, squares], critic: Critic(numbers) })
    }
}
