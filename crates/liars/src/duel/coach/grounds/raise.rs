//! What a raise leaves the opponent: how they answer it, and how that turns out.

use super::Turn;
use crate::duel::coach::range::{Counts, Range, mass};
use crate::duel::coach::{Ground, Idea, estimate};
use crate::duel::{Bid, hands};

/// An answer is worth telling once it is this common.
const COMMON: f64 = 0.25;

/// The four ways in which it can be answered add up to 1.
pub struct Raise {
    pub bid: Bid,
    is_bluff: bool,
    wins: f64,
    caught: f64,
    wrongly_challenged: f64,
    falsely_raised: f64,
    truly_raised: f64,
    /// The part of the false raises that keep a face of which the bidder has none.
    trapped: f64,
}

impl Raise {
    pub fn new(turn: &Turn, bid: Bid, wins: f64) -> Self {
        let own = hands::all()[hands::index_of(turn.hand)].counts;
        let false_and_true = |bid, range: &Range| {
            let truth = Counts::of(range, hands::all()).making_true(bid, own);
            [mass(range) - truth, truth].map(f64::from)
        };
        let split = turn.reading.answers(bid);
        let [caught, wrongly_challenged] = false_and_true(bid, &split.challengers);
        let raises = split.raises().map(|(raise, range)| false_and_true(raise, range));
        let [falsely_raised, truly_raised] = raises.fold([0.0; 2], |a, b| [a[0] + b[0], a[1] + b[1]]);
        let is_bluff = bid.is_bluff(turn.hand);
        let is_bait = |raise: Bid| raise.face() == bid.face() && turn.hand.count(bid.face()) == 0;
        let followed = split.raises().filter(|(raise, _)| is_bait(*raise));
        let trapped = followed.map(|(raise, range)| false_and_true(raise, range)[0]).sum();
        Self { bid, trapped, is_bluff, wins, caught, wrongly_challenged, falsely_raised, truly_raised }
    }

    pub fn merit(&self) -> Option<Ground> {
        let raised = self.falsely_raised + self.truly_raised;
        let text = if self.wrongly_challenged >= self.falsely_raised.max(COMMON) {
            tr!(
                "It tempts them: expect a challenge that loses {0} of the time.",
                estimate(self.wrongly_challenged)
            )
        } else if self.trapped >= COMMON {
            tr!(
                "It sets a trap: they cannot know that you lack {0}s, so expect a false bid on {0}s in reply {1} of the time.",
                self.bid.face(),
                estimate(self.trapped)
            )
        } else if self.falsely_raised >= self.truly_raised.max(COMMON) {
            tr!(
                "It pushes them too far: expect a false bid in reply {0} of the time.",
                estimate(self.falsely_raised)
            )
        } else if self.is_bluff && raised >= 0.6 {
            tr!("The bluff is hard to call: expect them to let it pass {0} of the time.", estimate(raised))
        } else if self.falsely_raised >= COMMON {
            tr!(
                "It gives them room to go wrong: expect a false bid in reply {0} of the time.",
                estimate(self.falsely_raised)
            )
        } else {
            return None;
        };
        Some(Idea::LeavesThem.says(text))
    }

    /// For a raise that wins nothing at once: how the round goes on.
    pub fn sequel(&self) -> Option<Ground> {
        let raised = self.falsely_raised + self.truly_raised;
        if raised < 0.5 {
            return self.flaw();
        }
        Some(Idea::LeavesThem.says(tr!(
            "It lets you hear more: expect a raise {0} of the time, and to win {1} of those rounds.",
            estimate(raised),
            estimate(self.wins_if_raised())
        )))
    }

    pub fn flaw(&self) -> Option<Ground> {
        let words = self.bid.in_words();
        let text = if self.caught >= self.truly_raised.max(COMMON) {
            tr!("Expect a bid of {0} to be caught {1} of the time.", words, estimate(self.caught))
        } else if self.truly_raised >= COMMON {
            tr!(
                "A bid of {0} leaves them a way out: expect a true bid in reply {1} of the time.",
                words,
                estimate(self.truly_raised)
            )
        } else {
            return None;
        };
        Some(Idea::LeavesThem.says(text))
    }

    /// Where `better` gains most. The gains in the rounds that end at once and in the rest add up to all of it.
    pub fn beside(&self, better: &Self) -> Ground {
        let (worse_words, words) = (self.bid.in_words(), better.bid.in_words());
        let gains = [
            self.caught - better.caught,
            better.wrongly_challenged - self.wrongly_challenged,
            better.falsely_raised - self.falsely_raised,
        ];
        let most = gains.into_iter().fold((better.wins - self.wins) / 2.0, f64::max);
        Idea::LeavesThem.says(match gains.iter().position(|&gain| gain == most) {
            Some(0) if better.caught <= 0.0 => {
                tr!("Expect a bid of {0} to be caught {1} of the time.", worse_words, estimate(self.caught))
            }
            Some(0) => tr!(
                "Expect a bid of {0} to be caught {1} of the time, and {2} only {3}.",
                worse_words,
                estimate(self.caught),
                words,
                estimate(better.caught)
            ),
            Some(1) => tr!(
                "Expect a bid of {0} to draw a losing challenge {1} of the time, and {2} only {3}.",
                words,
                estimate(better.wrongly_challenged),
                worse_words,
                estimate(self.wrongly_challenged)
            ),
            Some(_) => tr!(
                "Expect a bid of {0} to push them into a false bid {1} of the time, and {2} only {3}.",
                words,
                estimate(better.falsely_raised),
                worse_words,
                estimate(self.falsely_raised)
            ),
            None => tr!(
                "When they raise, a bid of {0} leaves you better placed: expect to win {1} of those rounds, and {2} after {3}.",
                words,
                estimate(better.wins_if_raised()),
                estimate(self.wins_if_raised()),
                worse_words
            ),
        })
    }

    fn wins_if_raised(&self) -> f64 {
        (self.wins - self.wrongly_challenged) / (self.falsely_raised + self.truly_raised).max(f64::EPSILON)
    }
}
