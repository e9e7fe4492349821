//! Who sits round the table, and how each is taken to play. A *place* counts from the mover, who is 0.

use engine::player::{Computer, Level};
use engine::seat::Seat;

use crate::bidding::round_the_table;
use crate::dudo::{Bid, Cup, Move, Position, Terms, opponents};
use crate::mix::Mix;

/// The model of a person, and of the mover's own later turns.
pub const SOUND: Computer = Computer { level: Level::Hard, bluff: None };

pub struct Table<'a> {
    pub position: &'a Position,
    pub terms: Terms,
    /// Those who are still in, by place.
    pub seats: Vec<Seat>,
    /// By place. `None` for a person, and for the mover.
    pub computers: Vec<Option<Computer>>,
}

impl<'a> Table<'a> {
    pub fn new(position: &'a Position, opponents: &[Option<Computer>]) -> Self {
        let (mover, still_in) = (position.to_move(), position.dice.iter().filter(|&&dice| dice > 0).count());
        let seats: Vec<Seat> = round_the_table(&position.dice, mover).take(still_in).collect();
        let computer =
            |&seat: &Seat| opponents.get(seat.index()).copied().flatten().filter(|_| seat != mover);
        Self { position, terms: position.terms(), computers: seats.iter().map(computer).collect(), seats }
    }

    pub fn dice(&self, place: usize) -> u8 {
        self.position.dice[self.seats[place]]
    }

    /// Whose turn it is after so many bids of the round.
    pub fn place_after(&self, bids: usize) -> usize {
        let players = self.seats.len();
        (bids + players - self.position.bids.len() % players) % players
    }

    /// Roughly how long [`Self::moves`] takes after so many bids. Work is counted and not timed, so that
    /// the figures are the same on every machine.
    pub fn effort(&self, bids: usize) -> usize {
        2 + 2 * self.seats.len() + bids.min(12)
    }

    /// What the player whose turn it is after `bids` does with `hand`.
    pub fn moves(&self, bids: &[Bid], hand: Cup) -> Mix<Move> {
        let Position { options, ref dice, opener, palifico, .. } = *self.position;
        let turn = Position { options, dice: dice.clone(), opener, palifico, hand, bids: bids.to_vec() };
        opponents::moves(self.computers[self.place_after(bids.len())].unwrap_or(SOUND), &turn)
    }
}

pub fn share_of(mix: &[(Move, f64)], chosen: Move) -> f64 {
    mix.iter().find(|choice| choice.0 == chosen).map_or(0.0, |choice| choice.1)
}
