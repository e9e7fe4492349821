//! Why a move is good or bad: which grounds to give, and in what order.

use crate::analysis::{Analysis, Verdict};
use crate::rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    OwnDice,
    TheirBids,
    GivesAway,
    LeavesThem,
}

impl Idea {
    pub(super) fn says(self, text: String) -> Ground {
        Ground { idea: self, text }
    }

    pub fn title(self) -> String {
        match self {
            Self::OwnDice => tr!("What your dice support"),
            Self::TheirBids => tr!("What their bids suggest"),
            Self::GivesAway => tr!("What it gives away"),
            Self::LeavesThem => tr!("What it leaves them"),
        }
    }
}

/// One sentence, addressed to the player who moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground {
    pub idea: Idea,
    pub text: String,
}

/// One to three grounds, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason(pub Vec<Ground>);

impl Reason {
    pub fn text(&self) -> String {
        self.0.iter().map(|ground| ground.text.as_str()).collect::<Vec<_>>().join(" ")
    }
}

impl Analysis {
    /// Why the hint is the move to make.
    pub fn reason(&self) -> Reason {
        self.verdict_on(self.hint).reason()
    }
}

impl Verdict<'_> {
    /// What speaks for the move or, if it is marked, why the best one is better.
    pub fn reason(&self) -> Reason {
        let (turn, better) = (self.analysis, self.mark.map(|_| self.best.action));
        let recommended = |action: Move| {
            let Ground { idea, text } = turn.case_for(action)?;
            Some(idea.says(format!("{} {text}", tr!("The better move is {0}.", action.in_words()))))
        };
        let own_case = turn.case_for(self.played.action);
        let grounds = match (self.played.action, better) {
            (Move::Bid(bid), None) => {
                let outlook = turn.merit(bid).or_else(|| turn.poor_challenge()).or_else(|| turn.sequel(bid));
                [own_case, outlook, turn.giveaway(bid)]
            }
            (Move::Bid(bid), Some(best @ Move::Bid(raise))) => {
                [own_case, recommended(best), turn.beside(bid, raise)]
            }
            (Move::Bid(bid), Some(call)) => {
                [turn.flaw(bid).or(own_case), recommended(call), turn.lasting_doubt(call)]
            }
            (_, Some(best)) => [own_case, recommended(best), best.bid().and_then(|raise| turn.merit(raise))],
            (call, None) => [own_case, turn.lasting_doubt(call), turn.lack_of_raises()],
        };
        Reason(grounds.into_iter().flatten().collect())
    }
}
