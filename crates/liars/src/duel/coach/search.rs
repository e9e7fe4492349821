//! The chance of taking the round with each move, for one hand that plays on as well as it can
//! against the sound strategy. Values are weights: a range's mass times the chance of beating it.

use super::model::Model;
use super::range::{self, Counts, Held, Range, Split};
use crate::duel::{Bid, Move};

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
            Self::All => Bid::COUNT,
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

/// Every legal move after `bids`, in order, with its chance. `theirs` has mass 1.
pub fn rate<M: Model>(
    model: &M,
    own: usize,
    bids: &[Bid],
    theirs: &Range,
    breadth: Breadth,
) -> Vec<(Move, f32)> {
    let own = model.hands()[own].counts;
    let mut search = Search { model, own, breadth, bids: bids.to_vec(), spare: Vec::new() };
    let standing = bids.last().copied();
    let challenge = standing.map(|bid| 1.0 - Counts::of(theirs, model.hands()).making_true(bid, own));
    raises::<M>(standing)
        .map(|bid| (Move::Bid(bid), search.raise(bid, theirs, f32::NEG_INFINITY)))
        .chain(challenge.map(|chance| (Move::Challenge, chance)))
        .map(|(chosen, chance)| (chosen, chance.clamp(0.0, 1.0)))
        .collect()
}

fn raises<M: Model>(standing: Option<Bid>) -> impl Iterator<Item = Bid> {
    Bid::above(standing).take_while(|bid| bid.index() < M::BIDS)
}

struct Search<'a, M> {
    model: &'a M,
    own: [u8; 6],
    breadth: Breadth,
    bids: Vec<Bid>,
    #[expect(clippy::vec_box, reason = "a split is large, and moves in and out at every node")]
    spare: Vec<Box<Split>>,
}

impl<M: Model> Search<'_, M> {
    /// The value of bidding `bid`, or anything up to `to_beat` once it cannot exceed that.
    fn raise(&mut self, bid: Bid, theirs: &Range, to_beat: f32) -> f32 {
        self.bids.push(bid);
        let mut split = self.spare.pop().unwrap_or_else(|| Box::new(Split::new()));
        split.divide(self.model, &self.bids, theirs);
        let (hands, face) = (self.model.hands(), bid.face().index());
        let catches = |held: &&Held| held.count(bid, hands) + self.own[face] < bid.quantity();
        let caught: f32 = split.challengers.iter().filter(catches).map(|held| held.weight).sum();
        let mut at_most = range::mass(theirs) - caught;
        for (reply, repliers) in split.raises() {
            if at_most <= to_beat {
                break;
            }
            at_most -= range::mass(repliers) - self.answer(reply, repliers);
        }
        self.spare.push(split);
        self.bids.pop();
        at_most
    }

    /// The value of the best answer to their `standing` bid.
    fn answer(&mut self, standing: Bid, theirs: &Range) -> f32 {
        let (mass, counts) = (range::mass(theirs), Counts::of(theirs, self.model.hands()));
        let mut best = mass - counts.making_true(standing, self.own);
        let mut promise = [(0.0, standing); Bid::COUNT];
        let mut left = 0;
        for bid in raises::<M>(Some(standing)) {
            // Likely bids first; of those about as likely, the lowest, which is challenged least.
            promise[left] = (counts.making_true(bid, self.own) - 0.004 * mass * left as f32, bid);
            left += 1;
        }
        self.bids.push(standing);
        for _ in 0..self.breadth.raises(mass) {
            let next = (0..left).max_by(|&a, &b| promise[a].0.total_cmp(&promise[b].0));
            let Some(next) = next.filter(|_| best < mass) else { break };
            best = best.max(self.raise(promise[next].1, theirs, best));
            left -= 1;
            promise.swap(next, left);
        }
        self.bids.pop();
        best
    }
}
