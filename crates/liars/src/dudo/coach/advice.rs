//! An analysis in sentences: the hint, the odds, a warning and the verdict on a move.

use engine::dice::Face;
use text::{decimal, percent};

use super::analysis::is_as_good;
use super::{Analysis, Mark, Rated};
use crate::dudo::Move;

impl Analysis {
    pub fn hint_sentence(&self) -> String {
        let chance = self.hint.chance_text();
        match self.hint.action {
            Move::Challenge => tr!("Challenge: that keeps your dice {0} of the time.", chance),
            Move::Exact => tr!("Call exact: that is right {0} of the time.", chance),
            Move::Bid(bid) if self.is_bluff(self.hint.action) => {
                tr!("Bluff with {0}: that keeps your dice {1} of the time.", bid.in_words(), chance)
            }
            Move::Bid(bid) => tr!("Bid {0}: that keeps your dice {1} of the time.", bid.in_words(), chance),
        }
    }

    /// What the chances are and what they rest on, to show beside them.
    pub fn basis(&self) -> String {
        let people = self.opponents.iter().filter(|computer| computer.is_none()).count();
        let model = match people {
            0 => tr!("They rest on how these computers really play, and on sound play from you."),
            _ if people == self.opponents.len() => tr!("They take everyone for a sound player."),
            _ => tr!("They rest on how these computers really play, and take people for sound players."),
        };
        let guess = self.is_a_guess.then(|| tr!("One of the bids was unusual, so its reading is a guess."));
        let meaning = tr!("The figures are estimates of your chance of not losing a die in this round.");
        [meaning, model].into_iter().chain(guess).collect::<Vec<_>>().join(" ")
    }

    /// How likely the standing bid is. `None` before the first.
    pub fn odds_sentence(&self) -> Option<String> {
        let bid = self.position.standing_bid()?;
        Some(tr!(
            "The bid of {0} is {1} likely on your dice alone, and {2} given the bids.",
            bid.in_words(),
            percent(self.position.terms().chance_true(bid, self.position.hand)),
            percent(self.chance_true(bid))
        ))
    }

    /// [`Self::expected`] in words.
    pub fn holdings_sentence(&self) -> String {
        let expected = self.expected();
        let faces =
            Face::ALL.map(|face| tr!("{0}s: {1}", face, decimal(expected[face.index()], 1))).join("; ");
        if self.position.terms().has_wild_ones() {
            tr!("Going by the bids, the other cups hold about this many, wild ones included. {0}.", faces)
        } else {
            tr!("Going by the bids, the other cups hold about this many. {0}.", faces)
        }
    }

    /// Why to think again, if `action` is a blunder. It does not give the better move away.
    pub fn warning(&self, action: Move) -> Option<String> {
        let played = self.rated(action).filter(|played| self.mark(played) == Some(Mark::Blunder))?;
        let better = self.model_move();
        // An exact that is best for its prize may be no safer, and to speak of a prize would name it.
        Some(if Mark::for_loss(better.chance - played.chance) == Some(Mark::Blunder) {
            tr!(
                "That move keeps your dice {0} of the time, and there is one that keeps them {1} of the time.",
                played.chance_text(),
                better.chance_text()
            )
        } else {
            tr!(
                "That move keeps your dice {0} of the time, and there is a much better one.",
                played.chance_text()
            )
        })
    }

    /// `played` beside a better move, if there is one.
    pub fn verdict(&self, played: &Rated) -> String {
        let mark = self.mark(played);
        let best = &if mark.is_some() { self.model_move() } else { self.moves[0] };
        let own = match played.action {
            Move::Challenge => tr!("Challenging keeps your dice {0} of the time.", played.chance_text()),
            Move::Exact => tr!("Calling exact is right {0} of the time.", played.chance_text()),
            Move::Bid(bid) if self.is_bluff(played.action) => {
                tr!(
                    "Bluffing with {0} keeps your dice {1} of the time.",
                    bid.in_words(),
                    played.chance_text()
                )
            }
            Move::Bid(bid) => {
                tr!("Bidding {0} keeps your dice {1} of the time.", bid.in_words(), played.chance_text())
            }
        };
        let (words, chance) = (best.action.in_words(), best.chance_text());
        let comparison = match (best.action, mark) {
            (_, None) if is_as_good(played, best) => tr!("No move does clearly better."),
            (Move::Exact, None) => tr!(
                "That is no clear error, though exact, which is right {0} of the time, looks better.",
                chance
            ),
            (_, None) => tr!("That is no clear error, though {0} looks better at {1}.", words, chance),
            (Move::Exact, _) => {
                tr!("This was the time to call exact, which is right {0} of the time.", chance)
            }
            (Move::Challenge, _) => {
                tr!("This was the time to challenge, which keeps them {0} of the time.", chance)
            }
            _ if self.is_bluff(best.action) => {
                tr!("A bluff of {0} would keep them {1} of the time.", words, chance)
            }
            _ => tr!("A bid of {0} would keep them {1} of the time.", words, chance),
        };
        format!("{own} {comparison}")
    }
}
