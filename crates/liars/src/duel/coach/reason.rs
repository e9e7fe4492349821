//! Why a move is good or bad: which of the `grounds` to give, and in what order.

use super::grounds::{Raise, Turn};
use super::{Analysis, Verdict};
use crate::duel::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    OwnDice,
    TheirBids,
    GivesAway,
    LeavesThem,
}

impl Idea {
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
        let (hand, odds, reading) = (self.hand, self.odds, self.reading);
        Verdict { played: self.hint, best: self.moves[0], hand, odds, reading }.reason()
    }
}

impl Verdict {
    /// What speaks for the move or, if it is marked, why the best one is better.
    pub fn reason(&self) -> Reason {
        let turn = Turn::new(self.hand, self.reading);
        let raise = |bid, chance| Raise::new(&turn, bid, chance);
        let better = self.mark().map(|_| self.best.action);
        let grounds = match (self.played.action, better) {
            (Move::Challenge, Some(Move::Bid(best))) => {
                let best = raise(best, self.best.chance);
                vec![turn.standing(), Some(turn.better(best.bid)), best.merit()]
            }
            (Move::Challenge, _) => vec![turn.standing(), turn.lasting_doubt(), turn.lack_of_raises()],
            (Move::Bid(bid), Some(Move::Challenge)) => {
                let played = raise(bid, self.played.chance);
                vec![
                    played.flaw().or_else(|| Some(turn.support(bid))),
                    turn.better_to_challenge(),
                    turn.lasting_doubt(),
                ]
            }
            (Move::Bid(bid), Some(Move::Bid(best))) => {
                let (played, best) = (raise(bid, self.played.chance), raise(best, self.best.chance));
                vec![Some(turn.support(bid)), Some(turn.better(best.bid)), Some(played.beside(&best))]
            }
            (Move::Bid(bid), None) => {
                let played = raise(bid, self.played.chance);
                let outlook = played.merit().or_else(|| turn.poor_challenge()).or_else(|| played.sequel());
                vec![Some(turn.support(bid)), outlook, turn.impression(bid)]
            }
        };
        Reason(grounds.into_iter().flatten().collect())
    }
}
