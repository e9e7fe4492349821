//! What a raise leaves the next player: how they answer it, and how that turns out.

use text::estimate;

use super::reason::{Ground, Idea};
use super::stake;
use crate::analysis::{Analysis, Prospect};
use crate::rules::{Bid, Move};

/// An answer is worth telling once it is this common.
const COMMON: f64 = 0.25;

impl Analysis {
    pub(super) fn merit(&self, bid: Bid) -> Option<Ground> {
        let prospect @ Prospect { tempted, falsely_raised, truly_raised, trapped, .. } =
            self.prospect(bid)?;
        Some(Idea::LeavesThem.says(if tempted >= falsely_raised.max(COMMON) {
            tr!("It tempts them: expect a challenge that loses {0} of the time.", estimate(tempted))
        } else if trapped >= COMMON {
            tr!(
                "It sets a trap: they cannot know that you lack {0}s, so expect a false bid on {0}s in reply {1} of the time.",
                bid.face,
                estimate(trapped)
            )
        } else if falsely_raised >= truly_raised.max(COMMON) {
            tr!("It pushes them too far: expect a false bid in reply {0} of the time.", estimate(falsely_raised))
        } else if self.position.is_bluff(Move::Bid(bid)) && prospect.raised() >= 0.6 {
            tr!("The bluff is hard to call: expect them to let it pass {0} of the time.", estimate(prospect.raised()))
        } else if falsely_raised >= COMMON {
            tr!("It gives them room to go wrong: expect a false bid in reply {0} of the time.", estimate(falsely_raised))
        } else {
            return None;
        }))
    }

    /// For a raise that wins nothing at once: how the round goes on.
    pub(super) fn sequel(&self, bid: Bid) -> Option<Ground> {
        let prospect = self.prospect(bid)?;
        let raised = estimate(prospect.raised());
        Some(Idea::LeavesThem.says(match prospect.raised() {
            ..0.5 => return self.flaw(bid),
            _ if self.is_among_many() => {
                tr!("It passes the risk on: expect the next player to raise {0} of the time.", raised)
            }
            _ => tr!(
                "It lets you hear more: expect a raise {0} of the time, and to win {1} of those rounds.",
                raised,
                estimate(prospect.chance_if_raised())
            ),
        }))
    }

    pub(super) fn flaw(&self, bid: Bid) -> Option<Ground> {
        let (Prospect { caught, truly_raised, lost_later, .. }, words) =
            (self.prospect(bid)?, bid.in_words());
        // Among many, a true raise is the trouble of whoever comes next.
        let later = if self.is_among_many() { lost_later } else { truly_raised };
        Some(Idea::LeavesThem.says(match caught.max(later) {
            ..COMMON => return None,
            _ if caught >= later => tr!("Expect a bid of {0} to be caught {1} of the time.", words, estimate(caught)),
            _ if self.is_among_many() => tr!(
                "A bid of {0} only puts the danger off: expect to lose {1} later in the round {2} of the time.",
                words,
                stake::loss(self.position.rules),
                estimate(later)
            ),
            _ => tr!("A bid of {0} leaves them a way out: expect a true bid in reply {1} of the time.", words, estimate(later)),
        }))
    }

    /// Where `better` gains most on `bid`. The gains in the rounds that end at once and in the rest add up to all of it.
    pub(super) fn beside(&self, bid: Bid, better: Bid) -> Option<Ground> {
        let (worse, best) = (self.prospect(bid)?, self.prospect(better)?);
        let (worse_words, words) = (bid.in_words(), better.in_words());
        let gains = [
            worse.caught - best.caught,
            best.tempted - worse.tempted,
            best.falsely_raised - worse.falsely_raised,
        ];
        // Among many, a die that the next player loses is not the only way to keep one's own.
        let gains = &gains[..if self.is_among_many() { 1 } else { 3 }];
        let most = gains.iter().copied().fold((best.chance() - worse.chance()) / 2.0, f64::max);
        Some(Idea::LeavesThem.says(match gains.iter().position(|&gain| gain == most) {
            Some(0) if best.caught <= 0.0 => {
                tr!("Expect a bid of {0} to be caught {1} of the time.", worse_words, estimate(worse.caught))
            }
            Some(0) => tr!(
                "Expect a bid of {0} to be caught {1} of the time, and {2} only {3}.",
                worse_words,
                estimate(worse.caught),
                words,
                estimate(best.caught)
            ),
            Some(1) => tr!(
                "Expect a bid of {0} to draw a losing challenge {1} of the time, and {2} only {3}.",
                words,
                estimate(best.tempted),
                worse_words,
                estimate(worse.tempted)
            ),
            Some(_) => tr!(
                "Expect a bid of {0} to push them into a false bid {1} of the time, and {2} only {3}.",
                words,
                estimate(best.falsely_raised),
                worse_words,
                estimate(worse.falsely_raised)
            ),
            None if self.is_among_many() => tr!(
                "Expect a bid of {0} to cost you {1} later in the round {2} of the time, and {3} only {4}.",
                worse_words,
                stake::loss(self.position.rules),
                estimate(worse.lost_later),
                words,
                estimate(best.lost_later)
            ),
            None => tr!(
                "When they raise, a bid of {0} leaves you better placed: expect to win {1} of those rounds, and {2} after {3}.",
                words,
                estimate(best.chance_if_raised()),
                estimate(worse.chance_if_raised()),
                worse_words
            ),
        }))
    }

    fn is_among_many(&self) -> bool {
        self.position.still_in() > 2
    }
}
