//! Many throws, checked by reading the dice where they come to rest.

use engine::dice::Face;
use engine::random::{Stream, stream};
use rayon::prelude::*;

use super::Tray;
use crate::six_dice::{Dice, Pick};

const ASPECTS: [f32; 5] = [2.1, 1.0, 2.4, 1.4, 1.8];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Audit {
    pub faces: [u64; 6],
    /// Dice whose top face is not the one rolled.
    pub misread: u64,
    /// Dice that are tilted, stacked, outside or inside another.
    pub cocked: u64,
    /// Throws that were simulated and not shown.
    pub rejected: u64,
    /// Throws with no good simulation, for which the dice were laid down.
    pub laid_down: u64,
    pub total_seconds: f64,
    pub longest_seconds: f32,
}

impl Audit {
    /// Throws all six dice `count` times, into trays of several shapes.
    pub fn of_throws(count: u64, seed: u64, on_throw: impl Fn() + Sync) -> Self {
        let throw = |number: u64| {
            let seed = Some(seed.rotate_left(32) ^ number);
            let dice = Dice::roll(&mut stream(Stream::Dice, seed));
            let tray = Tray::new(ASPECTS[number as usize % ASPECTS.len()]).showing(Dice(Face::ALL));
            let tumble = tray.throw(Pick::ALL, dice, &mut stream(Stream::Animation, seed));
            on_throw();
            Self {
                rejected: tumble.rejected.into(),
                laid_down: (tumble.seconds == 0.0).into(),
                total_seconds: tumble.seconds.into(),
                longest_seconds: tumble.seconds,
                ..Self::of_tray(&tumble.end, dice)
            }
        };
        (0..count).into_par_iter().map(throw).reduce(Self::default, Self::plus)
    }

    pub(super) fn of_tray(tray: &Tray, rolled: Dice) -> Self {
        let mut audit = Self::default();
        let poses = || tray.poses.iter().flatten();
        for (pose, face) in poses().zip(rolled.0) {
            let neighbours = poses().filter(|other| other.centre.distance(pose.centre) < 0.95).count() - 1;
            audit.faces[pose.top().index()] += 1;
            audit.misread += u64::from(pose.top() != face);
            audit.cocked += u64::from(!pose.lies_well(tray.half) || neighbours > 0);
        }
        audit
    }

    /// Pearson's statistic for equal chances. It has 5 degrees of freedom.
    pub fn chi_squared(&self) -> f64 {
        let expected = self.faces.iter().sum::<u64>() as f64 / 6.0;
        self.faces.iter().map(|&count| (count as f64 - expected).powi(2) / expected).sum()
    }

    fn plus(self, other: Self) -> Self {
        Self {
            faces: std::array::from_fn(|face| self.faces[face] + other.faces[face]),
            misread: self.misread + other.misread,
            cocked: self.cocked + other.cocked,
            rejected: self.rejected + other.rejected,
            laid_down: self.laid_down + other.laid_down,
            total_seconds: self.total_seconds + other.total_seconds,
            longest_seconds: self.longest_seconds.max(other.longest_seconds),
        }
    }
}
