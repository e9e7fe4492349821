//! Raises that the mover's own dice make true, for where a challenge is plainly worse.
//!
//! The solver takes a bid outside its tree to be challenged, and the few hands that could do better
//! are too rare to grow the tree.

use std::sync::OnceLock;

use super::holding::Holding;
use super::{Action, Choice, Line, Rung, Variant};

type ByHand = Box<[Option<Choice>]>;

/// Works out each standing bid when it is first asked for.
pub struct Refuges {
    variant: Variant,
    /// By standing bid, by seat, and by whether the ones are tamed.
    known: Vec<[[OnceLock<ByHand>; 2]; 2]>,
}

impl Refuges {
    pub fn new(variant: Variant) -> Self {
        Self { known: variant.ladder.iter().map(|_| Default::default()).collect(), variant }
    }

    /// What each hand plays in place of a challenge. It is empty before the first bid.
    pub fn at(&self, line: Line) -> &[Option<Choice>] {
        let Some(standing) = line.standing() else { return &[] };
        self.known[standing][line.mover()][usize::from(self.variant.is_tamed(line))].get_or_init(|| {
            let choice = |hand| self.of(line, standing, hand).map(|bid| (Action::of(Some(bid)), 1.0));
            (0..self.variant.hands[line.mover()].len()).map(choice).collect()
        })
    }

    /// The highest sure raise, if the standing bid is likelier true than false, or than that the other
    /// player has any right answer to the raise.
    fn of(&self, line: Line, standing: Rung, hand: usize) -> Option<Rung> {
        let variant = &self.variant;
        let (own, others) = (&variant.hands[line.mover()][hand], &variant.hands[1 - line.mover()]);
        let bids = |line| variant.raises(line).filter(|&bid| Some(bid) != variant.exact);
        let quantity = |bid: Rung| variant.ladder[bid].quantity;
        let held = |hand: &Holding, line: Line, bid| {
            hand.counting(variant.is_tamed(line.then(bid)))[variant.face(bid)]
        };
        let is_sure = |&bid: &Rung| held(own, line, bid) >= quantity(bid);
        let sure = bids(line).filter(is_sure).last().filter(|_| !is_sure(&standing))?;
        let answers = variant.lowest_on_each_face(bids(line.then(sure)).collect());
        let (mut holds, mut is_answered) = (0.0, 0.0);
        for other in others {
            let count = |line, bid| held(own, line, bid) + held(other, line, bid);
            let is_exact = variant.exact.is_some() && count(line, sure) == quantity(sure);
            let is_outbid = answers.into_iter().any(|bid| count(line.then(sure), bid) >= quantity(bid));
            holds += other.chance * f64::from(count(line, standing) >= quantity(standing));
            is_answered += other.chance * f64::from(is_exact || is_outbid);
        }
        // The margin keeps rounding from breaking a tie.
        let is_better = holds > f64::min(is_answered, 0.5) + 1e-9;
        (is_better && variant.is_sensible(line, hand, Some(sure))).then_some(sure)
    }
}
