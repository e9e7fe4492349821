//! The chance of taking the round with each move, for one hand that plays on as well as it can
//! against the sound strategy. Values are weights: a range's mass times the chance of beating it.

use super::model::Model;
use super::range::{self, Held, Range, Split, Tails};
use crate::solver::{Action, Choice, Line, MOST_RUNGS, Rung};

/// How many of its own later raises the search tries.
#[derive(Clone, Copy)]
pub enum Breadth {
    #[cfg(test)]
    All,
    /// More on likely lines than on rare ones.
    ByLikelihood,
    /// Likewise but fewer, for an opponent whose moves are costly to work out.
    Narrow,
}

impl Breadth {
    fn raises(self, likelihood: f32) -> usize {
        match self {
            #[cfg(test)]
            Self::All => MOST_RUNGS,
            Self::ByLikelihood if likelihood >= 0.05 => 8,
            Self::ByLikelihood if likelihood >= 0.005 => 4,
            Self::ByLikelihood if likelihood >= 0.0005 => 2,
            Self::ByLikelihood => 1,
            Self::Narrow if likelihood >= 0.05 => 6,
            Self::Narrow if likelihood >= 0.01 => 3,
            Self::Narrow if likelihood >= 0.0005 => 1,
            Self::Narrow => 0,
        }
    }
}

/// Every legal move after `line`, in order, with its chance. `theirs` has mass 1.
pub fn rate<M: Model>(model: &M, own: usize, line: Line, theirs: &Range, breadth: Breadth) -> Vec<Choice> {
    let (variant, their_seat) = (model.variant(), 1 - line.mover());
    let own = variant.hands[line.mover()][own].counts;
    let mut search = Search { model, own, their_seat, breadth, spare: Vec::new() };
    let truth = |bid: Rung| Tails::of(theirs, variant, their_seat).making_true(variant.ladder[bid], own);
    let raises =
        variant.raises(line).map(|bid| (Some(bid), search.raise(line, bid, theirs, f32::NEG_INFINITY)));
    let all = raises.chain(line.standing().map(|bid| (None, 1.0 - truth(bid))));
    all.map(|(raise, chance)| (Action::of(raise), chance.clamp(0.0, 1.0))).collect()
}

struct Search<'a, M> {
    model: &'a M,
    own: [u8; 6],
    their_seat: usize,
    breadth: Breadth,
    #[expect(clippy::vec_box, reason = "a split is large, and moves in and out at every node")]
    spare: Vec<Box<Split>>,
}

impl<M: Model> Search<'_, M> {
    /// The value of bidding `bid` after `line`, or anything up to `to_beat` once it cannot exceed that.
    fn raise(&mut self, line: Line, bid: Rung, theirs: &Range, to_beat: f32) -> f32 {
        let (variant, line) = (self.model.variant(), line.then(bid));
        let mut split = self.spare.pop().unwrap_or_default();
        split.divide(self.model, line, theirs);
        let needed = variant.ladder[bid].quantity.saturating_sub(self.own[variant.face(bid)]);
        let catches = |held: &&Held| variant.count(bid, self.their_seat, held.hand.into()) < needed;
        let caught: f32 = split.challengers.iter().filter(catches).map(|held| held.weight).sum();
        let mut at_most = range::mass(theirs) - caught;
        for (reply, repliers) in split.raises() {
            if at_most <= to_beat {
                break;
            }
            at_most -= range::mass(repliers) - self.answer(line.then(reply), reply, repliers);
        }
        self.spare.push(split);
        at_most
    }

    /// The value of the best answer to their `standing` bid, which ends `line`.
    fn answer(&mut self, line: Line, standing: Rung, theirs: &Range) -> f32 {
        let variant = self.model.variant();
        let (mass, tails) = (range::mass(theirs), Tails::of(theirs, variant, self.their_seat));
        let mut best = mass - tails.making_true(variant.ladder[standing], self.own);
        let mut promise = [(0.0, standing); MOST_RUNGS];
        let mut left = 0;
        for bid in variant.raises(line) {
            // Likely bids first; of those about as likely, the lowest, which is challenged least.
            promise[left] =
                (tails.making_true(variant.ladder[bid], self.own) - 0.004 * mass * left as f32, bid);
            left += 1;
        }
        for _ in 0..self.breadth.raises(mass) {
            let next = (0..left).max_by(|&a, &b| promise[a].0.total_cmp(&promise[b].0));
            let Some(next) = next.filter(|_| best < mass) else { break };
            best = best.max(self.raise(line, promise[next].1, theirs, best));
            left -= 1;
            promise.swap(next, left);
        }
        best
    }
}
