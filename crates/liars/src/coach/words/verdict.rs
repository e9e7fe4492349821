//! The coach on one move.

use super::stake;
use crate::analysis::{Mark, Rated, Verdict};
use crate::rules::{Bid, Move};

/// A move that gives away less than this is as good as the best.
const AS_GOOD: f64 = 0.015;

impl Verdict<'_> {
    pub fn title(&self) -> String {
        match self.mark {
            Some(mark) => mark.title(),
            None if self.is_hopeless() => tr!("No good move"),
            None if self.loss < AS_GOOD => tr!("Best move"),
            None if Mark::for_loss(self.loss).is_some() => tr!("Nearly as good"),
            None => tr!("Sound move"),
        }
    }

    /// Two short sentences with at most two figures, of which the second says what to do.
    pub fn comment(&self) -> String {
        let (turn, better) = (self.analysis, self.best.action.in_words());
        let is_other_a_bluff = self
            .best
            .action
            .bid()
            .is_some_and(|bid| turn.position.held(bid.face) == 0 || turn.chance_true(bid) < 0.5);
        match self.mark {
            Some(_) => self.fault(),
            None if self.is_hopeless() => [
                tr!("By now every move is likely to lose, and even the best {0}.", self.secures(self.best)),
                tr!("Accept that some rounds are lost, and look at the moves before."),
            ],
            None if self.loss < AS_GOOD => turn.case_for(self.played.action),
            None if is_other_a_bluff => [
                turn.fact_for(self.played.action),
                tr!("Play this, or bluff with {0}, which does about as well.", better),
            ],
            None => [
                turn.fact_for(self.played.action),
                tr!("It is close between this and {0}, so play either.", better),
            ],
        }
        .join(" ")
    }

    /// On a choice of the likeliest raise: the one among `choices` whose chance the bids have moved most. A wrong
    /// answer is set beside the right one. `None` if the bids do not bear the verdict out.
    pub(crate) fn reading(&self, choices: &[Move]) -> Option<String> {
        let (turn, played, best) = (self.analysis, self.played.action.bid()?, self.best.action.bid()?);
        let moved = |bid: &Bid| turn.lift(*bid).abs();
        let telling =
            choices.iter().filter_map(|it| it.bid()).max_by(|a, b| moved(a).total_cmp(&moved(b)))?;
        let fact = if self.mark.is_some() {
            (turn.chance_true(best) > turn.chance_true(played)).then_some(())?;
            tr!(
                "Going by the bids, {0} is {1} likely to be true, against {2} for {3}.",
                best.in_words(),
                turn.likely(best),
                turn.likely(played),
                played.in_words()
            )
        } else {
            tr!(
                "On your dice alone {0} is {1} likely to be true, and the bids make that {2}.",
                telling.in_words(),
                text::percent(turn.position.chance_true(telling)),
                turn.likely(telling)
            )
        };
        Some(
            [fact, tr!("Count on the faces that others name, and doubt those that they pass over.")]
                .join(" "),
        )
    }

    /// The figures of the move and of the best, in one sentence.
    pub fn comparison(&self) -> String {
        let other = self.best;
        let (rules, words) = (self.analysis.position.rules, other.action.in_words());
        match [self.played, other].map(|rated| rated.action) {
            [played, other] if played == other => tr!("This move {0}.", self.secures(self.played)),
            moves if moves.contains(&Move::Exact) => tr!(
                "With the prize for exact counted in, this move is worth {0}, and {1} is worth {2}.",
                self.played.figure_text(),
                words,
                other.figure_text()
            ),
            _ => tr!(
                "This move {0}, against {1} for {2}.",
                stake::keeps(rules, self.played.figure_text()),
                other.figure_text(),
                words
            ),
        }
    }

    /// The bid whose likely count shows why.
    pub fn subject(&self) -> Option<Bid> {
        let standing = self.analysis.position.standing_bid();
        let is_missed_call = self.mark.is_some() && self.best.action.bid().is_none();
        self.played.action.bid().filter(|_| !is_missed_call).or(standing)
    }

    pub(super) fn secures(&self, rated: Rated) -> String {
        stake::keeps(self.analysis.position.rules, text::percent(rated.chance))
    }
}
