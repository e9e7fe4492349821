//! To call exact out of turn, or to wait.

use engine::player::Computer;

use super::counts::Counts;
use super::estimate::{self, Lineup, Playouts, Ranges};
use super::rated::{DOUBT, settled};
use super::turn::{Query, by_face};
use crate::players::{SOUND, cuts_in};
use crate::rules::{Bystander, Call, Move};

/// As a [`super::Rated`] move has them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub chance: f64,
    pub sound: f64,
    pub worth: f64,
    pub error: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OutOfTurn {
    pub bystander: Bystander,
    pub exact: Choice,
    pub wait: Choice,
    /// `None` for people.
    pub against: Option<Computer>,
    pub is_a_guess: bool,
    /// By face, what all the others hold.
    pub theirs: [Counts; 6],
}

impl OutOfTurn {
    /// `bystander` is one that can arise.
    pub fn new(
        bystander @ Bystander { seat, position }: &Bystander,
        Query { against, seed, .. }: Query,
    ) -> Self {
        let bid = position.standing_bid().expect("exact is called on a bid");
        let lineup = Lineup::new(position, *seat, against);
        let ranges = Ranges::of(&lineup);
        let is_a_guess = ranges.is_a_guess;
        let (theirs, sound) = (by_face(position, &ranges.by_place[1..]), cuts_in(SOUND, bystander));
        let unsure = |chance: f64| chance.clamp(DOUBT, 1.0 - DOUBT);
        let read = theirs[bid.face.index()].hit(bid, position.held(bid.face));
        let right = settled(position, Move::Exact).unwrap_or(unsure(read));
        let playouts = Playouts::new(&lineup, &ranges, seed);
        let prize = 1.0 - playouts.endings.at(0, Call::Exact, bid, bid.quantity).cost;
        let [kept, error] = estimate::of_waiting(bid, playouts);
        Self {
            bystander: bystander.clone(),
            exact: Choice { chance: right, sound, worth: right * prize, error: 0.0 },
            wait: Choice { chance: unsure(kept), sound: 1.0 - sound, worth: kept, error },
            against,
            is_a_guess,
            theirs,
        }
    }

    /// Whether exact is the better by more than the estimate's error.
    pub fn should_call(&self) -> bool {
        self.exact.worth > self.wait.worth + self.wait.error
    }
}
