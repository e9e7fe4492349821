//! The recipe for Hard's strategy. It has no randomness, so every run makes the same asset.
//!
//! Each of Hard's seats has its own solver, because the two players are not treated alike: Hard
//! keeps to a few sound bids, while the other player may make any and sometimes strays.

use std::io::{self, Read, Write};

use super::asset::{LONGEST_LINE, PARTS};
use super::{asset, checkpoint, rule_of_thumb, variant};
use crate::duel::Bid;
use crate::solver::{Rungs, Solver, export};

/// The length of the run that makes the shipped asset.
pub const STAGES: u32 = 150;
const ITERATIONS_PER_STAGE: u32 = 25;

/// A bid is taken up if it gains this share of all rounds: at first, and in the end.
const LEAST_GAIN: [f32; 2] = [1e-3, 1e-6];
/// How that share shrinks with each stage.
const SHRINKING: f32 = 0.93;
/// One of Hard's bids is cut if it is made in fewer rounds than this times the least gain.
const PRUNING: f32 = 10.0;
const TREMBLE: f32 = 0.001;

/// The solvers for Hard as the opener, and as the second player.
pub struct Training([Solver<256>; 2]);

impl Training {
    pub fn new() -> Self {
        Self([0, 1].map(|seat| {
            let mut solver = Solver::new(variant());
            solver.trembles[1 - seat] = TREMBLE;
            solver.allowed = (0..Bid::COUNT).map(|bids| Rungs::starting_at(floor(seat, bids))).collect();
            solver
        }))
    }

    pub fn resume(checkpoint: &mut impl Read) -> io::Result<Self> {
        let mut training = Self::new();
        for solver in &mut training.0 {
            (solver.progress, solver.root) = checkpoint::read(checkpoint)?;
        }
        Ok(training)
    }

    pub fn save(&self, checkpoint: &mut impl Write) -> io::Result<()> {
        self.0.iter().try_for_each(|solver| checkpoint::write(checkpoint, solver.progress, &solver.root))
    }

    pub fn stages_done(&self) -> u32 {
        self.0[0].progress.stages
    }

    pub fn lines(&self) -> usize {
        self.0.iter().map(|solver| solver.root.lines()).sum()
    }

    pub fn run_stage(&mut self) {
        // Not `powi`, whose last bit differs between platforms.
        let shrunk = (0..self.stages_done()).fold(LEAST_GAIN[0], |gain, _| gain * SHRINKING);
        let least_gain = shrunk.max(LEAST_GAIN[1]);
        for (seat, solver) in self.0.iter_mut().enumerate() {
            solver.prune(seat, least_gain * PRUNING);
            solver.grow(least_gain);
            (0..ITERATIONS_PER_STAGE).for_each(|_| solver.iterate());
            solver.progress.stages += 1;
        }
    }

    pub fn asset(&self) -> Vec<u8> {
        let mut strategy = rule_of_thumb();
        for (seat, solver) in self.0.iter().enumerate() {
            export::shipped(&mut strategy, solver, seat, PARTS, LONGEST_LINE);
        }
        asset::encode(&strategy)
    }
}

/// The index of the lowest raise after so many `bids`, with Hard in `seat`. Hard starts at 2x1 and
/// goes on from 3x1: slower bidding would let the other player draw it into a huge tree.
fn floor(seat: usize, bids: usize) -> usize {
    match bids {
        _ if bids > LONGEST_LINE => Bid::COUNT,
        _ if bids % 2 != seat => 0,
        0 | 1 => 6,
        _ => 12,
    }
}
