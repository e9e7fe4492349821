//! Moves out of turn. People get their chance before any computer moves.

use std::time::Duration;

use rand::SeedableRng;

use super::live_match::{LiveMatch, Pace, lock};
use crate::game::{Game, Turn, Viewer};
use crate::random::Random;
use crate::seat::Seat;

/// What people get where no owner sets the pace.
const GRACE: Duration = Duration::from_secs(2);

impl<G: Game> LiveMatch<G> {
    /// How long the computers wait before they may move out of turn: `None` until the owner is ready.
    pub fn grace(&self) -> Option<Duration> {
        let is_present =
            |seat: Seat| self.own_computer(seat).is_none() && self.stand_ins[seat.index()].is_none();
        match self.pace {
            Pace::AtOnce if self.seats().any(|seat| is_present(seat) && self.may_cut_in(seat)) => Some(GRACE),
            Pace::WhenReady if self.ready_at != Some(self.at()) && self.has_person_in() => None,
            _ => Some(Duration::ZERO),
        }
    }

    /// Whether somebody may move out of turn, and the computers have not yet had their chance.
    pub fn is_open_to_all(&self) -> bool {
        self.mind.is_some()
            && self.heard_at != Some(self.at())
            && self.seats().any(|seat| self.may_cut_in(seat))
    }

    /// They are asked in the order of play. If a move cannot be saved, the keeper knows why.
    pub fn hear_computers(&mut self) {
        let Turn::Seat(mover) = self.session.turn() else { return };
        self.heard_at = Some(self.at());
        let mut seats: Vec<Seat> = self.seats().collect();
        seats.rotate_left(mover.index());
        let mut random = Random::from_rng(&mut *lock(&self.chance.computer));
        let step = seats.into_iter().find_map(|seat| {
            let (computer, step) = (self.own_computer(seat)?, self.session.game().move_out_of_turn(seat)?);
            G::cuts_in(computer, seat, &self.session.view(Viewer::Seat(seat)), &mut random).then_some(step)
        });
        if let Some(step) = step {
            let _ = self.play(&step, None);
        }
    }

    fn may_cut_in(&self, seat: Seat) -> bool {
        self.session.game().move_out_of_turn(seat).is_some()
    }

    fn has_person_in(&self) -> bool {
        let ranks = self.session.game().standing().ranks;
        self.people().into_iter().any(|seat| ranks[seat].is_none())
    }
}
