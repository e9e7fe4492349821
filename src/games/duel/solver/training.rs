//! The recipe for Hard's strategy. It has no randomness, so every run makes the same asset.

use std::io::{self, Read, Write};

use super::engine::Solver;
use super::{Variant, asset, checkpoint, export, knob};

/// No table is for a longer line of bids.
pub const LONGEST_LINE: usize = 7;

pub struct Training([Solver<256>; 2]);

impl Training {
    pub fn new() -> Self {
        Self([0, 1].map(|seat| {
            let mut solver = Solver::new(Variant::duel());
            solver.trembles[1 - seat] = knob("TREMBLE", 0.001);
            let floors = [
                knob("F0", 6.0),
                knob("F1", 6.0),
                knob("F2", 12.0),
                knob("F3", 12.0),
                knob("F4", 12.0),
                knob("F5", 12.0),
            ];
            solver.floors = (0..60)
                .map(|d| {
                    if d > knob("LONG", 7.0) as usize {
                        60
                    } else if d % 2 == seat {
                        floors[d.min(5)] as usize
                    } else {
                        0
                    }
                })
                .collect();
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
        let stage = self.stages_done();
        let least_gain = (knob("G0", 1e-3) * knob("GD", 0.9).powi(stage as i32)).max(knob("G1", 1e-5));
        for (seat, solver) in self.0.iter_mut().enumerate() {
            let mut gains = [least_gain; 2];
            gains[seat] *= knob("HM", 1.0);
            solver.prune(seat, least_gain * knob("PR", 10.0));
            let wins = solver.grow(gains);
            if stage % 5 == 0 {
                eprint!(
                    "{stage} g {least_gain:.6} lines {} foe {:.4} hero {:.4} {}",
                    solver.root.lines(),
                    wins[1 - seat],
                    wins[seat],
                    ["| ", "\n"][seat]
                );
            }
            (0..knob("IT", 10.0) as u32).for_each(|_| solver.iterate());
            solver.progress.stages += 1;
        }
    }

    pub fn asset(&self) -> Vec<u8> {
        asset::encode(&export::shipped(self.0.each_ref().map(|solver| &solver.root), &self.0[0].variant))
    }
}
