//! What the dice and the bids so far say, on both sides of the table.

use engine::dice::Face;
use engine::seat::Seat;
use text::{decimal, estimate, percent};

use super::reason::{Ground, Idea};
use super::stake;
use crate::analysis::Analysis;
use crate::rules::words::dice_in_words;
use crate::rules::{Bid, Move, Position, SpecialHand};

/// A reading is worth telling once it moves a chance by this much.
const TELLING: f64 = 0.10;

impl Analysis {
    /// What it takes for `action` to be right. A call has no case before the first bid.
    pub(super) fn case_for(&self, action: Move) -> Option<Ground> {
        let bid = action.bid().or(self.position.standing_bid())?;
        Some(match action {
            Move::Exact => {
                let chance = self.rated(action)?.chance;
                Idea::OwnDice.says(exactness(&self.position, self.position.to_move(), bid, chance))
            }
            Move::Challenge if self.position.truth(bid) == Some(true) => Idea::OwnDice
                .says(tr!("You hold {0}, so their bid is true whatever they have.", self.own(bid.face))),
            _ => self.support(bid),
        })
    }

    fn support(&self, bid: Bid) -> Ground {
        let (words, own) = (bid.in_words(), self.own(bid.face));
        let needed = dice_in_words(self.position.needed(bid), bid.face);
        let (plain, read) = (self.position.chance_true(bid), self.chance_true(bid));
        let (by_luck, by_bids) = (percent(plain), estimate(read));
        if self.position.truth(bid) == Some(true) {
            Idea::OwnDice.says(tr!("You hold {0}, so a bid of {1} is safe from any challenge.", own, words))
        } else if self.position.truth(bid) == Some(false) {
            Idea::OwnDice.says(tr!("You hold {0}, so a bid of {1} is false whatever they have.", own, words))
        } else if read - plain >= TELLING {
            Idea::TheirBids.says(tr!(
                "A bid of {0} needs {1} from them, and their bidding lifts that chance from {2} to {3}.",
                words,
                needed,
                by_luck,
                by_bids
            ))
        } else if plain - read >= TELLING {
            Idea::TheirBids.says(tr!(
                "A bid of {0} needs {1} from them, and their bidding cuts that chance from {2} to {3}.",
                words,
                needed,
                by_luck,
                by_bids
            ))
        } else {
            Idea::OwnDice.says(tr!(
                "You hold {0}, so a bid of {1} needs {2} from them: {3} on the dice alone.",
                own,
                words,
                needed,
                by_luck
            ))
        }
    }

    /// For a challenge: that their bidding speaks for the bid, but not enough.
    pub(super) fn lasting_doubt(&self, call: Move) -> Option<Ground> {
        let bid = self.position.standing_bid().filter(|_| call == Move::Challenge)?;
        let truth = self.chance_true(bid);
        (truth < 0.5 && truth - self.position.chance_true(bid) >= TELLING)
            .then(|| Idea::TheirBids.says(tr!("That is still more likely false than true.")))
    }

    /// For a call: that raising is no way out.
    pub(super) fn lack_of_raises(&self) -> Option<Ground> {
        let raises = self.position.terms().raises(self.position.standing_bid());
        let rated = raises.into_iter().map(|bid| (bid, self.chance_true(bid)));
        let (safest, chance) = rated.min_by(|a, b| b.1.total_cmp(&a.1))?;
        (chance > 0.0 && chance < 0.5).then(|| {
            Idea::TheirBids.says(tr!(
                "No raise is safe: going by their bids, even {0} has a chance of only {1}.",
                safest.in_words(),
                estimate(chance)
            ))
        })
    }

    /// For a raise: that challenging is no way out.
    pub(super) fn poor_challenge(&self) -> Option<Ground> {
        let bid = self.position.standing_bid().filter(|&bid| self.position.truth(bid).is_none())?;
        (self.chance_true(bid) >= 0.6).then(|| {
            Idea::TheirBids.says(tr!(
                "A challenge is a poor way out: going by their bids, {0} is {1} likely.",
                bid.in_words(),
                estimate(self.chance_true(bid))
            ))
        })
    }

    /// What `bid` tells a sound opponent.
    pub(super) fn giveaway(&self, bid: Bid) -> Option<Ground> {
        let (seen, position, face) = (self.impression(bid)?, &self.position, bid.face);
        let (held, believed) = (position.held(face), seen[face.index()]);
        let (terms, dice) = (position.terms(), position.hand.len() as u8);
        // Once a bid has made the ones plain, the other faces no longer count as they do now.
        let is_hidden =
            |other: Face| other != face && seen[other.index()] < 1.0 && terms.after(&[bid]) == terms;
        let hidden = Face::ALL.into_iter().filter(|&other| is_hidden(other));
        let hidden =
            hidden.max_by_key(|&other| position.held(other)).filter(|&it| position.held(it) > held.max(1));
        let by_luck = f64::from(dice) * terms.cup_odds(face, dice).per_die;
        let text = if believed - f64::from(held) >= 1.0 {
            tr!(
                "It misleads: a sound opponent puts your {0}s at about {1}, and you hold {2}.",
                face,
                decimal(believed, 1),
                self.own(face)
            )
        } else if let Some(other) = hidden {
            tr!("It gives nothing away about your {0}.", self.own(other))
        } else if held >= 2 && f64::from(held) - believed >= 1.0 {
            tr!(
                "It hides your strength: a sound opponent puts your {0}s at about {1}, and you hold {2}.",
                face,
                decimal(believed, 1),
                self.own(face)
            )
        } else if held >= 2 && believed - by_luck >= 2.0 / 3.0 {
            tr!(
                "It shows your hand: a sound opponent puts your {0}s at about {1}.",
                face,
                decimal(believed, 1)
            )
        } else {
            return None;
        };
        Some(Idea::GivesAway.says(text))
    }

    fn own(&self, face: Face) -> String {
        own(&self.position, face)
    }
}

/// What the hand counts towards `face`.
fn own(position: &Position, face: Face) -> String {
    let (held, hand) = (position.held(face), position.hand);
    let (words, showing) = (dice_in_words(held, face), hand.iter().filter(|&&die| die == face).count());
    match position.terms().special(hand, face) {
        Some(SpecialHand::Staircase) => tr!("{0} (as a staircase)", words),
        Some(SpecialHand::Leopard) => tr!("{0} (as a leopard)", words),
        Some(SpecialHand::Scatter) => tr!("{0} (five different faces count nothing)", words),
        None if showing < held.into() => tr!("{0} (counting wild ones)", words),
        None => words,
    }
}

/// For `seat`, whose call of exact on `bid` is right with `chance`.
pub(super) fn exactness(position: &Position, seat: Seat, bid: Bid, chance: f64) -> String {
    let own = own(position, bid.face);
    if chance == 0.0 {
        return tr!("You hold {0}, so the bid cannot be exact.", own);
    }
    let odds = tr!(
        "You hold {0}, so the bid is exact if the other cups hold {1}: {2} going by the bids.",
        own,
        dice_in_words(position.needed(bid), bid.face),
        percent(chance)
    );
    format!("{odds} {}", stake::prize_of_exact(position, seat))
}
