//! What speaks for a move, in one sentence, and the habit to keep from it.

use engine::dice::Face;
use engine::seat::Seat;
use text::{estimate, percent};

use super::stake;
use crate::analysis::{Analysis, Mark, Rated};
use crate::rules::words::dice_in_words;
use crate::rules::{Bid, Cost, Move, Position, SpecialHand};

/// The others' bids are worth telling once they move a chance by this much.
const TELLING: f64 = 0.1;
const SAFE: f64 = 0.6;

/// A fact, and then what to do.
pub type Comment = [String; 2];

impl Analysis {
    pub(super) fn case_for(&self, action: Move) -> Comment {
        match (action, self.position.standing_bid()) {
            _ if self.is_aimed_at_the_leader(action) => {
                [race(action), tr!("Keep an eye on whoever is about to win.")]
            }
            (Move::Bid(bid), _) => self.case_for_raise(bid),
            (Move::Challenge, Some(bid)) => [
                self.doubt(bid),
                if self.chance_true(bid) < 0.5 {
                    tr!("Keep challenging bids that ask too much of the other cups.")
                } else {
                    tr!("When every raise is a long shot, challenge instead.")
                },
            ],
            (Move::Exact, Some(bid)) => [
                exactness(&self.position, self.position.to_move(), bid, self.chance_exact(bid)),
                tr!("Keep exact for bids that sit on the likely count."),
            ],
            (_, None) => Comment::default(),
        }
    }

    /// Whether `action` ranks above a clearly safer move, for whom it makes lose.
    fn is_aimed_at_the_leader(&self, action: Move) -> bool {
        let outranks = |own: Rated| {
            self.moves
                .iter()
                .any(|it| it.worth < own.worth && Mark::for_loss(it.chance - own.chance).is_some())
        };
        self.position.rules.cost == Cost::Shed && self.rated(action).is_some_and(outranks)
    }

    fn case_for_raise(&self, bid: Bid) -> Comment {
        let (words, called) = (bid.in_words(), self.prospect(bid).called);
        match self.chance_true(bid) {
            1.0 => [
                tr!("Your own dice make {0} certain.", words),
                tr!("Keep checking what your own cup covers before you take a risk."),
            ],
            0.5.. if self.is_backed(bid) => {
                [self.backing(bid), tr!("Keep building on the faces that others name.")]
            }
            0.5.. if self.position.held(bid.face) == 0 => [
                tr!("Even with none in your cup, {0} is {1} likely to be true.", words, self.likely(bid)),
                tr!("Keep naming a face that you lack now and then, while the bids are low."),
            ],
            0.5.. => [self.support(bid), tr!("Keep your bids close to the likely count.")],
            _ if called < 0.5 => [
                tr!(
                    "A bid of {0} is probably false, but gets past the next player {1} of the time.",
                    words,
                    estimate(1.0 - called)
                ),
                tr!("Keep bluffing with bids that are easy to believe."),
            ],
            _ if self.has_safe_raise() || self.chance_true(bid) == 0.0 => [
                tr!("A bid of {0} is a bold bluff, which pays only if somebody raises it.", words),
                tr!("Keep such bluffs rare."),
            ],
            _ => [
                tr!("Nothing is safe here, and {0} is still {1} likely to be true.", words, self.likely(bid)),
                tr!("When you are stuck, keep to small steps."),
            ],
        }
    }

    fn has_safe_raise(&self) -> bool {
        self.moves.iter().filter_map(|rated| rated.action.bid()).any(|bid| self.chance_true(bid) >= SAFE)
    }

    pub(super) fn likely(&self, bid: Bid) -> String {
        percent(self.chance_true(bid))
    }

    pub(super) fn chance_exact(&self, bid: Bid) -> f64 {
        let read = self.theirs[bid.face.index()].hit(bid, self.position.held(bid.face));
        if self.position.terms().chance_right(Some(bid), Move::Exact, self.position.hand) == 0.0 {
            0.0
        } else {
            read.max(f64::EPSILON)
        }
    }

    /// How much likelier the others' bids make `bid`.
    pub(super) fn lift(&self, bid: Bid) -> f64 {
        self.chance_true(bid) - self.position.chance_true(bid)
    }

    /// Whether others have named its face.
    pub(super) fn is_named(&self, bid: Bid) -> bool {
        let position = &self.position;
        let mut theirs =
            position.bids.iter().enumerate().filter(|it| position.mover(it.0) != position.to_move());
        theirs.any(|(_, named)| named.face == bid.face)
    }

    pub(super) fn is_backed(&self, bid: Bid) -> bool {
        self.is_named(bid) && self.lift(bid) >= TELLING
    }

    pub(super) fn backing(&self, bid: Bid) -> String {
        tr!(
            "Whoever bid {0}s probably holds some, so {1} is {2} likely to be true.",
            bid.face,
            bid.in_words(),
            self.likely(bid)
        )
    }

    pub(super) fn support(&self, bid: Bid) -> String {
        tr!(
            "You hold {0}, so {1} is {2} likely to be true.",
            self.own(bid.face),
            bid.in_words(),
            self.likely(bid)
        )
    }

    /// Why to challenge the `standing` bid.
    pub(super) fn doubt(&self, standing @ Bid { face, .. }: Bid) -> String {
        let (words, needed) = (standing.in_words(), self.position.needed(standing));
        let usual = self.theirs[face.index()].mean().round() as u8;
        match self.chance_true(standing) {
            0.0 => tr!("You hold {0}, so {1} cannot be true.", self.own(face), words),
            ..0.5 if needed > usual && usual > 0 => {
                tr!(
                    "For {0} the other cups need {1}, and they probably hold about {2}.",
                    words,
                    needed,
                    usual
                )
            }
            ..0.5 => tr!(
                "You hold {0}, so {1} is only {2} likely to be true.",
                self.own(face),
                words,
                self.likely(standing)
            ),
            _ if self.has_safe_raise() => self.support(standing),
            _ => tr!(
                "A bid of {0} is {1} likely to be true, but no raise is safe either.",
                words,
                self.likely(standing)
            ),
        }
    }

    /// What the hand counts towards `face`.
    pub(super) fn own(&self, face: Face) -> String {
        let (held, hand) = (self.position.held(face), self.position.hand);
        let (words, showing) = (dice_in_words(held, face), hand.iter().filter(|&&die| die == face).count());
        match self.position.terms().special(hand, face) {
            Some(SpecialHand::Staircase) => tr!("{0} (as a staircase)", words),
            Some(SpecialHand::Leopard) => tr!("{0} (with the bonus for five alike)", words),
            Some(SpecialHand::Scatter) => tr!("{0} (five different faces count nothing)", words),
            None if showing < held.into() => tr!("{0} (counting wild ones)", words),
            None => words,
        }
    }
}

/// For `seat`, whose call of exact on `bid` is right with `chance`.
pub(super) fn exactness(position: &Position, seat: Seat, bid: Bid, chance: f64) -> String {
    if chance == 0.0 {
        return tr!("With your dice, the count cannot be exactly {0}.", bid.in_words());
    }
    tr!(
        "The chance of exactly {0} is {1}, and {2}.",
        bid.in_words(),
        percent(chance),
        stake::prize_of_exact(position, seat)
    )
}

/// Why `action` is worth more under `shed` than its figure.
pub(super) fn race(action: Move) -> String {
    tr!(
        "The rival with the fewest dice is nearest to winning, and {0} does more to hold them back.",
        action.in_words()
    )
}
