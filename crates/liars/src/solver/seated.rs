//! A solver for one seat, which skips the low bids.
//!
//! With wild faces the low bids are all but sure, and two players could trade them for a long time.
//! So this seat bids only from a *floor*, and takes any opening below the floor as a *pass*: it
//! never challenges one, and answers all of them alike. The other player may bid anything.

use std::io::{self, Write};

use engine::dice::Face;

use super::bytes::{BadBytes, Input};
use super::state::Solver;
use super::{Rung, Rungs, Strategy, Variant, checkpoint, export};
use crate::rules::Bid;

/// How a seat is to play.
#[derive(Clone, Copy)]
pub struct Brief {
    pub seat: usize,
    pub floor: Rung,
    /// Whether it keeps from bids that its own dice make impossible.
    pub is_sensible: bool,
    /// How often the other player strays into each tempting bid.
    pub tremble: f32,
    /// How many rounds it expects against a player who believes bids, for each against one who learns.
    pub believers: f32,
}

/// Hides the width of the vectors, which follows the number of hands.
pub trait Seated: Send {
    /// For a line of each length, the raises that may be taken up. They replace the floor.
    fn allow(&mut self, raises: Vec<Rungs>);
    /// Cuts this seat's bids that are made in under `least_reach` of the rounds, and then does [`Solver::grow`].
    fn reshape(&mut self, least_reach: f32, least_gain: f32) -> [f32; 2];
    fn iterate(&mut self, iterations: u32);
    fn lines(&self) -> usize;
    fn export_unrounded(&self, strategy: &mut Strategy);
    /// Adds this seat's tables as a file holds them, with chances in whole `parts`.
    fn export(&self, strategy: &mut Strategy, parts: u8, longest_line: usize);
    fn save(&self, out: &mut dyn Write) -> io::Result<()>;
    fn load(&mut self, input: &mut Input) -> Result<(), BadBytes>;
}

struct Seat<const N: usize> {
    solver: Solver<N>,
    seat: usize,
}

impl Brief {
    /// The game as this seat sees it.
    pub fn view(self, variant: &Variant) -> Variant {
        variant.clone().with_passes(self.passes(variant))
    }

    pub fn passes(self, variant: &Variant) -> Rungs {
        variant.passes_below(if self.seat == 0 { 0 } else { self.floor })
    }

    pub fn solver(self, variant: &Variant) -> Box<dyn Seated> {
        match variant.hands.iter().map(Vec::len).max() {
            Some(..=56) => Box::new(self.seat::<56>(variant)),
            Some(..=128) => Box::new(self.seat::<128>(variant)),
            _ => Box::new(self.seat::<256>(variant)),
        }
    }

    fn seat<const N: usize>(self, variant: &Variant) -> Seat<N> {
        let mut solver = Solver::new(self.view(variant));
        solver.trembles[1 - self.seat] = self.tremble;
        solver.is_sensible[self.seat] = self.is_sensible;
        solver.seat_believer(1 - self.seat, self.believers);
        if self.seat == 0 {
            solver.allowed = vec![Rungs::starting_at(self.floor)];
        }
        Seat { solver, seat: self.seat }
    }
}

impl<const N: usize> Seated for Seat<N> {
    fn allow(&mut self, raises: Vec<Rungs>) {
        self.solver.allowed = raises;
    }

    fn reshape(&mut self, least_reach: f32, least_gain: f32) -> [f32; 2] {
        self.solver.prune(self.seat, least_reach);
        self.solver.grow(least_gain)
    }

    fn iterate(&mut self, iterations: u32) {
        (0..iterations).for_each(|_| self.solver.iterate());
    }

    fn lines(&self) -> usize {
        self.solver.root.lines()
    }

    fn export_unrounded(&self, strategy: &mut Strategy) {
        export::unrounded(strategy, &self.solver, self.seat);
    }

    fn export(&self, strategy: &mut Strategy, parts: u8, longest_line: usize) {
        export::shipped(strategy, &self.solver, self.seat, parts, longest_line);
    }

    fn save(&self, out: &mut dyn Write) -> io::Result<()> {
        checkpoint::write(&self.solver, out)
    }

    fn load(&mut self, input: &mut Input) -> Result<(), BadBytes> {
        checkpoint::read(&mut self.solver, input)
    }
}

/// With a wild face, a floor that costs `seat` little: somewhat above the count that a face can expect.
pub fn usual_floor(variant: &Variant, seat: usize) -> Rung {
    // Found by trial.
    floor_at(variant, seat, 20 + 38 * usize::from(variant.dice[0] + variant.dice[1]))
}

/// `level` is in hundredths of a die, with the faces spread evenly between two quantities.
pub fn floor_at(variant: &Variant, seat: usize, level: usize) -> Rung {
    let faces: Vec<Face> = Face::ALL.into_iter().filter(|&face| Some(face) != variant.wild).collect();
    let is_below = |&bid: &Rung| {
        let Bid { quantity, face } = variant.ladder[bid];
        let place = faces.iter().position(|&listed| listed == face);
        place.is_some_and(|place| 100 * usize::from(quantity) + 100 * place / faces.len() <= level)
    };
    let mut floor = (0..variant.ladder.len()).rfind(is_below).unwrap_or(0);
    // Without any bid of the quantity below, weak hands would have to overbid.
    if variant.ladder[floor].face == faces[0] {
        floor = floor.saturating_sub(1);
    }
    // A pass is always raised, so no hand may know it to be false.
    floor.min(variant.most_passes(seat))
}
