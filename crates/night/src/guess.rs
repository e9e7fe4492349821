//! The side contest: is the standing bid true? A guess pays by its odds, so a safe one gains nothing.

use liars::rules::{Bid, Round};
use serde::{Deserialize, Serialize};

const MOST_POINTS: f64 = 5.0;
/// A guess may cross one newer bid on its way.
const OPEN_BIDS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    pub bid: Bid,
    pub is_true: bool,
}

/// What each answer would win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub bid: Bid,
    pub if_true: u32,
    pub if_false: u32,
}

impl Offer {
    /// On the standing bid of a round in play.
    pub fn of(round: &Round) -> Option<Self> {
        let index = round.bids.len().checked_sub(1).filter(|_| round.ending.is_none())?;
        Some(Self::on(round, index))
    }

    fn on(round: &Round, index: usize) -> Self {
        let bid = round.bids[index];
        let chance = round.terms_after(index + 1).odds(bid.face, 0).reach(bid.quantity, 0);
        let points = |chance: f64| (1.0 / chance).round().clamp(1.0, MOST_POINTS) as u32;
        Self { bid, if_true: points(chance), if_false: points((1.0 - chance).max(0.0)) }
    }
}

impl Guess {
    pub fn is_open_in(self, round: &Round) -> bool {
        round.ending.is_none() && round.bids.iter().rev().take(OPEN_BIDS).any(|&bid| bid == self.bid)
    }

    /// What it has won, once the cups are lifted.
    pub fn points(self, round: &Round) -> Option<u32> {
        let index = round.bids.iter().position(|&bid| bid == self.bid)?;
        let (offer, holds) = (Offer::on(round, index), round.count_for(index)? >= self.bid.quantity);
        Some(match (self.is_true, holds) {
            (true, true) => offer.if_true,
            (false, false) => offer.if_false,
            _ => 0,
        })
    }
}
