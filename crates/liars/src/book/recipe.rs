//! The making of one matchup's page. It has no randomness, so every run makes the same tables.
//!
//! Each of Hard's seats has its own solver, because the two players are not treated alike: Hard
//! keeps to a few sound bids, while the other player may make any and sometimes strays.

use std::collections::HashMap;

use super::{Family, LONGEST_LINE, Matchup, page};
use crate::solver::{Brief, Line, MOST_RUNGS, MoveTable, Rungs, Seated, Strategy, Variant};

/// At first, a bid is taken up if it gains this share of all rounds.
const FIRST_GAIN: f32 = 1e-3;
/// One of Hard's bids is cut if it is made in fewer rounds than this times the least gain.
const PRUNING: f32 = 10.0;

pub struct Recipe {
    /// How many stages it runs for each one that is asked for.
    pub stretch: u32,
    iterations_per_stage: u32,
    /// How the least gain shrinks with each stage, and where it stops.
    shrinking: f32,
    last_gain: f32,
    /// Into how many parts each seat's chances are rounded.
    parts: [u8; 2],
    /// See [`Brief::tremble`].
    tremble: f32,
    /// See [`Brief::believers`].
    believers: f32,
}

impl Recipe {
    pub fn of(matchup: Matchup) -> Self {
        let small = Self {
            stretch: 2,
            iterations_per_stage: 30,
            shrinking: 0.84,
            last_gain: 4e-6,
            parts: [128; 2],
            tremble: 0.001,
            believers: 0.0,
        };
        // Among many hands, errors of rounding cancel out.
        let parts = |dice| match dice {
            ..=2 => 128,
            3 => 64,
            _ => 32,
        };
        let large = Self { stretch: 1, last_gain: 2e-5, parts: matchup.dice.map(parts), ..small };
        match (matchup.family, matchup.terms().dice) {
            (Family::Duel, _) => {
                Self { stretch: 1, iterations_per_stage: 25, shrinking: 0.93, last_gain: 1e-6, ..small }
            }
            (Family::Dudo | Family::Wild, ..=4) => small,
            (Family::Dudo | Family::Wild, _) => large,
            (Family::SpotOn, ..=4) => Self { tremble: 0.0002, ..small },
            (Family::Snyd, ..=3) => small,
            // The trees of these two grow fastest. Stars has no room in its bound for believers.
            (Family::Stars, _) => Self { last_gain: 4e-5, ..large },
            (Family::Snyd, _) => Self { last_gain: 4e-5, believers: 0.5, ..large },
            (Family::SpotOn | Family::ChuiNiu, _) => Self { believers: 0.5, ..large },
            (Family::TwoLives, _) => Self { believers: 0.75, ..large },
        }
    }
}

/// A page in the making.
pub struct Run {
    pub matchup: Matchup,
    pub stages_done: u32,
    /// For Hard as the opener, and as the second player.
    pub solvers: [Box<dyn Seated>; 2],
}

impl Run {
    pub fn new(matchup: Matchup) -> Self {
        let variant = matchup.variant().at(matchup.stakes());
        let solvers = [0, 1].map(|seat| {
            let mut solver = brief(matchup, &variant, seat).solver(&variant);
            if matchup == Matchup::DUEL {
                solver.allow((0..MOST_RUNGS).map(|bids| raises_in_duel(seat, bids)).collect());
            }
            solver
        });
        Self { matchup, stages_done: 0, solvers }
    }

    pub fn run_stage(&mut self) {
        let recipe = Recipe::of(self.matchup);
        // Not `powi`, whose last bit differs between platforms.
        let shrunk = (0..self.stages_done).fold(FIRST_GAIN, |gain, _| gain * recipe.shrinking);
        let least_gain = shrunk.max(recipe.last_gain);
        let swing = self.matchup.stakes().swing() as f32;
        for solver in &mut self.solvers {
            solver.reshape(least_gain * PRUNING, least_gain * swing);
            solver.iterate(recipe.iterations_per_stage);
        }
        self.stages_done += 1;
    }

    pub fn tables(&self) -> HashMap<Line, MoveTable> {
        let (matchup, variant) = (self.matchup, self.matchup.variant());
        let of_seat = |seat: usize| {
            let brief = brief(matchup, &variant, seat);
            let fallback = matchup.rule_of_thumb(brief.view(&variant));
            let mut strategy = Strategy { passes: brief.passes(&variant), ..Strategy::new(Some(fallback)) };
            self.solvers[seat].export(&mut strategy, Recipe::of(matchup).parts[seat], matchup.longest_line());
            strategy.tables
        };
        (0..2).flat_map(of_seat).collect()
    }

    pub fn page(&self) -> Vec<u8> {
        page::pack(&self.tables(), &self.matchup.variant())
    }
}

fn brief(matchup: Matchup, variant: &Variant, seat: usize) -> Brief {
    Brief {
        seat,
        floor: matchup.floor(variant, seat),
        is_sensible: matchup != Matchup::DUEL,
        tremble: Recipe::of(matchup).tremble,
        believers: Recipe::of(matchup).believers,
    }
}

/// After so many `bids`, with Hard in `seat`. Hard starts at 2x1 and goes on from 3x1: slower
/// bidding would let the other player draw it into a huge tree.
fn raises_in_duel(seat: usize, bids: usize) -> Rungs {
    match bids {
        _ if bids > LONGEST_LINE => Rungs::default(),
        _ if bids % 2 != seat => Rungs::ALL,
        0 | 1 => Rungs::starting_at(6),
        _ => Rungs::starting_at(12),
    }
}
