//! Bids, their order and their notation.

use std::fmt;
use std::str::FromStr;

use engine::dice::{Face, Hand};
use serde::{Deserialize, Serialize};

use crate::bidding::words::{self, BadNotation};

/// A claim about all ten dice. A greater bid is a legal raise.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Bid(u8);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBid {
    #[error(transparent)]
    Notation(#[from] BadNotation),
    #[error("{}", tr!("there are ten dice, so the quantity is 1 to 10"))]
    Quantity,
}

impl Bid {
    pub const COUNT: usize = 60;
    pub const LOWEST: Self = Self(0);

    pub fn new(quantity: u8, face: Face) -> Option<Self> {
        (1..=10).contains(&quantity).then(|| Self((quantity - 1) * 6 + face.pips() - 1))
    }

    pub fn from_index(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    /// Its place in the order of bids, 0 to 59.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn quantity(self) -> u8 {
        self.0 / 6 + 1
    }

    pub fn face(self) -> Face {
        Face::ALL[self.index() % 6]
    }

    /// Every bid that may follow `standing`, lowest first.
    pub fn above(standing: Option<Self>) -> impl Iterator<Item = Self> + Clone {
        (standing.map_or(0, |bid| bid.0 + 1)..Self::COUNT as u8).map(Self)
    }

    /// Whether it claims at least two more than its bidder holds.
    pub fn is_bluff(self, bidder: Hand) -> bool {
        self.quantity() >= bidder.count(self.face()) + 2
    }
}

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.quantity(), self.face())
    }
}

impl fmt::Debug for Bid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Bid {
    type Err = BadBid;

    fn from_str(text: &str) -> Result<Self, BadBid> {
        let (quantity, face) = words::read(text)?;
        Self::new(quantity, face).ok_or(BadBid::Quantity)
    }
}

impl TryFrom<String> for Bid {
    type Error = BadBid;

    fn try_from(text: String) -> Result<Self, BadBid> {
        text.parse()
    }
}

impl From<Bid> for String {
    fn from(bid: Bid) -> Self {
        bid.to_string()
    }
}

/// What a player decides on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Bid(Bid),
    Challenge,
}

impl Move {
    /// Every move that may follow `standing`: the raises, lowest first, then the challenge.
    pub fn after(standing: Option<Bid>) -> impl Iterator<Item = Self> + Clone {
        Bid::above(standing).map(Self::Bid).chain(standing.map(|_| Self::Challenge))
    }
}

/// `2x4` or `challenge`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bid(bid) => bid.fmt(f),
            Self::Challenge => f.write_str("challenge"),
        }
    }
}
