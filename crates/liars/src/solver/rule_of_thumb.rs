//! Sensible play on the lines and hands that the solved tables leave out.
//!
//! It believes that the other player's last two bids lean towards what they hold. The tables
//! store only what differs from it, so a change here needs new assets.

use std::sync::OnceLock;

use super::{Action, Choice, Line, MOST_RUNGS, Rung, Variant};

/// How much likelier a bid is for each die that backs it: the standing bid, and the one before.
const BACKING: [f64; 2] = [3.0, 2.0];
/// Among raises that are this likely to be true, the highest is taken.
const SAFE_ENOUGH: f64 = 0.55;

const BID_OR_NONE: usize = MOST_RUNGS + 1;

/// Works out each pair of bids when it is first asked for.
pub struct RuleOfThumb {
    variant: Variant,
    /// Below 1, since a true raise can still be outbid, while a right challenge has won.
    raise_worth: f64,
    known: Vec<OnceLock<Box<[Choice]>>>,
}

impl RuleOfThumb {
    pub fn new(variant: Variant, raise_worth: f64) -> Self {
        let seats = if variant.dice[0] == variant.dice[1] { 1 } else { 2 };
        Self {
            variant,
            raise_worth,
            known: (0..seats * BID_OR_NONE * BID_OR_NONE).map(|_| OnceLock::new()).collect(),
        }
    }

    /// The one move of each hand.
    pub fn at(&self, line: Line) -> &[Choice] {
        let (variant, bids) = (&self.variant, [line.standing(), line.earlier().earlier().standing()]);
        let [standing, before] = bids.map(|bid| bid.unwrap_or(MOST_RUNGS));
        // With as many dice, both seats play alike.
        let seat = if variant.dice[0] == variant.dice[1] { 0 } else { line.mover() };
        self.known[(seat * BID_OR_NONE + before) * BID_OR_NONE + standing].get_or_init(|| {
            let belief = Belief::after(variant, seat, bids);
            (0..variant.hands[seat].len())
                .map(|hand| (Action::of(belief.choose(line, hand, self.raise_worth)), 1.0))
                .collect()
        })
    }
}

struct Belief<'a> {
    variant: &'a Variant,
    seat: usize,
    /// For each face, the chance that the other player holds at least 0, 1, … 6 of it.
    at_least: [[f64; 7]; 6],
}

impl<'a> Belief<'a> {
    fn after(variant: &'a Variant, seat: usize, bids: [Option<Rung>; 2]) -> Self {
        let mut at_least = [[0.0; 7]; 6];
        for hand in &variant.hands[1 - seat] {
            let mut weight = hand.chance;
            for (bid, backing) in
                bids.iter().zip(BACKING).filter_map(|(bid, backing)| Some((variant.ladder[(*bid)?], backing)))
            {
                let backers = hand.counts[bid.face.index()].min(bid.quantity.max(2) - 1);
                (0..backers).for_each(|_| weight *= backing);
            }
            for (face, count) in at_least.iter_mut().zip(hand.counts) {
                face[..=count.into()].iter_mut().for_each(|sum| *sum += weight);
            }
        }
        Self { variant, seat, at_least: at_least.map(|face| face.map(|weight| weight / face[0])) }
    }

    fn chance_true(&self, bid: Rung, hand: usize) -> f64 {
        self.at_least[self.variant.face(bid)][usize::from(self.variant.need(bid, self.seat, hand).min(6))]
    }

    /// A raise, or none for a challenge.
    fn choose(&self, line: Line, hand: usize, raise_worth: f64) -> Option<Rung> {
        let safety = |bid: Rung| self.chance_true(bid, hand).min(SAFE_ENOUGH);
        let challenge = line.standing().map_or(0.0, |bid| 1.0 - self.chance_true(bid, hand));
        // More of a face is never safer, so each face offers its lowest raise or one as safe.
        let offer = |mut bid: Rung| {
            let safe = safety(bid);
            while let Some(more) = self.variant.one_more(bid)
                && safe > 0.0
                && safety(more) == safe
            {
                bid = more;
            }
            (safe, bid)
        };
        let offers = self.variant.lowest_on_each_face(self.variant.raises(line)).map(offer);
        let (_, raise) = offers.max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))?;
        (self.chance_true(raise, hand) * raise_worth > challenge).then_some(raise)
    }
}
