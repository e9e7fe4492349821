//! Sensible play for five dice each, on the lines and hands that the solved tables leave out.
//!
//! It believes that the other player's last two bids lean towards what they hold. The tables
//! store only what differs from it, so a change here needs a new asset.

use std::sync::OnceLock;

use super::Line;
use crate::engine::dice::Face;
use crate::games::duel::hands::{self, HANDS, SortedHand};
use crate::games::duel::{Bid, Move};

/// How much likelier a bid is for each die that backs it: the standing bid, and the one before.
const BACKING: [f64; 2] = [3.0, 2.0];
/// Among raises that are this likely to be true, the highest is taken.
const SAFE_ENOUGH: f64 = 0.55;
/// A true raise can still be outbid, while a right challenge has won.
const RAISE_WORTH: f64 = 0.85;

const BID_OR_NONE: usize = Bid::COUNT + 1;

/// Works out each pair of bids when it is first asked for.
pub struct RuleOfThumb(Vec<OnceLock<Box<[Move; HANDS]>>>);

impl RuleOfThumb {
    pub fn new() -> Self {
        Self((0..BID_OR_NONE * BID_OR_NONE).map(|_| OnceLock::new()).collect())
    }

    /// The move of each hand.
    pub fn at(&self, line: Line) -> &[Move] {
        let bids = [line.standing(), line.earlier().earlier().standing()];
        let [standing, before] = bids.map(|bid| bid.map_or(Bid::COUNT, Bid::index));
        &**self.0[before * BID_OR_NONE + standing].get_or_init(|| {
            let belief = Belief::after(bids);
            Box::new(std::array::from_fn(|hand| belief.choose(bids[0], &hands::all()[hand])))
        })
    }
}

/// For each face, the chance that the other player holds at least 0, 1, … 6 of it.
struct Belief([[f64; 7]; 6]);

impl Belief {
    fn after(bids: [Option<Bid>; 2]) -> Self {
        let mut at_least = [[0.0; 7]; 6];
        for hand in hands::all() {
            let mut weight = hand.chance;
            for (bid, backing) in
                bids.iter().zip(BACKING).filter_map(|(bid, backing)| Some(((*bid)?, backing)))
            {
                let backers = hand.counts[bid.face().index()].min(bid.quantity().max(2) - 1);
                (0..backers).for_each(|_| weight *= backing);
            }
            for (face, count) in at_least.iter_mut().zip(hand.counts) {
                face[..=count.into()].iter_mut().for_each(|sum| *sum += weight);
            }
        }
        Self(at_least.map(|face| face.map(|weight| weight / face[0])))
    }

    fn chance_true(&self, bid: Bid, own: &SortedHand) -> f64 {
        let face = bid.face().index();
        self.0[face][usize::from(bid.quantity().saturating_sub(own.counts[face]).min(6))]
    }

    fn choose(&self, standing: Option<Bid>, own: &SortedHand) -> Move {
        let safety = |bid: &Bid| self.chance_true(*bid, own).min(SAFE_ENOUGH);
        let challenge = standing.map_or(0.0, |bid| 1.0 - self.chance_true(bid, own));
        // More of a face is never safer, so each face offers its lowest raise or one as safe.
        let offer = |mut bid: Bid| {
            let safe = safety(&bid);
            while let Some(more) = Bid::new(bid.quantity() + 1, bid.face())
                && safe > 0.0
                && safety(&more) == safe
            {
                bid = more;
            }
            (safe, bid)
        };
        Bid::above(standing)
            .take(Face::ALL.len())
            .map(offer)
            .max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))
            .map(|(_, raise)| raise)
            .filter(|&raise| self.chance_true(raise, own) * RAISE_WORTH > challenge)
            .map_or(Move::Challenge, Move::Bid)
    }
}
