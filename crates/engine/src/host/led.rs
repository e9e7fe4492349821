//! A host that does nothing by itself, and has no thread: its owner asks for each step.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::computers::think;
use super::live_match::{Refused, lock};
use super::owner::Host;
use super::seat_view::SeatView;
use crate::game::{Game, Turn, Viewer};
use crate::random::Random;
use crate::record::Record;
use crate::replay::{self, Invalid};

impl<G: Game> Host<G> {
    /// How many steps have been played.
    pub fn at(&self) -> usize {
        lock(&self.0).at()
    }

    /// Chance, or a computer in the seat to move, which for a person is a stand-in.
    pub fn take_turn(&self, at: usize) -> Result<(), Refused> {
        let mut live = lock(&self.0);
        let seat = match live.session.turn() {
            _ if live.at() != at => return Err(Refused::Stale),
            Turn::Chance => return live.roll(),
            Turn::Seat(seat) => seat,
            Turn::Over => return Err(Refused::NotYourTurn),
        };
        let (computer, mind) = (live.own_computer(seat).unwrap_or_default(), live.mind.clone());
        let SeatView { legal, view, .. } = SeatView::of(&live.session, Viewer::Seat(seat));
        let mut random = Random::from_rng(&mut *lock(&live.chance.computer));
        let steps = mind.map(|mind| think::<G>(&mind, computer, &view, &mut random));
        live.play_for(seat, &steps.unwrap_or_default(), || legal.choose(&mut random))
    }

    /// Gives the computers their chance to move out of turn.
    pub fn hear_computers(&self) {
        lock(&self.0).hear_computers();
    }

    /// All of the record but a round whose dice are still hidden.
    pub fn public_record(&self) -> Result<Record, Invalid> {
        replay::without_secrets::<G>(lock(&self.0).session.record())
    }
}
