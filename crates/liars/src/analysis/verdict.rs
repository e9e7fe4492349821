//! What a move cost.

use super::mark::Mark;
use super::turn::{Analysis, Rated};
use crate::rules::Move;

/// Among estimates, a move that sound play makes this often is never marked.
const SOUND_PLAY: f64 = 0.1;
/// What an estimate's loss is let off when the reading of a bid is a guess.
const BENEFIT_OF_A_GUESS: f64 = 0.05;

/// A move beside a better one. It holds nothing that the player could not know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict<'a> {
    pub analysis: &'a Analysis,
    pub played: Rated,
    /// What to set beside it.
    pub best: Rated,
    /// The worth that it gave away.
    pub loss: f64,
    pub mark: Option<Mark>,
}

impl<'a> Verdict<'a> {
    /// Where `best` is known to be the better move.
    pub fn beside(analysis: &'a Analysis, played: Rated, best: Rated) -> Self {
        let loss = (best.worth - played.worth).max(0.0);
        Self { analysis, played, best, loss, mark: Mark::for_loss(loss) }
    }

    /// The best estimate may be a lucky one, or a trick that works only on these very computers.
    /// So the yardstick is sound play, and the mark is for what the estimates' errors cannot explain.
    fn among_estimates(analysis: &'a Analysis, played: Rated) -> Self {
        let moves = || analysis.moves.iter().copied();
        let loss = moves().map(|rated| rated.sound * (rated.worth - played.worth)).sum::<f64>().max(0.0);
        let error_from =
            |rated: Rated| (rated.sound - f64::from(rated.action == played.action)) * rated.error;
        let guessed = if analysis.is_a_guess { BENEFIT_OF_A_GUESS } else { 0.0 };
        let doubt = moves().map(error_from).fold(0.0, f64::hypot) + guessed;
        let mark = Mark::for_loss(loss - doubt).filter(|_| played.sound < SOUND_PLAY);
        let best = moves().find(|rated| mark.is_none() || rated.sound > 0.0).unwrap_or(analysis.hint);
        Self { analysis, played, best, loss, mark }
    }

    pub fn is_bluff(&self) -> bool {
        self.analysis.position.is_bluff(self.played.action)
    }

    /// Whether no move could earn a mark, so that none deserves praise either.
    pub fn is_hopeless(&self) -> bool {
        Mark::for_loss(self.best.worth).is_none()
    }
}

impl Analysis {
    /// `None` if `action` is not legal here.
    pub fn judge(&self, action: Move) -> Option<Verdict<'_>> {
        self.rated(action).map(|played| self.verdict_on(played))
    }

    pub fn verdict_on(&self, played: Rated) -> Verdict<'_> {
        if self.is_exact() {
            Verdict::beside(self, played, self.moves[0])
        } else {
            Verdict::among_estimates(self, played)
        }
    }

    /// Before `action` is marked on a guess, this tries the other guesses and keeps the kindest.
    pub fn fairest_to(self, action: Move) -> Self {
        let loss = |analysis: &Self| analysis.judge(action).map_or(0.0, |verdict| verdict.loss);
        let others = if Mark::for_loss(loss(&self)).is_some() { self.other_guesses() } else { Vec::new() };
        others
            .into_iter()
            .fold(self, |kindest, other| if loss(&other) < loss(&kindest) { other } else { kindest })
    }
}
