//! Who sits round the table. A *place* counts from whoever decides, who is 0.

use engine::player::Computer;
use engine::seat::Seat;

use crate::rules::{Position, Terms, round_the_table};

pub struct Lineup<'a> {
    pub position: &'a Position,
    pub terms: Terms,
    /// Those who are still in, by place.
    pub seats: Vec<Seat>,
    /// In every other seat. `None` for people.
    pub against: Option<Computer>,
}

impl<'a> Lineup<'a> {
    /// `position` has the hand of `seat`, who may be out of turn.
    pub fn new(position: &'a Position, seat: Seat, against: Option<Computer>) -> Self {
        let seats = round_the_table(&position.dice, seat).take(position.still_in()).collect();
        Self { position, terms: position.terms(), seats, against }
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

    /// The numbers of the bids that `place` has made, the latest first.
    pub fn bids_of(&self, place: usize) -> impl Iterator<Item = usize> {
        (0..self.position.bids.len()).rev().filter(move |&index| self.place_after(index) == place)
    }

    /// Roughly how long a computer's move takes after so many bids. Work is counted and not timed, so that
    /// the figures are the same on every machine.
    pub fn effort(&self, bids: usize) -> usize {
        2 + 2 * self.seats.len() + bids.min(12)
    }
}
