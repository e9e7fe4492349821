//! What a move cost, as a mark and as a sentence.

use engine::dice::Hand;

use super::analysis::AS_GOOD;
use super::reading::Reading;
use super::{Mark, Odds, Rated, estimate, whole_points};
use crate::duel::Move;

/// A move beside the best one. It holds nothing that the player could not know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub played: Rated,
    pub best: Rated,
    pub hand: Hand,
    /// Of the bid that the player faced.
    pub odds: Option<Odds>,
    pub(super) reading: Reading,
}

impl Verdict {
    /// The chance of taking the round that the move gave away.
    pub fn loss(&self) -> f64 {
        (self.best.chance - self.played.chance).max(0.0)
    }

    pub fn mark(&self) -> Option<Mark> {
        Mark::for_loss(self.loss())
    }

    pub fn is_bluff(&self) -> bool {
        matches!(self.played.action, Move::Bid(bid) if bid.is_bluff(self.hand))
    }

    pub fn sentence(&self) -> String {
        if self.mark().is_some() {
            self.fault()
        } else if self.is_hopeless() {
            tr!("The round was as good as lost: the best move wins {0} of the time.", self.best.chance_text())
        } else {
            self.approval()
        }
    }

    /// Whether no move could earn a mark, so that none deserves praise either.
    pub(super) fn is_hopeless(&self) -> bool {
        Mark::for_loss(self.best.chance).is_none()
    }

    fn approval(&self) -> String {
        let (played, best) = (self.played.chance_text(), self.best.chance_text());
        let words = self.played.action.in_words();
        match (self.played.action, self.is_bluff(), self.loss() <= AS_GOOD) {
            (Move::Challenge, _, true) => tr!(
                "Challenging was right: it wins {0} of the time, and no raise does clearly better.",
                played
            ),
            (Move::Challenge, _, false) => {
                tr!("Challenging was sound: it wins {0} of the time, and the best raise {1}.", played, best)
            }
            (_, true, true) => tr!(
                "Bidding {0} was a good bluff: it wins {1} of the time, and no move does clearly better.",
                words,
                played
            ),
            (_, true, false) => tr!(
                "Bidding {0} was a sound bluff: it wins {1} of the time, and the best move {2}.",
                words,
                played,
                best
            ),
            (_, false, true) => tr!(
                "Bidding {0} was right: it wins {1} of the time, and no move does clearly better.",
                words,
                played
            ),
            (_, false, false) => tr!(
                "Bidding {0} was sound: it wins {1} of the time, and the best move {2}.",
                words,
                played,
                best
            ),
        }
    }

    fn fault(&self) -> String {
        let (played, best) = (self.played.chance_text(), self.best.chance_text());
        let (words, better) = (self.played.action.in_words(), self.best.action.in_words());
        let should_bluff = matches!(self.best.action, Move::Bid(bid) if bid.is_bluff(self.hand));
        match (self.played.action, self.best.action, self.odds) {
            (Move::Challenge, _, Some(odds)) if odds.on_own_dice == 1.0 => tr!(
                "The dice in hand already made {0} true, so a challenge cannot win, while bidding {1} wins {2} of the time.",
                odds.bid.in_words(),
                better,
                best
            ),
            (Move::Challenge, _, Some(odds)) => tr!(
                "Judging by the bids so far, {0} was {1} likely to be true, so challenging wins {2} of the time, while bidding {3} wins {4}.",
                odds.bid.in_words(),
                // From the rounded figure, so that the two add up to 100.
                estimate(f64::from(100 - whole_points(self.played.chance)) / 100.0),
                played,
                better,
                best
            ),
            (_, Move::Challenge, Some(odds)) => tr!(
                "This was the time to challenge: {0} was {1} likely to be false, so a challenge wins {1} of the time, while bidding {2} wins {3}.",
                odds.bid.in_words(),
                best,
                words,
                played
            ),
            _ if self.is_bluff() && should_bluff => tr!(
                "Bidding {0} was the wrong bluff: it wins {1} of the time, while {2} would win {3}.",
                words,
                played,
                better,
                best
            ),
            _ if self.is_bluff() => tr!(
                "There was no need to bluff: bidding {0} wins {1} of the time, while {2} would win {3}.",
                words,
                played,
                better,
                best
            ),
            _ if should_bluff => tr!(
                "This was the time to bluff: bidding {0} wins {1} of the time, while {2} would win {3}.",
                words,
                played,
                better,
                best
            ),
            _ => {
                tr!("Bidding {0} wins {1} of the time, while {2} would win {3}.", words, played, better, best)
            }
        }
    }
}
