//! The moves of a record that were not made by the person whom it names for their seat.

use serde::{Deserialize, Serialize};

use super::seat::Seat;
use crate::json::Mismatch;

pub const MOST_SUBSTITUTES: usize = 200;

/// Steps count from 1, and both lists are in their order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MovedBy {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stand_ins: Vec<StandIn>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub substitutes: Vec<Substitute>,
}

/// One move that a computer made for a person who was away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandIn {
    pub step: usize,
    pub seat: Seat,
}

/// Another person, who has the seat from this step on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Substitute {
    pub from: usize,
    pub seat: Seat,
    pub name: String,
}

impl MovedBy {
    pub fn is_empty(&self) -> bool {
        self.stand_ins.is_empty() && self.substitutes.is_empty()
    }

    /// The seat for which a stand-in made this step.
    pub fn stand_in_at(&self, step: usize) -> Option<Seat> {
        self.stand_ins.binary_search_by_key(&step, |it| it.step).ok().map(|index| self.stand_ins[index].seat)
    }

    pub fn substitute_at(&self, seat: Seat, step: usize) -> Option<&Substitute> {
        self.substitutes.iter().rfind(|it| it.seat == seat && it.from <= step)
    }

    /// How many moves a stand-in has made for whoever has the seat now.
    pub fn stand_in_moves(&self, seat: Seat) -> usize {
        let since = self.substitute_at(seat, usize::MAX).map_or(0, |it| it.from);
        self.stand_ins.iter().filter(|it| it.seat == seat && it.step >= since).count()
    }

    pub fn continues(&self, earlier: &Self) -> bool {
        self.stand_ins.starts_with(&earlier.stand_ins) && self.substitutes.starts_with(&earlier.substitutes)
    }

    /// As it stood after so many steps.
    pub fn up_to(mut self, steps: usize) -> Self {
        self.stand_ins.retain(|it| it.step <= steps);
        self.substitutes.retain(|it| it.from <= steps + 1);
        self
    }

    /// From a file, which may have it in any order.
    pub(super) fn checked(mut self, people: &[Seat]) -> Result<Self, Mismatch> {
        let seats = self.stand_ins.iter().map(|it| it.seat).chain(self.substitutes.iter().map(|it| it.seat));
        if let Some(seat) = { seats }.find(|seat| !people.contains(seat)) {
            return Err(Mismatch::new(tr!("seat {0} is not a person's", seat.index())));
        } else if self.substitutes.len() > MOST_SUBSTITUTES {
            return Err(Mismatch::new(too_many_substitutes()));
        }
        self.stand_ins.sort_by_key(|it| it.step);
        self.stand_ins.dedup_by_key(|it| it.step);
        self.substitutes.sort_by_key(|it| it.from);
        Ok(self)
    }
}

pub(super) fn too_many_substitutes() -> String {
    tr!("a match can have {0} substitutes at most", MOST_SUBSTITUTES)
}
