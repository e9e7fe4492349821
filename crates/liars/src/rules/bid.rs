//! Bids and moves, and their notation. Their order depends on the round's [`super::Terms`].

use std::fmt;
use std::str::FromStr;

use engine::dice::Face;
use engine::seat::Seat;
use serde::{Deserialize, Serialize};

use super::cup::Cup;
use super::words;

/// A claim about all the dice in play.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Bid {
    pub quantity: u8,
    pub face: Face,
}

impl Bid {
    /// A leopard at every seat.
    pub const MOST: u8 = Seat::ALL.len() as u8 * Cup::HIGHEST_COUNT;

    pub fn is_on_ones(self) -> bool {
        self.face == Face::ONE
    }

    pub fn in_words(self) -> String {
        words::dice_in_words(self.quantity, self.face)
    }
}

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.quantity, self.face)
    }
}

impl fmt::Debug for Bid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Bid {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match words::read(text).map_err(|fault| fault.to_string())? {
            (quantity @ 1..=Self::MOST, face) => Ok(Self { quantity, face }),
            _ => Err(tr!("the quantity is from 1 to the number of dice in play")),
        }
    }
}

impl TryFrom<String> for Bid {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Bid> for String {
    fn from(bid: Bid) -> Self {
        bid.to_string()
    }
}

/// What a player decides on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Bid(Bid),
    Challenge,
    Exact,
}

impl Move {
    pub fn bid(self) -> Option<Bid> {
        if let Self::Bid(bid) = self { Some(bid) } else { None }
    }

    /// A noun phrase: "three 4s" or "a challenge".
    pub fn in_words(self) -> String {
        match self {
            Self::Bid(bid) => bid.in_words(),
            Self::Challenge => tr!("a challenge"),
            Self::Exact => tr!("a call of exact"),
        }
    }
}

/// `2x4`, `challenge` or `exact`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bid(bid) => bid.fmt(f),
            Self::Challenge => f.write_str("challenge"),
            Self::Exact => f.write_str("exact"),
        }
    }
}

impl FromStr for Move {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text {
            "challenge" => Ok(Self::Challenge),
            "exact" => Ok(Self::Exact),
            bid => bid.parse().map(Self::Bid),
        }
    }
}
