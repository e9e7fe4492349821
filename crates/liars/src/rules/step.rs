//! The steps of a record.

use engine::seat::Seat;
use serde::{Deserialize, Serialize};

use super::bid::{Bid, Move};
use super::cup::Cup;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", from = "StepAsRead")]
pub enum Step {
    Roll(Vec<Cup>),
    Bid(Bid),
    Challenge,
    Exact,
    /// Out of turn.
    #[serde(rename = "exact")]
    ExactBy(Seat),
    Resign(Seat),
}

/// Both calls of exact have one name.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum StepAsRead {
    Roll(Vec<Cup>),
    Bid(Bid),
    Challenge,
    Exact(Option<Seat>),
    Resign(Seat),
}

impl From<StepAsRead> for Step {
    fn from(step: StepAsRead) -> Self {
        match step {
            StepAsRead::Roll(hands) => Self::Roll(hands),
            StepAsRead::Bid(bid) => Self::Bid(bid),
            StepAsRead::Challenge => Self::Challenge,
            StepAsRead::Exact(seat) => seat.map_or(Self::Exact, Self::ExactBy),
            StepAsRead::Resign(seat) => Self::Resign(seat),
        }
    }
}

impl From<Move> for Step {
    fn from(chosen: Move) -> Self {
        match chosen {
            Move::Bid(bid) => Self::Bid(bid),
            Move::Challenge => Self::Challenge,
            Move::Exact => Self::Exact,
        }
    }
}

impl Step {
    /// Neither a roll nor a resignation is one.
    pub fn as_move(&self) -> Option<Move> {
        match *self {
            Self::Bid(bid) => Some(Move::Bid(bid)),
            Self::Challenge => Some(Move::Challenge),
            Self::Exact | Self::ExactBy(_) => Some(Move::Exact),
            Self::Roll(_) | Self::Resign(_) => None,
        }
    }
}
