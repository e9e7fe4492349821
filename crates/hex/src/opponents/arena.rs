//! Matches between computer players.

use engine::arena::{self, Contender};
use engine::pair::Side;
use rand::Rng;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::{Plan, all_plans, best, glance, plan};
use crate::event::Ending;
use crate::{Hex, Length, Step, View};

/// A match is given up as unfinished after so many rounds, since a classic one may never end.
pub const MOST_ROUNDS: usize = 200;

fn choose(contender: Contender, view: &View, random: &mut impl Rng) -> Option<Plan> {
    match contender {
        Contender::Random => {
            // The dice first and the cell second, or a high Movement die would be favoured.
            let dice = *view.tray?.completions().collect::<Vec<_>>().choose(random)?;
            all_plans(view, random).into_iter().find(|plan| plan.dice == dice)
        }
        Contender::Greedy => best(all_plans(view, random), |plan| glance::greedy(&view.position, plan)),
        Contender::Computer(computer) => plan(computer.level, view, random),
    }
}

/// Plays match `number` of a series, and gives the seat of the first of `contenders` with it.
pub fn play(length: Length, contenders: [Contender; 2], seed: u64, number: u64) -> (View, Side) {
    let (view, seat) =
        arena::play::<Hex, _, _>(length.into(), &contenders, seed, number, |contender, view, random| {
            // No contender resigns otherwise, so this marks the match as unfinished.
            if view.round > MOST_ROUNDS {
                return vec![Step::Resign(view.position.mover())];
            }
            choose(contender, view, random).expect("a seat on turn has a plan").steps()
        });
    (view, Side::of(seat))
}

/// What one contender did in a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u64,
    pub wins_moving_first: u64,
    pub knockouts: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub tallies: [Tally; 2],
    pub unfinished: u64,
    /// How many matches lasted each number of rounds.
    lasted: Vec<u64>,
}

impl Results {
    fn new() -> Self {
        Self { tallies: Default::default(), unfinished: 0, lasted: vec![0; MOST_ROUNDS + 1] }
    }

    fn with(mut self, (view, seat_of_first): (View, Side)) -> Self {
        self.lasted[view.round.min(MOST_ROUNDS)] += 1;
        match view.ending() {
            None | Some((_, Ending::Resignation)) => self.unfinished += 1,
            Some((winner, by)) => {
                let tally = &mut self.tallies[usize::from(winner != seat_of_first)];
                tally.wins += 1;
                tally.wins_moving_first += u64::from(winner == Side::First);
                tally.knockouts += u64::from(by == Ending::Knockout);
            }
        }
        self
    }

    fn plus(mut self, other: Self) -> Self {
        for (tally, other) in self.tallies.iter_mut().zip(other.tallies) {
            tally.wins += other.wins;
            tally.wins_moving_first += other.wins_moving_first;
            tally.knockouts += other.knockouts;
        }
        self.unfinished += other.unfinished;
        self.lasted.iter_mut().zip(other.lasted).for_each(|(count, other)| *count += other);
        self
    }

    pub fn first_seat_wins(&self) -> u64 {
        self.tallies.iter().map(|tally| tally.wins_moving_first).sum()
    }

    /// The fewest rounds within which half of the matches were over, or given up.
    pub fn median_rounds(&self) -> usize {
        let (half, mut over) = (self.lasted.iter().sum::<u64>().div_ceil(2), 0);
        let reaches_half = |count: &u64| {
            over += count;
            over >= half
        };
        self.lasted.iter().position(reaches_half).unwrap_or(MOST_ROUNDS)
    }
}

/// Plays `matches` matches, swapping seats after each.
pub fn series(length: Length, contenders: [Contender; 2], matches: u64, seed: u64) -> Results {
    (0..matches)
        .into_par_iter()
        .map(|number| play(length, contenders, seed, number))
        .fold(Results::new, Results::with)
        .reduce(Results::new, Results::plus)
}
