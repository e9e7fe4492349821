//! The computer players. Each gets the bids and its own dice, and the adaptive one the revealed rounds.

mod easy;
mod normal;
mod slider;

pub mod arena;

#[cfg(test)]
mod tests;

use engine::game::Turn;
use engine::player::{Computer, Level};
use engine::random::Random;
use rand::Rng;

use super::adaptive::Memory;
use super::{Bid, Move, Step, View, hands, hard};
pub use crate::mix::draw;
use crate::mix::tidied;
pub use crate::slider::{bluff_in_words, bluff_of, default_bluff};

/// Different moves, each with a chance above 0. The chances add up to 1.
pub type Mix = Vec<(Move, f64)>;

/// The computer's move, or `None` if it is nobody's turn or `view` lacks the mover's dice.
pub fn choose(computer: Computer, view: &View, random: &mut impl Rng) -> Option<Move> {
    if computer.level == Level::Adaptive {
        return choose_knowing(&Memory::default(), computer.bluff, view, random);
    }
    let (Turn::Seat(seat), Some(round)) = (view.turn(), view.round()) else { return None };
    let hand = hands::index_of(round.hands[seat]?);
    draw(&Policy::new(computer, &round.bids).moves(hand), random)
}

/// The adaptive opponent's move, with `memory` of the other player from before this match.
pub fn choose_knowing(
    memory: &Memory,
    bluff: Option<u8>,
    view: &View,
    random: &mut impl Rng,
) -> Option<Move> {
    let (Turn::Seat(seat), Some(round)) = (view.turn(), view.round()) else { return None };
    let (own, mut memory) = (round.hands[seat]?, memory.clone());
    memory.learn(view, seat.other());
    let slider = bluff_of(Computer { level: Level::Adaptive, bluff }).min(100);
    draw(&slider::bend(memory.moves(&round.bids, own), round.standing_bid(), own, slider), random)
}

/// A mind for the host, whose adaptive opponent begins the match with `memory`.
pub fn remembering(memory: Memory) -> impl Fn(Computer, &View, &mut Random) -> Vec<Step> + Send + Sync {
    move |computer, view, random| {
        let chosen = match computer.level {
            Level::Adaptive => choose_knowing(&memory, computer.bluff, view, random),
            _ => choose(computer, view, random),
        };
        chosen.map(Step::from).into_iter().collect()
    }
}

/// How many of the latest bids a level's moves depend on; `None` if on all of them.
pub fn recall(level: Level) -> Option<usize> {
    match level {
        Level::Easy => Some(1),
        Level::Normal => Some(normal::RECALL),
        Level::Hard | Level::Adaptive => hard::RECALL,
    }
}

/// What a computer does after one line of bids, with any hand. The adaptive one knows nobody here.
pub struct Policy<'a> {
    bids: &'a [Bid],
    slider: u8,
    mind: Mind,
}

enum Mind {
    Easy,
    Normal(Box<normal::Reading>),
    Hard,
}

impl<'a> Policy<'a> {
    pub fn new(computer: Computer, bids: &'a [Bid]) -> Self {
        let mind = match computer.level {
            Level::Easy => Mind::Easy,
            Level::Normal => Mind::Normal(Box::new(normal::Reading::of(bids))),
            Level::Hard | Level::Adaptive => Mind::Hard,
        };
        // A record or a settings file may hold any number.
        Self { bids, slider: bluff_of(computer).min(100), mind }
    }

    /// The moves of the hand at `hand` in [`hands::all`], in the order of [`Move`].
    pub fn moves(&self, hand: usize) -> Mix {
        let (own, standing) = (hands::all()[hand].hand, self.bids.last().copied());
        let mix = match &self.mind {
            Mind::Easy => easy::moves(standing, own, self.slider),
            Mind::Normal(reading) => reading.moves(standing, own, self.slider),
            Mind::Hard => {
                let solved = hard::moves(self.bids, hand).map(|(chosen, chance)| (chosen, chance.into()));
                slider::bend(solved.collect(), standing, own, self.slider)
            }
        };
        tidied(mix, |chosen| chosen)
    }
}
