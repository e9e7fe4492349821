//! To call exact out of turn, or to wait.

use engine::player::Computer;

use super::counts::Counts;
use super::estimate::{self, Lineup, Playouts, Ranges};
use super::turn::{DOUBT, by_face, prize_of_exact, settled};
use crate::players::{SOUND, cuts_in};
use crate::rules::{Bystander, Move};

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
    /// The others who are still in. `None` for one who is taken to play soundly.
    pub opponents: Vec<Option<Computer>>,
    pub is_a_guess: bool,
    /// By face, what all the others hold.
    pub theirs: [Counts; 6],
}

impl OutOfTurn {
    /// Against `computers`, which go by seat. `bystander` is one that can arise.
    pub fn new(bystander @ Bystander { seat, position }: &Bystander, computers: &[Option<Computer>]) -> Self {
        let bid = position.standing_bid().expect("exact is called on a bid");
        let lineup = Lineup::for_seat(position, *seat, computers);
        let Ranges { by_place, is_a_guess } = Ranges::of(&lineup);
        let (theirs, sound) = (by_face(position, &by_place[1..]), cuts_in(SOUND, bystander));
        let unsure = |chance: f64| chance.clamp(DOUBT, 1.0 - DOUBT);
        let read = theirs[bid.face.index()].hit(bid, position.held(bid.face));
        let right = settled(position, Move::Exact).unwrap_or(unsure(read));
        let [kept, error] = estimate::of_waiting(bid, Playouts::new(&lineup, &by_place));
        Self {
            bystander: bystander.clone(),
            exact: Choice {
                chance: right,
                sound,
                worth: right * prize_of_exact(position, *seat),
                error: 0.0,
            },
            wait: Choice { chance: unsure(kept), sound: 1.0 - sound, worth: kept, error },
            opponents: lineup.computers[1..].to_vec(),
            is_a_guess,
            theirs,
        }
    }

    /// Whether exact is the better by more than the estimate's error.
    pub fn should_call(&self) -> bool {
        self.exact.worth > self.wait.worth + self.wait.error
    }
}
