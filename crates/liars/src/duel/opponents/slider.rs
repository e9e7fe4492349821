//! The bluffing slider. It is a threshold: on each turn an opponent's reluctance to bluff is
//! random, and it bluffs when the slider stands above that.

use engine::dice::Hand;
use engine::player::Level;

use super::Mix;
use crate::duel::odds::chance_true;
use crate::duel::{Bid, Move};
use crate::slider::{self, Choices};

/// The solved moves, with fewer or more bluffs as the slider leaves its default.
pub(super) fn bend(solved: Mix, standing: Option<Bid>, own: Hand, slider: u8) -> Mix {
    slider::bend(solved, &Turn { standing, own }, Level::Hard, slider)
}

/// The move that most likely wins if the dice are shown now, judged on `own` alone.
pub(super) fn likeliest(moves: impl Iterator<Item = Move>, standing: Option<Bid>, own: Hand) -> Option<Move> {
    let chance = |chosen: &Move| match chosen {
        Move::Bid(bid) => chance_true(*bid, own),
        Move::Challenge => standing.map_or(0.0, |bid| 1.0 - chance_true(bid, own)),
    };
    moves.max_by(|a, b| chance(a).total_cmp(&chance(b)))
}

struct Turn {
    standing: Option<Bid>,
    own: Hand,
}

impl Choices for Turn {
    type Move = Move;

    fn is_bid(&self, chosen: Move) -> bool {
        chosen != Move::Challenge
    }

    fn is_bluff(&self, chosen: Move) -> bool {
        matches!(chosen, Move::Bid(bid) if bid.is_bluff(self.own))
    }

    fn best_honest_move(&self) -> Option<Move> {
        likeliest(Move::after(self.standing).filter(|&it| !self.is_bluff(it)), self.standing, self.own)
    }

    /// The raises of the lowest quantity that claim exactly two dice more than the player holds.
    fn mildest_bluffs(&self) -> Vec<Move> {
        let bluffs = Bid::above(self.standing).filter(|bid| bid.quantity() == self.own.count(bid.face()) + 2);
        let lowest = bluffs.clone().next().map(Bid::quantity);
        bluffs.take_while(|bid| Some(bid.quantity()) == lowest).map(Move::Bid).collect()
    }
}
