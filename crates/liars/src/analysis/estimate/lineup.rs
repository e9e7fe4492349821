//! Who sits round the table, and how each is taken to play. A *place* counts from whoever decides, who is 0.

use engine::player::Computer;
use engine::seat::Seat;

use crate::players::{Moves, Opponent, SOUND};
use crate::rules::{Bid, Cup, Position, Terms, round_the_table};

pub struct Lineup<'a> {
    pub position: &'a Position,
    pub terms: Terms,
    /// Those who are still in, by place.
    pub seats: Vec<Seat>,
    /// By place. `None` for a person, and for the mover: both are taken to play soundly.
    pub computers: Vec<Option<Computer>>,
}

impl<'a> Lineup<'a> {
    pub fn new(position: &'a Position, opponents: &[Option<Computer>]) -> Self {
        Self::for_seat(position, position.to_move(), opponents)
    }

    /// `position` has the hand of `mover`, who may be out of turn.
    pub fn for_seat(position: &'a Position, mover: Seat, opponents: &[Option<Computer>]) -> Self {
        let seats: Vec<Seat> = round_the_table(&position.dice, mover).take(position.still_in()).collect();
        let computer =
            |&seat: &Seat| opponents.get(seat.index()).copied().flatten().filter(|_| seat != mover);
        Self { position, terms: position.terms(), computers: seats.iter().map(computer).collect(), seats }
    }

    /// As they stood after so many bids of the round.
    pub fn terms_after(&self, bids: usize) -> Terms {
        let Position { rules, dice, palifico, .. } = self.position;
        rules.terms(dice, *palifico).after(&self.position.bids[..bids])
    }

    pub fn dice(&self, place: usize) -> u8 {
        self.position.dice[self.seats[place]]
    }

    /// Whose turn it is after so many bids of the round.
    pub fn place_after(&self, bids: usize) -> usize {
        let opener = self.seats.iter().position(|&seat| seat == self.position.opener);
        (opener.unwrap_or(0) + bids) % self.seats.len()
    }

    /// Roughly how long [`Self::moves`] takes after so many bids. Work is counted and not timed, so that
    /// the figures are the same on every machine.
    pub fn effort(&self, bids: usize) -> usize {
        2 + 2 * self.seats.len() + bids.min(12)
    }

    /// What the player whose turn it is after `bids` does with `hand`.
    pub fn moves(&self, bids: &[Bid], hand: Cup) -> Moves {
        self.computers[self.place_after(bids.len())].unwrap_or(SOUND).moves(&self.position.with(hand, bids))
    }
}
