//! Why a move is good or bad: which of the `grounds` to give, and in what order.

use super::{Analysis, Rated};
use crate::dudo::Move;

impl Analysis {
    /// Why the hint is the move to make.
    pub fn reason(&self) -> String {
        self.explain(&self.hint)
    }

    /// What speaks for `action` or, if it is marked, why another is better. `None` if it is not legal.
    pub fn reason_for(&self, action: Move) -> Option<String> {
        Some(self.explain(&self.rated(action)?))
    }

    pub(super) fn explain(&self, played: &Rated) -> String {
        let better = self.mark(played).map(|_| self.model_move().action);
        let grounds = match (played.action, better) {
            (Move::Bid(bid), None) => {
                vec![
                    Some(self.support(bid)),
                    self.impression(bid),
                    self.answer(bid),
                    self.poor_challenge(played),
                ]
            }
            (Move::Bid(bid), Some(Move::Bid(best))) => {
                vec![Some(self.support(bid)), Some(self.support(best)), self.beside(bid, best)]
            }
            (Move::Bid(bid), Some(call)) => vec![self.call(call), Some(self.support(bid)), self.danger(bid)],
            (call, None) => vec![self.call(call), self.lack_of_raises()],
            (call, Some(Move::Bid(best))) => {
                vec![self.call(call), Some(self.support(best)), self.answer(best)]
            }
            (call, Some(other)) => vec![self.call(call), self.call(other)],
        };
        grounds.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn call(&self, call: Move) -> Option<String> {
        let bid = self.position.standing_bid()?;
        Some(if call == Move::Exact { self.exactness(bid, self.rated(call)?) } else { self.standing(bid) })
    }
}
