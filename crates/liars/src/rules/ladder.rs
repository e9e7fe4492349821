//! Which move may follow which.

use engine::dice::Face;

use super::bid::{Bid, Move};
use super::options::{Exact, Ones};
use super::terms::Terms;

/// Why a move may not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("{}", tr!("the opener must bid"))]
    NoBidYet,
    #[error("{}", trn!("only {n} die is in play", "only {n} dice are in play", *.0))]
    TooMany(u8),
    #[error("{}", tr!("the cups in play can count {0} at most", .0))]
    PastEveryHand(u8),
    #[error("{}", tr!("nobody opens on ones"))]
    OpensOnOnes,
    #[error("{}", tr!("an opening has at least as many dice as players are in: {0}", .0))]
    BelowHeads(u8),
    #[error("{}", tr!("ones are jokers, and cannot be bid"))]
    Joker,
    #[error("{}", tr!("{0} does not beat {1}: a raise needs more dice, or as many of a higher face", .bid, .standing))]
    NotARaise { bid: Bid, standing: Bid },
    #[error("{}", tr!("a change to ones takes half the quantity, rounded up: at least {0}", .0))]
    ToOnes(u8),
    #[error("{}", tr!("a change from ones takes twice the quantity plus one: at least {0}", .0))]
    FromOnes(u8),
    #[error("{}", tr!("a change to ones takes more than half the quantity: at least {0}", .0))]
    ToStars(u8),
    #[error("{}", tr!("a change from ones takes twice the quantity: at least {0}", .0))]
    FromStars(u8),
    #[error("{}", tr!("ones rank above the sixes, so a raise takes more dice: at least {0}", .0))]
    FromHighOnes(u8),
    #[error("{}", tr!("in a palifico round a raise is more dice of the same face"))]
    Palifico,
    #[error("{}", tr!("exact cannot be called in a palifico round"))]
    ExactInPalifico,
    #[error("{}", tr!("exact cannot be called with two players left, or when it is turned off"))]
    NoExact,
    #[error("{}", tr!("exact cannot be called where dice are shed"))]
    ExactInShed,
    #[error("{}", tr!("under these rules only the player to move may call exact"))]
    OutOfTurn,
    #[error("{}", tr!("nobody calls exact on their own bid"))]
    OwnBid,
}

impl Terms {
    /// A greater rank is a higher bid.
    pub fn rank(self, bid: Bid) -> u16 {
        let quantity = u16::from(bid.quantity);
        let above_sixes = |quantity| quantity * 8 + 7;
        match (self.ones, bid.is_on_ones()) {
            (Ones::Halving, true) => above_sixes(2 * quantity),
            (Ones::Stars, true) => above_sixes((2 * quantity).saturating_sub(1)),
            (Ones::UntilBid, true) => above_sixes(quantity),
            _ => quantity * 8 + u16::from(bid.face.pips()),
        }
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
        let quantity = standing.map_or(self.least_opening, |standing| self.quantity_above(standing, face));
        Some(Bid { quantity, face }).filter(|&bid| self.check(standing, Move::Bid(bid)).is_ok())
    }

    /// The least quantity of `face` that ranks above `bid`, whether or not it may be bid.
    pub fn quantity_above(self, bid: Bid, face: Face) -> u8 {
        let [first, second] = [1, 2].map(|quantity| self.rank(Bid { quantity, face }));
        self.rank(bid).checked_sub(first).map_or(1, |above| 2 + (above / (second - first)) as u8)
    }

    /// Whether `bid` has more dice than its face needs to beat `standing`.
    pub fn is_jump(self, standing: Bid, bid: Bid) -> bool {
        self.lowest(Some(standing), bid.face).is_some_and(|lowest| bid.quantity > lowest.quantity)
    }

    /// Every bid that may follow `standing`, lowest first.
    pub fn raises(self, standing: Option<Bid>) -> Vec<Bid> {
        let all = (1..=self.most()).flat_map(|quantity| Face::ALL.map(|face| Bid { quantity, face }));
        let mut raises: Vec<Bid> = all.filter(|&bid| self.check_rung(standing, bid).is_ok()).collect();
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
            Move::Bid(bid) if bid.quantity <= self.most() => self.check_rung(standing, bid),
            Move::Bid(_) if self.most() == self.dice => Err(Illegal::TooMany(self.dice)),
            Move::Bid(_) => Err(Illegal::PastEveryHand(self.most())),
            _ if standing.is_none() => Err(Illegal::NoBidYet),
            Move::Exact if self.palifico => Err(Illegal::ExactInPalifico),
            Move::Exact if self.exact == Exact::Off => Err(Illegal::NoExact),
            Move::Challenge | Move::Exact => Ok(()),
        }
    }

    fn check_rung(self, standing: Option<Bid>, bid: Bid) -> Result<(), Illegal> {
        match standing {
            _ if self.ones == Ones::Joker && bid.is_on_ones() => Err(Illegal::Joker),
            None if self.ones == Ones::Halving && bid.is_on_ones() => Err(Illegal::OpensOnOnes),
            None if bid.quantity < self.least_opening => Err(Illegal::BelowHeads(self.least_opening)),
            None => Ok(()),
            Some(standing) if self.palifico => {
                let is_raise = bid.face == standing.face && bid.quantity > standing.quantity;
                if is_raise { Ok(()) } else { Err(Illegal::Palifico) }
            }
            Some(standing) if self.rank(bid) > self.rank(standing) => Ok(()),
            Some(standing) => Err(match (self.ones, standing.is_on_ones(), bid.is_on_ones()) {
                (Ones::Halving, false, true) => Illegal::ToOnes(standing.quantity.div_ceil(2)),
                (Ones::Halving, true, false) => Illegal::FromOnes(standing.quantity * 2 + 1),
                (Ones::Stars, false, true) => Illegal::ToStars(standing.quantity / 2 + 1),
                (Ones::Stars, true, false) => Illegal::FromStars(standing.quantity * 2),
                (Ones::UntilBid, true, false) => Illegal::FromHighOnes(standing.quantity + 1),
                _ => Illegal::NotARaise { bid, standing },
            }),
        }
    }
}
