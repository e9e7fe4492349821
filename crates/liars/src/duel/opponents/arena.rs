//! Matches between computer players.

use engine::arena;
pub use engine::arena::{Contender, interval};
use engine::game::Turn;
use engine::pair::{Pair, Side};
use rand::Rng;
use rand::seq::IteratorRandom;
use rayon::prelude::*;

use super::{choose, choose_knowing, slider};
use crate::duel::adaptive::Memory;
use crate::duel::{Duel, Move, Options, View};

fn choice(contender: Contender, memory: Option<&Memory>, view: &View, random: &mut impl Rng) -> Option<Move> {
    let round = view.round()?;
    let legal = Move::after(round.standing_bid());
    match contender {
        Contender::Random => legal.choose(random),
        // The move that most likely wins on its own dice, if they were shown now.
        Contender::Greedy => slider::likeliest(legal, round.standing_bid(), round.hands[round.to_move()]?),
        Contender::Computer(computer) => match memory {
            Some(memory) => choose_knowing(memory, computer.bluff, view, random),
            None => choose(computer, view, random),
        },
    }
}

/// Plays match `number` of a series, and gives the seat of the first of `contenders` with it.
pub fn play(contenders: [Contender; 2], seed: u64, number: u64) -> (View, Side) {
    play_knowing(contenders, &[None, None], seed, number)
}

/// `memories` are what each contender knows of the other.
fn play_knowing(
    contenders: [Contender; 2],
    memories: &[Option<Memory>; 2],
    seed: u64,
    number: u64,
) -> (View, Side) {
    let seat_of_first = Side::First.after((number % 2) as usize);
    let (view, seat) = arena::play::<Duel, _, _>(
        Options::default(),
        &contenders,
        seed,
        number,
        |contender, view, random| {
            let is_second = view.turn() != Turn::Seat(seat_of_first);
            let memory = memories[usize::from(is_second)].as_ref();
            [choice(contender, memory, view, random)
                .expect("a seat on turn sees its dice and has a move")
                .into()]
        },
    );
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
/// An adaptive contender starts knowing nothing and remembers, so its matches are played in order.
pub fn series(contenders: [Contender; 2], matches: u64, seed: u64) -> [Tally; 2] {
    let tally = |(view, seat): (View, Side)| {
        let tallies = Tally::of(&view);
        [tallies[seat], tallies[seat.other()]]
    };
    let add = |a: [Tally; 2], b: [Tally; 2]| [a[0].plus(b[0]), a[1].plus(b[1])];
    if !contenders.into_iter().any(Contender::is_adaptive) {
        let played = (0..matches).into_par_iter().map(|number| play(contenders, seed, number));
        return played.map(tally).reduce(Default::default, add);
    }
    let mut memories = contenders.map(|contender| contender.is_adaptive().then(Memory::default));
    let played = (0..matches).map(|number| {
        let (view, seat) = play_knowing(contenders, &memories, seed, number);
        for (memory, other) in memories.iter_mut().zip([seat.other(), seat]) {
            memory.iter_mut().for_each(|memory| memory.learn(&view, other));
        }
        (view, seat)
    });
    played.map(tally).fold(Default::default(), add)
}
