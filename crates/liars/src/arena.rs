//! Matches between computer players.

use engine::arena::{self, Contender};
use engine::random::Random;
use engine::seat::Seat;
use rayon::prelude::*;

use crate::players::adaptive::Memory;
use crate::players::{self, Entrant, Opponent};
use crate::rules::{Liars, Move, Position, Rules, View};

/// Plays match `number` of a series, and gives the seat of the first of `entrants` with it.
pub fn play(rules: Rules, entrants: &[Entrant], seed: u64, number: u64) -> (View, Seat) {
    play_knowing(rules, entrants, &[], seed, number)
}

/// `memories` are what each entrant knows of the next.
fn play_knowing(
    rules: Rules,
    entrants: &[Entrant],
    memories: &[Option<Memory>],
    seed: u64,
    number: u64,
) -> (View, Seat) {
    let places: Vec<usize> = (0..entrants.len()).collect();
    let choose = |place: usize, view: &View, random: &mut Random| match entrants[place] {
        Entrant::Usual(Contender::Computer(computer)) => {
            players::steps(computer, memories.get(place).and_then(Option::as_ref), view, random)
        }
        other => view.position().map(|position| other.choose(&position, random).into()).into_iter().collect(),
    };
    let computer = |place: usize| match entrants[place] {
        Entrant::Usual(Contender::Computer(computer)) => Some(computer),
        _ => None,
    };
    arena::play_with_interruptions::<Liars, _, _>(rules, &places, seed, number, choose, computer)
}

/// Every turn of a match that was played out.
pub fn positions(view: &View) -> Vec<Position> {
    let turns = view.rounds.iter().flat_map(|round| (0..=round.bids.len()).map(move |index| (round, index)));
    turns.filter_map(|(round, index)| round.position(index)).collect()
}

/// Any number of seats can share them evenly.
const PARTS_OF_A_WIN: u64 = 840;

/// What one entrant did in a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// In [`PARTS_OF_A_WIN`].
    won: u64,
    /// Its points, or the lives or dice that it had left.
    pub score: u64,
    pub bids: u64,
    pub bluffs: u64,
    pub challenges: u64,
    pub exact_calls: u64,
}

impl Tally {
    /// One for each entrant.
    fn of((view, seat_of_first): &(View, Seat)) -> Vec<Self> {
        let winners = view.ranks.iter().filter(|&&rank| rank == Some(1)).count() as u64;
        let result = |seat| Self {
            won: if view.ranks[seat] == Some(1) { PARTS_OF_A_WIN / winners } else { 0 },
            score: view.score[seat].into(),
            ..Self::default()
        };
        let mut tallies: Vec<Self> = view.dice.seats().map(result).collect();
        for round in &view.rounds {
            for (index, (seat, made)) in round.moves().enumerate() {
                let tally = &mut tallies[seat.index()];
                match made {
                    Move::Bid(bid) => {
                        tally.bids += 1;
                        let is_bluff = |hand| round.terms_after(index).is_bluff(bid, hand);
                        tally.bluffs += u64::from(round.hands[seat].is_some_and(is_bluff));
                    }
                    Move::Challenge => tally.challenges += 1,
                    Move::Exact => tally.exact_calls += 1,
                }
            }
        }
        tallies.rotate_left(seat_of_first.index());
        tallies
    }

    fn plus(self, other: Self) -> Self {
        Self {
            won: self.won + other.won,
            score: self.score + other.score,
            bids: self.bids + other.bids,
            bluffs: self.bluffs + other.bluffs,
            challenges: self.challenges + other.challenges,
            exact_calls: self.exact_calls + other.exact_calls,
        }
    }

    /// A first place that several share counts as a part for each.
    pub fn wins(self) -> f64 {
        self.won as f64 / PARTS_OF_A_WIN as f64
    }

    pub fn bluff_share(self) -> f64 {
        self.bluffs as f64 / self.bids.max(1) as f64
    }

    /// Of the calls that it made.
    pub fn exact_share(self) -> f64 {
        self.exact_calls as f64 / (self.challenges + self.exact_calls).max(1) as f64
    }
}

/// Plays `matches` matches between the entrants, who move on a seat after each.
/// An adaptive one starts knowing nothing and remembers, so its matches are played in order.
pub fn series(rules: Rules, entrants: &[Entrant], matches: u64, seed: u64) -> Vec<Tally> {
    let nothing = || vec![Tally::default(); entrants.len()];
    let add = |a: Vec<Tally>, b: Vec<Tally>| a.into_iter().zip(b).map(|(a, b)| a.plus(b)).collect();
    let mut memories: Vec<_> = entrants.iter().map(|it| it.is_adaptive().then(Memory::default)).collect();
    if memories.iter().all(Option::is_none) {
        let played =
            (0..matches).into_par_iter().map(|number| Tally::of(&play(rules, entrants, seed, number)));
        return played.reduce(nothing, add);
    }
    let played = (0..matches).map(|number| {
        let played @ (view, first) = &play_knowing(rules, entrants, &memories, seed, number);
        for (memory, next) in memories.iter_mut().zip(view.dice.seats().cycle().skip(first.index() + 1)) {
            memory.iter_mut().for_each(|memory| memory.learn(view, next, |_| true));
        }
        Tally::of(played)
    });
    played.fold(nothing(), add)
}
