//! Matches between computer players.

use rand::Rng;
use rand::seq::IteratorRandom;
use rayon::prelude::*;

use super::{choose, slider};
use crate::engine::arena;
pub use crate::engine::arena::{Contender, interval};
use crate::games::duel::{Duel, Move, Options, View};
use crate::games::pair::{Pair, Side};

impl Contender {
    fn choose(self, view: &View, random: &mut impl Rng) -> Option<Move> {
        let round = view.round()?;
        let legal = Move::after(round.standing_bid());
        match self {
            Self::Random => legal.choose(random),
            // The move that most likely wins on its own dice, if they were shown now.
            Self::Greedy => slider::likeliest(legal, round.standing_bid(), round.hands[round.to_move()]?),
            Self::Computer(computer) => choose(computer, view, random),
        }
    }
}

/// Plays match `number` of a series, and gives the seat of the first of `contenders` with it.
pub fn play(contenders: [Contender; 2], seed: u64, number: u64) -> (View, Side) {
    let (view, seat) =
        arena::play::<Duel, _>(Options::default(), &contenders, seed, number, |contender, view, random| {
            [contender.choose(view, random).expect("a seat on turn sees its dice and has a move").into()]
        });
    (view, Side::of(seat))
}

/// What one contender did in a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u64,
    pub rounds: u64,
    pub bids: u64,
    pub bluffs: u64,
}

impl Tally {
    fn of(view: &View) -> Pair<Self> {
        let mut tallies = Pair::from_fn(|seat| Self {
            wins: (view.winner() == Some(seat)).into(),
            rounds: view.score()[seat].into(),
            ..Self::default()
        });
        for round in &view.rounds {
            for (index, bid) in round.bids.iter().enumerate() {
                let seat = round.mover(index);
                tallies[seat].bids += 1;
                tallies[seat].bluffs += u64::from(round.hands[seat].is_some_and(|hand| bid.is_bluff(hand)));
            }
        }
        tallies
    }

    fn plus(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            rounds: self.rounds + other.rounds,
            bids: self.bids + other.bids,
            bluffs: self.bluffs + other.bluffs,
        }
    }

    pub fn bluff_share(self) -> f64 {
        self.bluffs as f64 / self.bids.max(1) as f64
    }
}

/// Plays `matches` matches under the default rules, swapping seats after each.
pub fn series(contenders: [Contender; 2], matches: u64, seed: u64) -> [Tally; 2] {
    (0..matches)
        .into_par_iter()
        .map(|number| {
            let (view, seat) = play(contenders, seed, number);
            let tallies = Tally::of(&view);
            [tallies[seat], tallies[seat.other()]]
        })
        .reduce(Default::default, |a, b| [a[0].plus(b[0]), a[1].plus(b[1])])
}
