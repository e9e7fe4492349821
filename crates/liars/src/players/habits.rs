//! How each character bends the moves of their level. `counters` punishes each habit.

use engine::dice::Face;
use engine::player::Character;

use super::opponent::Moves;
use super::situation::Situation;
use super::slider::bend;
use crate::mix::{normalised, scaled, swapped};
use crate::rules::{Bid, Move};

/// How much more a bid weighs with Corvin or Sable if they like it. Hard keeps only moves of nearly equal worth.
const LIKING: f64 = 12.0;

/// Whether `bid`, made after `before`, is of the kind that makes the character doubt.
pub fn provokes(character: Character, before: Bid, bid: Bid) -> bool {
    match character {
        Character::Tilly => bid.quantity > before.quantity,
        Character::Greta => bid.face != before.face,
        _ => false,
    }
}

/// Besides the hand, a habit looks only at the standing bid, and at whether that one [`provokes`].
pub fn moves(character: Character, mut usual: Moves, situation: &Situation) -> Moves {
    usual.retain(|&(_, chance)| chance > 0.0);
    let turn = Turn { situation, character };
    let bent = match (character, situation.standing) {
        (Character::Pip, _) => turn.pip(usual),
        (Character::Juniper, Some(_)) => turn.juniper(usual),
        (Character::Barnaby, Some(standing)) => turn.barnaby(usual, standing),
        (Character::Tilly, Some(standing)) => turn.tilly(usual, standing),
        (Character::Marlow, Some(standing)) => for_bids(usual, 0.9, situation.raises(standing.face).next()),
        (Character::Odile, _) => turn.odile(usual),
        (Character::Rufus, None) => turn.rufus(usual),
        (Character::Greta, _) => turn.greta(usual),
        (Character::Corvin, Some(standing)) => liking(usual, |bid| situation.terms.is_jump(standing, bid)),
        (Character::Sable, Some(standing)) => liking(usual, |bid| bid.face != standing.face),
        _ => usual,
    };
    bent.into_iter().filter(|&(_, chance)| chance > 0.0).collect()
}

struct Turn<'a> {
    situation: &'a Situation<'a>,
    character: Character,
}

impl Turn<'_> {
    /// He bids what he expects of his best face, and would sooner go past that than call.
    fn pip(&self, usual: Moves) -> Moves {
        let tell = self.best_raise().map(|lowest| Bid {
            quantity: lowest.quantity.max(self.situation.expected(lowest.face).round() as u8),
            ..lowest
        });
        for_calls(for_bids(usual, 1.0, tell), 0.6, tell.filter(|&bid| self.situation.chance_true(bid) > 0.15))
    }

    /// She jumps with a bluff on her weakest face, if the table could believe it, and never honestly.
    fn juniper(&self, usual: Moves) -> Moves {
        let situation = self.situation;
        let modest = swapped(usual, 1.0, |chosen| {
            let honest = chosen.bid().filter(|_| !situation.is_bluff(chosen))?;
            situation.possible_raises(honest.face).next().map(Move::Bid)
        });
        let jumps =
            self.weakest_raise().into_iter().flat_map(|bid| situation.possible_raises(bid.face).skip(1));
        let mut bluffs = jumps.filter(|&bid| situation.is_bluff(Move::Bid(bid)));
        for_bids(modest, 0.8, bluffs.next().filter(|&bid| self.chance_blind(bid) >= 0.2))
    }

    /// He goes a whole die higher on his best face, unless the bid is all but impossible.
    fn barnaby(&self, usual: Moves, standing: Bid) -> Moves {
        let Situation { terms, .. } = self.situation;
        let least = terms.rank(Bid { quantity: standing.quantity + 1, ..standing });
        let mut raises =
            self.best_raise().into_iter().flat_map(|bid| self.situation.possible_raises(bid.face));
        let raise = raises.find(|&bid| terms.rank(bid) >= least).filter(|_| self.chance_standing() > 0.01);
        for_calls(for_bids(usual, 0.3, raise), 0.95, raise)
    }

    /// She doubts a higher quantity unless it is likely, and adds one to a bid that keeps the quantity.
    fn tilly(&self, usual: Moves, standing: Bid) -> Moves {
        let one_more = self.situation.possible_raises(standing.face).next().map(Move::Bid);
        match self.is_provoked() {
            Some(false) if self.chance_standing() > 0.05 => swapped(usual, 0.9, |_| one_more),
            Some(true) => self.doubting(usual, 0.9, 0.6),
            _ => usual,
        }
    }

    /// She names her best face where that is honest, and never bluffs.
    fn odile(&self, usual: Moves) -> Moves {
        let honest = self.best_raise().filter(|&bid| !self.situation.is_bluff(Move::Bid(bid)));
        bend(for_bids(usual, 1.0, honest), self.situation, self.character.level(), 0)
    }

    /// He opens on his weakest face, a little above the average.
    fn rufus(&self, usual: Moves) -> Moves {
        let opening = self.weakest_raise().map(|lowest| {
            let showy =
                self.situation.possible_raises(lowest.face).filter(|&bid| self.chance_blind(bid) >= 0.4);
            showy.last().unwrap_or(lowest)
        });
        for_bids(usual, 1.0, opening)
    }

    /// She goes back to her best face, doubts a change of face, and raises a bid that keeps it.
    fn greta(&self, usual: Moves) -> Moves {
        let stubborn = for_bids(usual, 0.4, self.best_raise());
        match self.is_provoked() {
            Some(true) => self.doubting(stubborn, 0.8, 0.5),
            Some(false) if self.chance_standing() > 0.1 => {
                for_calls(stubborn, 0.9, self.situation.likeliest(self.situation.lowest_raises()))
            }
            _ => stubborn,
        }
    }

    /// `None` before the second bid.
    fn is_provoked(&self) -> Option<bool> {
        self.situation.position.bids.last_chunk().map(|&[before, bid]| provokes(self.character, before, bid))
    }

    /// Challenges `share` of the time, if the bid is less likely than `limit`.
    fn doubting(&self, usual: Moves, share: f64, limit: f64) -> Moves {
        swapped(usual, share, |_| (self.chance_standing() < limit).then_some(Move::Challenge))
    }

    fn chance_standing(&self) -> f64 {
        self.situation.standing.map_or(1.0, |bid| self.situation.chance_true(bid))
    }

    /// With no die known.
    fn chance_blind(&self, bid: Bid) -> f64 {
        self.situation.terms.odds(bid.face, 0).reach(bid.quantity, 0)
    }

    /// The lowest on the face that they hold most of.
    fn best_raise(&self) -> Option<Bid> {
        self.situation.lowest_raises().max_by_key(|bid| self.situation.held(bid.face))
    }

    /// The lowest on the face that they hold least of. Wild ones would always be that.
    fn weakest_raise(&self) -> Option<Bid> {
        let is_wild = |face| face == Face::ONE && self.situation.terms.has_wild_ones();
        let tame = self.situation.lowest_raises().filter(|bid| !is_wild(bid.face));
        tame.min_by_key(|bid| self.situation.held(bid.face))
    }
}

/// Makes `bid` in place of `share` of the bids.
pub(super) fn for_bids(usual: Moves, share: f64, bid: Option<Bid>) -> Moves {
    swapped(usual, share, |chosen| chosen.bid().and(bid).map(Move::Bid))
}

/// Makes `bid` in place of `share` of the calls.
pub(super) fn for_calls(usual: Moves, share: f64, bid: Option<Bid>) -> Moves {
    swapped(usual, share, |chosen| bid.filter(|_| chosen.bid().is_none()).map(Move::Bid))
}

/// The calls keep their chances.
fn liking(usual: Moves, is_liked: impl Fn(Bid) -> bool) -> Moves {
    let (mut bids, calls): (Moves, Moves) = usual.into_iter().partition(|(chosen, _)| chosen.bid().is_some());
    let bidding = bids.iter().map(|(_, chance)| chance).sum();
    bids.iter_mut().filter(|it| it.0.bid().is_some_and(&is_liked)).for_each(|it| it.1 *= LIKING);
    scaled(normalised(bids), bidding).chain(calls).collect()
}
