//! What the dice and the bids so far say, on both sides of the table.

use engine::dice::{Face, Hand};
use text::{decimal, percent};

use crate::bidding::words::dice_in_words;
use crate::duel::coach::reading::Reading;
use crate::duel::coach::{Ground, Holdings, Idea, estimate};
use crate::duel::odds::chance_true;
use crate::duel::{Bid, Move};

/// A reading is worth telling once it moves a chance by this much.
const TELLING: f64 = 0.10;

pub struct Turn {
    pub(super) hand: Hand,
    pub(super) reading: Reading,
    standing: Option<Bid>,
    theirs: Holdings,
}

impl Turn {
    pub fn new(hand: Hand, reading: Reading) -> Self {
        Self { hand, reading, standing: reading.bids().pop(), theirs: Holdings::of(&reading.theirs()) }
    }

    /// What it takes for the standing bid to be true.
    pub fn standing(&self) -> Option<Ground> {
        let bid = self.standing?;
        Some(match chance_true(bid, self.hand) {
            1.0 => Idea::OwnDice
                .says(tr!("You hold {0}, so their bid is true whatever they have.", self.own(bid.face()))),
            _ => self.support(bid),
        })
    }

    /// What it takes for `bid` to be true.
    pub fn support(&self, bid: Bid) -> Ground {
        let (words, own) = (bid.in_words(), self.own(bid.face()));
        let needed = dice_in_words(bid.quantity().saturating_sub(self.hand.count(bid.face())), bid.face());
        let (plain, read) = (chance_true(bid, self.hand), self.theirs.chance_true(bid, self.hand));
        let (by_luck, by_bids) = (percent(plain), estimate(read));
        if plain == 1.0 {
            Idea::OwnDice.says(tr!("You hold {0}, so a bid of {1} is safe from any challenge.", own, words))
        } else if plain == 0.0 {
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

    /// [`Self::support`], for the bid that should have been made.
    pub fn better(&self, bid: Bid) -> Ground {
        recommending(Move::Bid(bid), self.support(bid))
    }

    pub fn better_to_challenge(&self) -> Option<Ground> {
        Some(recommending(Move::Challenge, self.standing()?))
    }

    /// For a challenge: that their bidding speaks for the bid, but not enough.
    pub fn lasting_doubt(&self) -> Option<Ground> {
        let bid = self.standing?;
        let truth = self.theirs.chance_true(bid, self.hand);
        (truth < 0.5 && truth - chance_true(bid, self.hand) >= TELLING)
            .then(|| Idea::TheirBids.says(tr!("That is still more likely false than true.")))
    }

    /// For a challenge: that raising is no way out.
    pub fn lack_of_raises(&self) -> Option<Ground> {
        let truth = |bid: &Bid| self.theirs.chance_true(*bid, self.hand);
        let safest = Bid::above(self.standing).min_by(|a, b| truth(b).total_cmp(&truth(a)));
        let safest = safest.filter(|bid| truth(bid) < 0.5 && chance_true(*bid, self.hand) > 0.0)?;
        Some(Idea::TheirBids.says(tr!(
            "No raise is safe: going by their bids, even {0} has a chance of only {1}.",
            safest.in_words(),
            estimate(truth(&safest))
        )))
    }

    /// For a raise: that challenging is no way out.
    pub fn poor_challenge(&self) -> Option<Ground> {
        let bid = self.standing.filter(|&bid| chance_true(bid, self.hand) < 1.0)?;
        let truth = self.theirs.chance_true(bid, self.hand);
        (truth >= 0.6).then(|| {
            Idea::TheirBids.says(tr!(
                "A challenge is a poor way out: going by their bids, {0} is {1} likely.",
                bid.in_words(),
                estimate(truth)
            ))
        })
    }

    /// What `bid` tells a sound opponent. The weaker computers do not listen like that.
    pub fn impression(&self, bid: Bid) -> Option<Ground> {
        if !self.reading.plays_soundly() {
            return None;
        }
        let (seen, face) = (self.reading.impression(bid), bid.face());
        let (held, believed) = (self.hand.count(face), seen.expected(face));
        let hidden = Face::ALL.into_iter().filter(|&other| other != face && seen.expected(other) < 1.0);
        let hidden = hidden
            .max_by_key(|&other| self.hand.count(other))
            .filter(|&it| self.hand.count(it) > held.max(1));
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
        } else if held >= 2 && believed >= 1.5 {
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
        dice_in_words(self.hand.count(face), face)
    }
}

fn recommending(action: Move, Ground { idea, text }: Ground) -> Ground {
    idea.says(format!("{} {text}", tr!("The better move is {0}.", action.in_words())))
}
