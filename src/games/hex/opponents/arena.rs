//! Timed matches between computer players.

use rand::Rng;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::{Plan, all_plans, best, glance, plan};
use crate::engine::arena::{self, Contender};
use crate::games::hex::{Hex, Length, Options, View};
use crate::games::pair::Side;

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
        arena::play::<Hex, _, _>(Options { length }, &contenders, seed, number, |contender, view, random| {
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

impl Tally {
    fn of(view: &View, seat: Side) -> Self {
        let won = view.winner() == Some(seat);
        Self {
            wins: won.into(),
            wins_moving_first: (won && seat == Side::First).into(),
            knockouts: (view.position.fighters[seat.other()].hp == 0).into(),
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            wins_moving_first: self.wins_moving_first + other.wins_moving_first,
            knockouts: self.knockouts + other.knockouts,
        }
    }
}

/// Plays `matches` timed matches, swapping seats after each.
pub fn series(contenders: [Contender; 2], matches: u64, seed: u64) -> [Tally; 2] {
    let tallies = |number| {
        let (view, seat) = play(Length::Timed, contenders, seed, number);
        [seat, seat.other()].map(|seat| Tally::of(&view, seat))
    };
    (0..matches)
        .into_par_iter()
        .map(tallies)
        .reduce(Default::default, |a, b| [a[0].plus(b[0]), a[1].plus(b[1])])
}
