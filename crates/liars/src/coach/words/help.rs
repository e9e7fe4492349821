//! What help in play says: the hint, the odds, a warning, and what the figures rest on.

use engine::dice::Face;
use engine::player::Computer;
use text::{decimal, percent};

use super::stake;
use crate::analysis::{Analysis, Mark, Rated};
use crate::rules::{Exact, ExactBy, Move, Position};

impl Rated {
    /// "61%", "under 1%"; "0%" or "100%" only if it is certain.
    pub fn chance_text(&self) -> String {
        percent(self.chance)
    }
}

impl Analysis {
    /// "takes the round 61% of the time"
    fn secures(&self, rated: Rated) -> String {
        if self.position.rules.is_duel() {
            tr!("takes the round {0} of the time", rated.chance_text())
        } else {
            stake::keeps(self.position.rules, rated.chance_text())
        }
    }

    pub fn hint_sentence(&self) -> String {
        let secures = self.secures(self.hint);
        match self.hint.action {
            Move::Challenge => tr!("Challenge: that {0}.", secures),
            Move::Exact => tr!("Call exact: that is right {0} of the time.", self.hint.chance_text()),
            bluff if self.position.is_bluff(bluff) => {
                tr!("Bluff with {0}: that {1}.", bluff.in_words(), secures)
            }
            bid => tr!("Bid {0}: that {1}.", bid.in_words(), secures),
        }
    }

    /// Why to think again, if `action` is a blunder. It does not give the better move away.
    pub fn warning(&self, action: Move) -> Option<String> {
        let fairest = self.clone().fairest_to(action);
        let verdict = fairest.judge(action).filter(|verdict| verdict.mark == Some(Mark::Blunder))?;
        // An exact that is best for its prize may be no safer, and to speak of a prize would name it.
        Some(if Mark::for_loss(verdict.best.chance - verdict.played.chance) > Some(Mark::Inaccuracy) {
            tr!(
                "That move {0}, and there is one that {1}.",
                self.secures(verdict.played),
                self.secures(verdict.best)
            )
        } else {
            tr!("That move {0}, and there is a much better one.", self.secures(verdict.played))
        })
    }

    /// How likely the standing bid is. `None` before the first.
    pub fn odds_sentence(&self) -> Option<String> {
        let bid = self.position.standing_bid()?;
        Some(tr!(
            "The bid of {0} is {1} likely on your dice alone, and {2} given the bids.",
            bid.in_words(),
            percent(self.position.chance_true(bid)),
            percent(self.chance_true(bid))
        ))
    }

    /// [`Self::expected`] in words.
    pub fn holdings_sentence(&self) -> String {
        let expected = self.expected();
        let faces =
            Face::ALL.map(|face| tr!("{0}s: {1}", face, decimal(expected[face.index()], 1))).join("; ");
        let terms = self.position.terms();
        if terms.most_unseen(self.position.hand) > terms.unseen(self.position.hand) {
            tr!(
                "Going by the bids, the other cups count about this many, special hands included. {0}.",
                faces
            )
        } else if terms.has_wild_ones() {
            tr!("Going by the bids, the other cups hold about this many, wild ones included. {0}.", faces)
        } else {
            tr!("On average they hold this many of each face. {0}.", faces)
        }
    }

    /// What the chances rest on, to show beside them.
    pub fn basis(&self) -> String {
        let opponents = self.opponents();
        if self.is_exact() {
            return match (opponents[0].map(|computer| computer.level.title()), self.is_a_guess) {
                (None, false) => tr!("These chances read your opponent as a sound player."),
                (None, true) => {
                    tr!(
                        "Sound play seldom bids like this, so these chances rest on a guess about your opponent."
                    )
                }
                (Some(level), false) => tr!("These chances rest on how {0} really plays.", level),
                (Some(level), true) => {
                    tr!("{0} never bids like this, so these chances rest on a guess.", level)
                }
            };
        }
        basis_of_estimates(&self.position, &opponents, self.is_a_guess)
    }
}

pub(super) fn basis_of_estimates(
    position: &Position,
    opponents: &[Option<Computer>],
    is_a_guess: bool,
) -> String {
    let model = match opponents.iter().flatten().count() {
        0 => tr!("They take everyone for a sound player."),
        all if all == opponents.len() => {
            tr!("They rest on how these computers really play, and on sound play from you.")
        }
        _ => tr!("They rest on how these computers really play, and take people for sound players."),
    };
    let is_open_to_all = position.rules.exact_by == ExactBy::Anyone
        && position.terms().exact != Exact::Off
        && opponents.len() > 1;
    let omission = is_open_to_all.then(|| tr!("They leave out later calls of exact out of turn."));
    let guess = is_a_guess.then(|| tr!("One of the bids was unusual, so its reading is a guess."));
    let sentences = [stake::meaning_of_estimates(position.rules), model];
    sentences.into_iter().chain(omission).chain(guess).collect::<Vec<_>>().join(" ")
}
