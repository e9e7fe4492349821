//! The skills that errors are put down to, each with the drill that trains it.

use text::percent;

use super::practice::PuzzleKind;
use crate::analysis::Verdict;
use crate::rules::Move;

/// In rounds. Less than this, over all reviewed matches, is no weakness.
const LEAST_WEAKNESS: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Calling,
    Bluffing,
    Raising,
    Reading,
}

impl Skill {
    pub const ALL: [Self; 4] = [Self::Calling, Self::Bluffing, Self::Raising, Self::Reading];

    /// The one that would have found the better move.
    pub(super) fn lacking_in(verdict: Verdict) -> Self {
        let (Move::Bid(played), Move::Bid(best)) = (verdict.played.action, verdict.best.action) else {
            return Self::Calling;
        };
        let shift = |bid| verdict.analysis.chance_true(bid) - verdict.analysis.position.chance_true(bid);
        if shift(best) - shift(played) >= 0.2 {
            Self::Reading
        } else if verdict.analysis.position.is_bluff(verdict.best.action) {
            Self::Bluffing
        } else {
            Self::Raising
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Calling => tr!("Knowing when to challenge"),
            Self::Bluffing => tr!("Choosing a bluff"),
            Self::Raising => tr!("Choosing a raise"),
            Self::Reading => tr!("Reading their bids"),
        }
    }

    pub fn drill(self) -> PuzzleKind {
        match self {
            Self::Calling => PuzzleKind::CallOrRaise,
            Self::Bluffing => PuzzleKind::FindTheBluff,
            Self::Raising => PuzzleKind::PickTheRaise,
            Self::Reading => PuzzleKind::ReadTheBids,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weakness {
    pub skill: Skill,
    /// Of all that marked moves gave away.
    pub share: f64,
}

impl Weakness {
    /// From the rounds lost to each of [`Skill::ALL`].
    pub(super) fn among(losses: [f64; 4]) -> Option<Self> {
        let (skill, loss) = Skill::ALL.into_iter().zip(losses).max_by(|a, b| a.1.total_cmp(&b.1))?;
        (loss >= LEAST_WEAKNESS).then(|| Self { skill, share: loss / losses.iter().sum::<f64>() })
    }

    pub fn sentence(&self) -> String {
        tr!("{0}: this accounts for {1} of what your errors cost.", self.skill.title(), percent(self.share))
    }
}
