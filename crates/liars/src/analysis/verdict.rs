//! What a move cost.

use super::mark::Mark;
use super::rated::Rated;
use super::turn::{Analysis, Focus, Query};
use crate::rules::{Move, Position};

/// Where the best move does worse than this, none deserves praise.
const HOPELESS: f64 = 0.2;

/// A move beside a better one. It holds nothing that the player could not know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict<'a> {
    pub analysis: &'a Analysis,
    pub played: Rated,
    /// What to set beside it.
    pub best: Rated,
    /// The worth that it gave away, and never less than the figures show.
    pub loss: f64,
    pub mark: Option<Mark>,
}

impl<'a> Verdict<'a> {
    pub fn beside(analysis: &'a Analysis, played: Rated, best: Rated) -> Self {
        let shown = |rated: Rated| (100.0 * rated.figure()).round();
        let loss = (best.worth - played.worth).max(best.figure() - played.figure()).clamp(0.0, 1.0);
        // A mark needs more than the estimates' errors explain, but a gap that reads as a blunder's has one.
        let is_plain = Mark::for_loss((shown(best) - shown(played)) / 100.0) == Some(Mark::Blunder);
        let mark = Mark::for_loss(loss)
            .filter(|_| is_plain || Mark::for_loss(loss - played.error.hypot(best.error)).is_some());
        Self { analysis, played, best, loss, mark }
    }

    pub fn is_bluff(&self) -> bool {
        self.analysis.position.is_bluff(self.played.action)
    }

    pub fn is_hopeless(&self) -> bool {
        self.best.figure() < HOPELESS
    }
}

impl Analysis {
    /// For a verdict on `action` against people.
    pub fn fair_to(position: &Position, action: Move) -> Self {
        Self::of(position, Query { focus: Focus::Played(action), ..Query::default() }).kindest_to(action)
    }

    /// Before `action` is marked on a guess, this tries the other guesses and keeps the kindest.
    pub fn kindest_to(self, action: Move) -> Self {
        let loss = |analysis: &Self| analysis.judge(action).map_or(0.0, |verdict| verdict.loss);
        let others = if Mark::for_loss(loss(&self)).is_some() { self.other_guesses() } else { Vec::new() };
        others.into_iter().fold(self, |kindest, it| if loss(&it) < loss(&kindest) { it } else { kindest })
    }

    /// With every move's figure fit to show.
    pub fn for_any_move(self) -> Self {
        if self.is_exact() { self } else { Self::new(&self.position, self.against) }
    }

    /// `None` if `action` is not legal here.
    pub fn judge(&self, action: Move) -> Option<Verdict<'_>> {
        self.rated(action).map(|played| self.verdict_on(played))
    }

    pub fn verdict_on(&self, played: Rated) -> Verdict<'_> {
        Verdict::beside(self, played, self.moves[0])
    }
}
