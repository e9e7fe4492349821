//! A host and its connections, whatever their game, since a room can change its game between matches.

use engine::game::Viewer;
use engine::host::{Connection, Host, Refused};
use engine::seat::Seat;

use crate::message::Refusal;
use crate::sight::{Served, Sight};

pub trait AnyHost: Send + Sync {
    fn connect(&self, viewer: Viewer) -> Box<dyn AnyConnection>;
    fn stand_ins(&self) -> Vec<Seat>;
    fn end_stand_in(&self, seat: Seat);
    /// Returns whether the seat's name has changed, and which of its phones has it now.
    fn hand_over(&self, seat: Seat, substitute: Option<&str>) -> Result<(bool, u32), Refused>;
}

pub trait AnyConnection: Send {
    fn sight(&self) -> Sight;
    fn advance(&mut self) -> Option<Sight>;
    fn play(&self, at: usize, notation: &str) -> Result<(), Refusal>;
}

impl<G: Served> AnyHost for Host<G> {
    fn connect(&self, viewer: Viewer) -> Box<dyn AnyConnection> {
        Box::new(self.connect(viewer))
    }

    fn stand_ins(&self) -> Vec<Seat> {
        self.stand_ins()
    }

    fn end_stand_in(&self, seat: Seat) {
        self.stand_in(seat, None);
    }

    fn hand_over(&self, seat: Seat, substitute: Option<&str>) -> Result<(bool, u32), Refused> {
        Ok((self.hand_over(seat, substitute)?, self.phones_at(seat)))
    }
}

impl<G: Served> AnyConnection for Connection<G> {
    fn sight(&self) -> Sight {
        Sight::of(self.view(), self.seat())
    }

    fn advance(&mut self) -> Option<Sight> {
        self.advance().is_some().then(|| self.sight())
    }

    fn play(&self, at: usize, notation: &str) -> Result<(), Refusal> {
        let step =
            if notation == "resign" { self.seat().map(G::resignation) } else { G::read_move(notation) };
        self.play(at, &step.ok_or(Refusal::NoSuchMove)?).map_err(Refusal::Host)
    }
}
