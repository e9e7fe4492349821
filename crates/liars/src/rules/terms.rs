//! The rules in force in one round: what counts, and which move may follow which.

use engine::dice::Face;
use serde::{Deserialize, Serialize};

use super::bid::{Bid, Move};
use super::cup::Cup;
use super::odds::Odds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ones {
    /// Wild, and a bid on them ranks with twice as many of another face.
    Halving,
    /// Wild, and ranked like any face.
    Wild,
    Plain,
}

impl Ones {
    pub const ALL: [Self; 3] = [Self::Halving, Self::Wild, Self::Plain];
}

/// What a right call of exact brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exact {
    Regain,
    OthersLose,
    Off,
}

impl Exact {
    pub const ALL: [Self; 3] = [Self::Regain, Self::OthersLose, Self::Off];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Terms {
    /// How many are in play.
    pub dice: u8,
    /// `Plain` in a palifico round.
    pub ones: Ones,
    pub palifico: bool,
    /// `Off` where it cannot be called in this round.
    pub exact: Exact,
}

/// Why a move may not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("{}", tr!("the opener must bid"))]
    NoBidYet,
    #[error("{}", trn!("only {n} die is in play", "only {n} dice are in play", *.0))]
    TooMany(u8),
    #[error("{}", tr!("nobody opens on ones"))]
    OpensOnOnes,
    #[error("{}", tr!("{0} does not beat {1}: a raise needs more dice, or as many of a higher face", .bid, .standing))]
    NotARaise { bid: Bid, standing: Bid },
    #[error("{}", tr!("a change to ones takes half the quantity, rounded up: at least {0}", .0))]
    ToOnes(u8),
    #[error("{}", tr!("a change from ones takes twice the quantity plus one: at least {0}", .0))]
    FromOnes(u8),
    #[error("{}", tr!("in a palifico round a raise is more dice of the same face"))]
    Palifico,
    #[error("{}", tr!("exact cannot be called in a palifico round"))]
    ExactInPalifico,
    #[error("{}", tr!("exact cannot be called with two players left, or when it is turned off"))]
    NoExact,
}

impl Terms {
    pub fn has_wild_ones(self) -> bool {
        self.ones != Ones::Plain
    }

    /// Whether `die` counts towards a bid on `face`.
    pub fn counts(self, die: Face, face: Face) -> bool {
        die == face || (die == Face::ONE && self.has_wild_ones())
    }

    pub fn count(self, cup: Cup, face: Face) -> u8 {
        cup.iter().filter(|&&die| self.counts(die, face)).count() as u8
    }

    /// The chance that an unseen die counts towards `face`.
    pub fn chance_of(self, face: Face) -> f64 {
        if self.has_wild_ones() && face != Face::ONE { 1.0 / 3.0 } else { 1.0 / 6.0 }
    }

    pub fn odds(self, face: Face) -> Odds {
        Odds::of_a_face(self.has_wild_ones() && face != Face::ONE)
    }

    /// The chance that `bid` is true, knowing only `own`.
    pub fn chance_true(self, bid: Bid, own: Cup) -> f64 {
        self.odds(bid.face).reach(bid.quantity, self.count(own, bid.face), self.unseen(own))
    }

    /// The chance that `chosen` is right if the cups are lifted now, knowing only `own`.
    pub fn chance_right(self, standing: Option<Bid>, chosen: Move, own: Cup) -> f64 {
        match (chosen, standing) {
            (Move::Bid(bid), _) => self.chance_true(bid, own),
            (Move::Challenge, Some(bid)) => 1.0 - self.chance_true(bid, own),
            (Move::Exact, Some(bid)) => {
                self.odds(bid.face).hit(bid.quantity, self.count(own, bid.face), self.unseen(own))
            }
            (_, None) => 0.0,
        }
    }

    /// How many dice are not in `own`.
    pub fn unseen(self, own: Cup) -> u8 {
        self.dice.saturating_sub(own.len() as u8)
    }

    /// Whether it is more likely false than true on the bidder's own dice.
    pub fn is_bluff(self, bid: Bid, bidder: Cup) -> bool {
        self.chance_true(bid, bidder) < 0.5
    }

    /// A greater rank is a higher bid.
    pub fn rank(self, bid: Bid) -> u16 {
        let (quantity, face) = (u16::from(bid.quantity), u16::from(bid.face.pips()));
        if self.ones == Ones::Halving && bid.is_on_ones() { quantity * 16 + 7 } else { quantity * 8 + face }
    }

    /// In the order of [`Self::moves`].
    pub fn place(self, chosen: Move) -> u16 {
        match chosen {
            Move::Bid(bid) => self.rank(bid),
            Move::Challenge => u16::MAX - 1,
            Move::Exact => u16::MAX,
        }
    }

    /// The lowest bid on `face` that may follow `standing`.
    pub fn lowest(self, standing: Option<Bid>, face: Face) -> Option<Bid> {
        let on_face = (1..=self.dice).map(|quantity| Bid { quantity, face });
        on_face.into_iter().find(|&bid| self.check_bid(standing, bid).is_ok())
    }

    /// Every bid that may follow `standing`, lowest first.
    pub fn raises(self, standing: Option<Bid>) -> Vec<Bid> {
        let all = (1..=self.dice).flat_map(|quantity| Face::ALL.map(|face| Bid { quantity, face }));
        let mut raises: Vec<Bid> = all.filter(|&bid| self.check_bid(standing, bid).is_ok()).collect();
        raises.sort_by_key(|&bid| self.rank(bid));
        raises
    }

    /// The raises, then the challenge, then exact.
    pub fn moves(self, standing: Option<Bid>) -> Vec<Move> {
        let calls =
            [Move::Challenge, Move::Exact].into_iter().filter(|&call| self.check(standing, call).is_ok());
        self.raises(standing).into_iter().map(Move::Bid).chain(calls).collect()
    }

    pub fn check(self, standing: Option<Bid>, chosen: Move) -> Result<(), Illegal> {
        match chosen {
            Move::Bid(bid) => self.check_bid(standing, bid),
            _ if standing.is_none() => Err(Illegal::NoBidYet),
            Move::Exact if self.palifico => Err(Illegal::ExactInPalifico),
            Move::Exact if self.exact == Exact::Off => Err(Illegal::NoExact),
            Move::Challenge | Move::Exact => Ok(()),
        }
    }

    fn check_bid(self, standing: Option<Bid>, bid: Bid) -> Result<(), Illegal> {
        let halves = self.ones == Ones::Halving;
        match standing {
            _ if bid.quantity > self.dice => Err(Illegal::TooMany(self.dice)),
            None if halves && bid.is_on_ones() => Err(Illegal::OpensOnOnes),
            None => Ok(()),
            Some(standing) if self.palifico => {
                let is_raise = bid.face == standing.face && bid.quantity > standing.quantity;
                if is_raise { Ok(()) } else { Err(Illegal::Palifico) }
            }
            Some(standing) if self.rank(bid) > self.rank(standing) => Ok(()),
            Some(standing) => Err(match (standing.is_on_ones(), bid.is_on_ones()) {
                (false, true) if halves => Illegal::ToOnes(standing.quantity.div_ceil(2)),
                (true, false) if halves => Illegal::FromOnes(standing.quantity * 2 + 1),
                _ => Illegal::NotARaise { bid, standing },
            }),
        }
    }
}
