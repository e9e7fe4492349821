//! A duel's bids and rounds in the terms that every game of Liar's Dice shares.

use engine::dice::Hand;

use super::{Bid, Move, Round};
use crate::bidding::{self, Call, Ending, Exact, Ones, Options, Showdown, Terms};

pub const OPTIONS: Options = Options { dice: 5, ones: Ones::Plain, palifico: false, exact: Exact::Off };
pub const TERMS: Terms = Terms { dice: 10, ones: Ones::Plain, palifico: false, exact: Exact::Off };

impl From<Bid> for bidding::Bid {
    fn from(bid: Bid) -> Self {
        Self { quantity: bid.quantity(), face: bid.face() }
    }
}

impl From<Move> for bidding::Move {
    fn from(chosen: Move) -> Self {
        match chosen {
            Move::Bid(bid) => Self::Bid(bid.into()),
            Move::Challenge => Self::Challenge,
        }
    }
}

impl Move {
    /// `None` for a move that a duel does not have.
    pub fn from_common(chosen: bidding::Move) -> Option<Self> {
        match chosen {
            bidding::Move::Bid(bid) => Bid::new(bid.quantity, bid.face).map(Self::Bid),
            bidding::Move::Challenge => Some(Self::Challenge),
            bidding::Move::Exact => None,
        }
    }
}

impl From<&Round> for bidding::Round {
    fn from(round: &Round) -> Self {
        let showdown = round.outcome.map(|outcome| Showdown {
            call: Call::Challenge,
            caller: outcome.bidder.other().into(),
            bid: outcome.bid.into(),
            bidder: outcome.bidder.into(),
            count: outcome.count,
        });
        Self {
            opener: round.opener.into(),
            options: OPTIONS,
            terms: TERMS,
            dice: [Hand::SIZE as u8; 2].into_iter().collect(),
            hands: round.hands.0.iter().map(|hand| hand.map(|hand| hand.0.into_iter().collect())).collect(),
            bids: round.bids.iter().map(|&bid| bid.into()).collect(),
            ending: showdown.map(Ending::Showdown),
        }
    }
}
