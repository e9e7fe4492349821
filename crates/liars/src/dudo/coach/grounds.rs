//! The things that can be said of a move. Each is said only where its figures bear it out.

use engine::dice::Face;
use text::{decimal, estimate, percent};

use super::analysis::truth;
use super::playouts::Course;
use super::{Analysis, Rated};
use crate::bidding::words::dice_in_words;
use crate::dudo::{Bid, Exact};

/// A reading is worth telling once it moves a chance by this much.
const TELLING: f64 = 0.05;
/// An answer is worth telling once it is this common.
const COMMON: f64 = 0.2;

impl Analysis {
    /// What it takes for the standing `bid` to be true.
    pub(super) fn standing(&self, bid: Bid) -> String {
        if truth(&self.position, bid) == Some(true) {
            tr!("You hold {0}, so the bid is true whatever the other cups hold.", self.own(bid.face))
        } else {
            self.support(bid)
        }
    }

    /// What it takes for `bid` to be true.
    pub(super) fn support(&self, bid: Bid) -> String {
        let (own, words) = (self.own(bid.face), bid.in_words());
        let needed = match truth(&self.position, bid) {
            Some(true) => {
                return tr!("You hold {0}, so a bid of {1} is safe from any challenge.", own, words);
            }
            Some(false) => {
                return tr!(
                    "You hold {0}, so a bid of {1} is false whatever the other cups hold.",
                    own,
                    words
                );
            }
            None => dice_in_words(bid.quantity - self.held(bid.face), bid.face),
        };
        let (terms, hand) = (self.position.terms(), self.position.hand);
        let (plain, read) = (terms.chance_true(bid, hand), self.chance_true(bid));
        let on_dice = trn!(
            "You hold {0}, so a bid of {1} needs {2} from the {n} hidden die: {3} on the dice alone.",
            "You hold {0}, so a bid of {1} needs {2} from the {n} hidden dice: {3} on the dice alone.",
            usize::from(terms.dice) - hand.len(),
            own,
            words,
            needed,
            percent(plain)
        );
        let by_bids = match read - plain {
            TELLING.. => tr!("The bidding lifts that to {0}.", estimate(read)),
            change if change <= -TELLING => tr!("The bidding cuts that to {0}.", estimate(read)),
            _ => return on_dice,
        };
        format!("{on_dice} {by_bids}")
    }

    /// What it takes for the standing `bid` to be exact, and what `call` would bring.
    pub(super) fn exactness(&self, bid: Bid, call: Rated) -> String {
        let (own, position) = (self.own(bid.face), &self.position);
        let Some(needed) = bid.quantity.checked_sub(self.held(bid.face)).filter(|_| call.chance > 0.0) else {
            return tr!("You hold {0}, so the bid cannot be exact.", own);
        };
        let odds = tr!(
            "You hold {0}, so the bid is exact if the other cups hold {1}: {2} going by the bids.",
            own,
            dice_in_words(needed, bid.face),
            call.chance_text()
        );
        let prize = if position.terms().exact == Exact::OthersLose {
            tr!("A right call costs every other player a die.")
        } else if position.hand.len() < position.options.dice.into() {
            tr!("A right call wins you a die back.")
        } else {
            tr!("Your cup is full, so a right call wins nothing back.")
        };
        format!("{odds} {prize}")
    }

    /// For a call: that raising is no way out.
    pub(super) fn lack_of_raises(&self) -> Option<String> {
        let raises = self.prospects.iter().map(|prospect| (prospect.bid, self.chance_true(prospect.bid)));
        let (safest, chance) = raises.max_by(|a, b| a.1.total_cmp(&b.1))?;
        (chance > 0.0 && chance < 0.5).then(|| {
            tr!(
                "No raise is safe: going by the bids, even {0} has a chance of only {1}.",
                safest.in_words(),
                estimate(chance)
            )
        })
    }

    /// For a bluff: that challenging is no way out.
    pub(super) fn poor_challenge(&self, raise: &Rated) -> Option<String> {
        let bid = self.position.standing_bid().filter(|&bid| truth(&self.position, bid).is_none())?;
        let chance = self.chance_true(bid);
        (self.is_bluff(raise.action) && chance >= 0.6 && 1.0 - chance < raise.chance).then(|| {
            tr!(
                "A challenge is a poor way out: going by the bids, {0} is {1} likely.",
                bid.in_words(),
                estimate(chance)
            )
        })
    }

    /// What `bid` leaves the next player.
    pub(super) fn answer(&self, bid: Bid) -> Option<String> {
        let Course { caught, tempted, raised, .. } = self.course(bid)?;
        Some(if tempted >= caught.max(COMMON) {
            tr!(
                "It tempts the next player: expect a challenge that loses {0} of the time.",
                estimate(tempted)
            )
        } else if raised < 0.5 {
            return self.danger(bid);
        } else if self.opponents.len() > 1 {
            tr!("It passes the risk on: expect the next player to raise {0} of the time.", estimate(raised))
        } else {
            tr!("It keeps the bidding going: expect a raise {0} of the time.", estimate(raised))
        })
    }

    /// How `bid` most often costs a die.
    pub(super) fn danger(&self, bid: Bid) -> Option<String> {
        let (Course { caught, lost_later, .. }, words) = (self.course(bid)?, bid.in_words());
        Some(if caught >= lost_later {
            tr!("Expect a bid of {0} to be caught {1} of the time.", words, estimate(caught))
        } else {
            tr!(
                "A bid of {0} only puts the danger off: expect to lose a die later in the round {1} of the time.",
                words,
                estimate(lost_later)
            )
        })
    }

    /// Where `better` gains most on `bid`: at once, or after a raise.
    pub(super) fn beside(&self, bid: Bid, better: Bid) -> Option<String> {
        let (worse, best) = (self.course(bid)?, self.course(better)?);
        let (words, better) = (bid.in_words(), better.in_words());
        let is_later = worse.caught - best.caught < worse.lost_later - best.lost_later;
        Some(if (if is_later { best.lost_later } else { best.caught }) < 0.005 {
            tr!(
                "Expect a bid of {0} to cost you a die {1} of the time.",
                words,
                estimate(worse.caught + worse.lost_later)
            )
        } else if is_later {
            tr!(
                "Expect a bid of {0} to cost you a die later in the round {1} of the time, and {2} only {3}.",
                words,
                estimate(worse.lost_later),
                better,
                estimate(best.lost_later)
            )
        } else {
            tr!(
                "Expect a bid of {0} to be caught {1} of the time, and {2} only {3}.",
                words,
                estimate(worse.caught),
                better,
                estimate(best.caught)
            )
        })
    }

    /// What `bid` gives away.
    pub(super) fn impression(&self, bid: Bid) -> Option<String> {
        let (usual, held) = (*self.impressions.get(&bid)?, f64::from(self.held(bid.face)));
        let by_luck = self.position.hand.len() as f64 * self.position.terms().chance_of(bid.face);
        let about = decimal(usual, 1);
        if usual - held >= 0.8 {
            Some(tr!("It misleads: a sound player who bids this holds about {0} of them.", about))
        } else if held - usual >= 1.0 {
            Some(tr!(
                "It hides your strength: a sound player who bids this holds only about {0} of them.",
                about
            ))
        } else if held.min(usual) - by_luck >= 0.7 {
            Some(tr!("It shows your hand: a sound player who bids this holds about {0} of them.", about))
        } else {
            None
        }
    }

    fn course(&self, bid: Bid) -> Option<Course> {
        self.prospects.iter().find(|prospect| prospect.bid == bid).map(|prospect| prospect.course)
    }

    fn own(&self, face: Face) -> String {
        let (held, hand) = (self.held(face), self.position.hand);
        let words = dice_in_words(held, face);
        let showing = hand.iter().filter(|&&die| die == face).count();
        if showing < held.into() { tr!("{0} (counting wild ones)", words) } else { words }
    }
}
