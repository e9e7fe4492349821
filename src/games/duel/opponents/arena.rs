//! Matches between computer players.

use std::fmt;
use std::str::FromStr;

use clap::ValueEnum;
use rand::Rng;
use rand::seq::IteratorRandom;
use rayon::prelude::*;

use super::{choose, slider};
use crate::game::{Game, Turn, Viewer};
use crate::games::duel::{Duel, Move, Options, View};
use crate::player::{Computer, Level};
use crate::random::{Stream, stream};
use crate::seat::{BySeat, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    /// Any legal move, with equal chance.
    Random,
    /// The move that most likely wins on its own dice, if they were shown now.
    Greedy,
    Computer(Computer),
}

impl Contender {
    fn choose(self, view: &View, random: &mut impl Rng) -> Option<Move> {
        let round = view.round()?;
        let legal = Move::after(round.standing_bid());
        match self {
            Self::Random => legal.choose(random),
            Self::Greedy => slider::likeliest(legal, round.standing_bid(), round.hands[round.to_move()]?),
            Self::Computer(computer) => choose(computer, view, random),
        }
    }
}

impl From<Level> for Contender {
    fn from(level: Level) -> Self {
        Self::Computer(Computer { level, bluff: None })
    }
}

/// `random`, `greedy`, or a level with an optional slider, such as `easy:80`.
impl FromStr for Contender {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, bluff) = text.split_once(':').map_or((text, None), |(name, bluff)| (name, Some(bluff)));
        let position = |text: &str| {
            text.parse().ok().filter(|&bluff: &u8| bluff <= 100).ok_or("the bluffing slider is 0 to 100")
        };
        match (name, Level::from_str(name, false), bluff) {
            (_, Ok(level), _) => {
                Ok(Self::Computer(Computer { level, bluff: bluff.map(position).transpose()? }))
            }
            ("random", _, None) => Ok(Self::Random),
            ("greedy", _, None) => Ok(Self::Greedy),
            ("random" | "greedy", ..) => Err(format!("{name} has no bluffing slider")),
            _ => Err("a player is random, greedy, easy, normal or hard".to_owned()),
        }
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Greedy => f.write_str("greedy"),
            Self::Computer(Computer { level, bluff }) => {
                f.write_str(&format!("{level:?}").to_lowercase())?;
                bluff.map_or(Ok(()), |bluff| write!(f, ":{bluff}"))
            }
        }
    }
}

/// Plays match `number` of a series, and gives the seat of the first of `contenders` with it.
/// Each match has its own streams, so a series does not depend on the number of threads.
pub fn play(contenders: [Contender; 2], seed: u64, number: u64) -> (View, Seat) {
    let seat_of_first = Seat::First.after((number % 2) as usize);
    // The odd multiplier keeps the series of neighbouring seeds apart.
    let seed = Some(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(number));
    let (mut dice, mut random) = (stream(Stream::Dice, seed), stream(Stream::Computer, seed));
    let mut game = Duel::new(Options::default());
    loop {
        let step = match game.turn() {
            Turn::Over => return (game.view(Viewer::Referee), seat_of_first),
            Turn::Chance => game.draw(&mut dice),
            Turn::Seat(seat) => contenders[usize::from(seat != seat_of_first)]
                .choose(&game.view(Viewer::Seat(seat)), &mut random)
                .expect("a seat on turn sees its dice and has a move")
                .into(),
        };
        game.play(&step).expect("computer players make legal moves");
    }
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
    fn of(view: &View) -> BySeat<Self> {
        let mut tallies = BySeat::from_fn(|seat| Self {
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

/// Wilson's 95% interval for the chance behind `hits` in `trials`.
pub fn interval(hits: u64, trials: u64) -> [f64; 2] {
    const Z: f64 = 1.959_964;
    let (hits, trials) = (hits as f64, trials.max(1) as f64);
    let spread = Z * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|offset| ((hits + Z * Z / 2.0 + offset) / (trials + Z * Z)).clamp(0.0, 1.0))
}
