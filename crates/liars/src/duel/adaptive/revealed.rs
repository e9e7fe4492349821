//! The decisions that a challenge has laid open. Nothing else is learned from.

use engine::dice::Hand;
use engine::pair::Side;

use crate::duel::{Bid, Move, Round, hands, hard};
use crate::mix::Mix;

#[derive(Clone, Copy)]
pub struct Revealed<'a> {
    /// Those before the move.
    pub bids: &'a [Bid],
    pub hand: Hand,
    pub made: Move,
}

impl<'a> Revealed<'a> {
    /// Empty for a round without a challenge, even in a view that holds its dice.
    pub fn all(round: &'a Round, seat: Side) -> impl Iterator<Item = Self> {
        let hand = round.outcome.and(round.hands[seat]);
        (0..=round.bids.len()).filter(move |&index| round.mover(index) == seat).filter_map(move |index| {
            let made = round.bids.get(index).map_or(Move::Challenge, |&bid| Move::Bid(bid));
            Some(Self { bids: &round.bids[..index], hand: hand?, made })
        })
    }

    pub fn standing(self) -> Option<Bid> {
        self.bids.last().copied()
    }

    pub fn bid(self) -> Option<Bid> {
        if let Move::Bid(bid) = self.made { Some(bid) } else { None }
    }

    /// Each move that sound play might have made instead, with its chance.
    pub fn sound_alternatives(self) -> impl Iterator<Item = (Self, f64)> {
        sound_moves(self.bids, self.hand)
            .into_iter()
            .map(move |(made, chance)| (Self { made, ..self }, chance))
    }
}

pub fn sound_moves(bids: &[Bid], hand: Hand) -> Mix<Move> {
    hard::moves(bids, hands::index_of(hand)).map(|(chosen, chance)| (chosen, chance.into())).collect()
}

pub fn chance_of(chosen: Move, mix: &[(Move, f64)]) -> f64 {
    mix.iter().filter(|(other, _)| *other == chosen).map(|(_, chance)| chance).sum()
}
