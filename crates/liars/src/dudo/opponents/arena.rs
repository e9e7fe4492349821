//! Matches between computer players.

use std::fmt;
use std::str::FromStr;

use engine::arena::{self, Contender};
use engine::player::Level;
use engine::seat::Seat;
use rand::Rng;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::moves;
pub use super::simple::Simple;
use super::simple::greedy;
use super::situation::Situation;
use crate::dudo::{Call, Dudo, Move, Options, Position, View};
use crate::mix::draw;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// One that every game's arena has.
    Usual(Contender),
    Simple(Simple),
}

impl Entrant {
    pub fn choose(self, position: &Position, random: &mut impl Rng) -> Move {
        let chosen = match self {
            Self::Usual(Contender::Random) => position.legal_moves().choose(random).copied(),
            Self::Usual(Contender::Greedy) => Some(greedy(&Situation::of(position))),
            Self::Usual(Contender::Computer(computer)) => draw(&moves(computer, position), random),
            Self::Simple(simple) => Some(simple.choose(&Situation::of(position))),
        };
        chosen.expect("a seat on turn has a move")
    }
}

impl From<Level> for Entrant {
    fn from(level: Level) -> Self {
        Self::Usual(level.into())
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.split_once(':').map_or(text, |(name, _)| name);
        match Simple::ALL.into_iter().find(|simple| simple.name() == name) {
            Some(simple) if name == text => Ok(Self::Simple(simple)),
            Some(_) => Err(format!("{name} has no bluffing slider")),
            None => text.parse().map(Self::Usual),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Usual(contender) => contender.fmt(f),
            Self::Simple(simple) => f.write_str(&simple.name()),
        }
    }
}

/// Plays match `number` of a series, and gives the seat of the first of `entrants` with it.
pub fn play(options: Options, entrants: &[Entrant], seed: u64, number: u64) -> (View, Seat) {
    arena::play::<Dudo, _, _>(options, entrants, seed, number, |entrant, view, random| {
        [entrant.choose(&view.position().expect("a seat on turn sees its dice"), random).into()]
    })
}

/// Every turn of a match that was played out.
pub fn positions(view: &View) -> Vec<Position> {
    let turns = view.rounds.iter().flat_map(|round| (0..=round.bids.len()).map(move |index| (round, index)));
    turns.filter_map(|(round, index)| round.position(index)).collect()
}

/// What one entrant did in a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u64,
    pub bids: u64,
    pub bluffs: u64,
    pub challenges: u64,
    pub exact_calls: u64,
}

impl Tally {
    /// One for each seat.
    fn of(view: &View) -> Vec<Self> {
        let won = |seat| Self { wins: (view.winner() == Some(seat)).into(), ..Self::default() };
        let mut tallies: Vec<Self> = view.dice.seats().map(won).collect();
        for round in &view.rounds {
            for (seat, bid) in round.bidding() {
                let is_bluff = round.hands[seat].is_some_and(|hand| round.terms.is_bluff(bid, hand));
                tallies[seat.index()].bids += 1;
                tallies[seat.index()].bluffs += u64::from(is_bluff);
            }
            if let Some(showdown) = round.showdown() {
                let caller = &mut tallies[showdown.caller.index()];
                match showdown.call {
                    Call::Challenge => caller.challenges += 1,
                    Call::Exact => caller.exact_calls += 1,
                }
            }
        }
        tallies
    }

    fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            bids: self.bids + other.bids,
            bluffs: self.bluffs + other.bluffs,
            challenges: self.challenges + other.challenges,
            exact_calls: self.exact_calls + other.exact_calls,
        }
    }

    pub fn bluff_share(self) -> f64 {
        self.bluffs as f64 / self.bids.max(1) as f64
    }

    /// Of the calls that it made.
    pub fn exact_share(self) -> f64 {
        self.exact_calls as f64 / (self.challenges + self.exact_calls).max(1) as f64
    }
}

/// Plays `matches` matches between 2 to 6 entrants, who move on a seat after each.
pub fn series(options: Options, entrants: &[Entrant], matches: u64, seed: u64) -> Vec<Tally> {
    let by_entrant = |number| {
        let (view, seat_of_first) = play(options, entrants, seed, number);
        let mut tallies = Tally::of(&view);
        tallies.rotate_left(seat_of_first.index());
        tallies
    };
    (0..matches).into_par_iter().map(by_entrant).reduce(
        || vec![Tally::default(); entrants.len()],
        |a, b| a.into_iter().zip(b).map(|(a, b)| a.plus(b)).collect(),
    )
}
