//! The best response to a person's style. A value is a range's mass times the chance of beating it.

use engine::dice::Hand;

use super::features::Spot;
use super::forecast::{self, Forecast, Range, at_least, mass};
use super::style::Style;
use crate::duel::odds::chance_true;
use crate::duel::{Bid, Move};

/// For each of these that a line's chance reaches, one more of its own raises is followed up.
const LIKELY_LINES: [f32; 2] = [0.1, 0.2];
/// On a line rarer than this, it only counts on a challenge.
const RARE_LINE: f32 = 0.01;
/// The worth of a true raise that is not followed up: it can still be outbid.
const RAISE_WORTH: f32 = 0.75;
/// How many of its own raises a line may hold.
const DEEPEST: usize = 2;

pub struct Search<'a> {
    style: &'a Style,
    own: Hand,
    bids: Vec<Bid>,
    /// How many of `bids` were really made.
    made: usize,
    theirs: Range,
}

impl<'a> Search<'a> {
    pub fn new(style: &'a Style, bids: &[Bid], own: Hand) -> Self {
        Self { style, own, bids: bids.to_vec(), made: bids.len(), theirs: forecast::read(style, bids) }
    }

    /// The best move, and how much likelier it is to take the round than the `usual` moves are.
    /// `None` if it is no better than they.
    pub fn improve_on(mut self, usual: &[(Move, f64)]) -> Option<(Move, f32)> {
        let (mut best, mut to_beat, mut mean) = (None, 0.0, 0.0);
        let others = self.sensible_moves().filter(|chosen| usual.iter().all(|(other, _)| other != chosen));
        for (chosen, chance) in usual.iter().copied().chain(others.map(|chosen| (chosen, 0.0))) {
            let value = self.value(chosen, if chance > 0.0 { f32::MIN } else { to_beat });
            mean += chance as f32 * value;
            if value > to_beat {
                (best, to_beat) = (Some(chosen), value);
            }
        }
        best.filter(|_| to_beat > mean).map(|chosen| (chosen, to_beat - mean))
    }

    /// However odd the person, it never plays against what its own dice make certain.
    fn sensible_moves(&self) -> impl Iterator<Item = Move> + use<> {
        let (own, spot) = (self.own, Spot::after(&self.bids));
        let truth = spot.standing.map(|bid| chance_true(bid, own));
        let raises = spot.raises(None).filter(move |&bid| truth != Some(0.0) && chance_true(bid, own) > 0.0);
        truth.filter(|&truth| truth < 1.0).map(|_| Move::Challenge).into_iter().chain(raises.map(Move::Bid))
    }

    fn value(&mut self, chosen: Move, to_beat: f32) -> f32 {
        let theirs = self.theirs;
        match chosen {
            Move::Bid(bid) => self.raise(bid, &theirs, to_beat),
            Move::Challenge => self.bids.last().map_or(0.0, |&bid| 1.0 - self.making_true(bid, &theirs)),
        }
    }

    /// The value of bidding `bid`, or anything up to `to_beat` once it cannot exceed that.
    fn raise(&mut self, bid: Bid, theirs: &Range, to_beat: f32) -> f32 {
        self.bids.push(bid);
        let Forecast { challengers, raisers } = Forecast::new(self.style, &self.bids, theirs, None);
        let mut at_most = mass(theirs) - mass(&challengers) + self.making_true(bid, &challengers);
        for (reply, repliers) in &raisers {
            if at_most <= to_beat {
                break;
            }
            at_most -= mass(repliers) - self.answer(*reply, repliers);
        }
        self.bids.pop();
        at_most
    }

    /// The value of the best answer to their `standing` bid.
    fn answer(&mut self, standing: Bid, theirs: &Range) -> f32 {
        let likelihood = mass(theirs);
        let mut best = likelihood - self.making_true(standing, theirs);
        // No raise is worth looking at beside a challenge as good as this.
        if likelihood < RARE_LINE || best >= RAISE_WORTH * likelihood {
            return best;
        }
        let mut raises: Vec<(Bid, f32)> =
            Bid::above(Some(standing)).take(6).map(|bid| (bid, self.making_true(bid, theirs))).collect();
        raises.sort_by(|a, b| b.1.total_cmp(&a.1));
        let breadth = LIKELY_LINES.iter().filter(|&&line| likelihood >= line).count();
        if breadth == 0 || self.bids.len() + 1 >= self.made + 2 * DEEPEST {
            return raises.first().map_or(best, |&(_, truth)| best.max(RAISE_WORTH * truth));
        }
        self.bids.push(standing);
        for (bid, _) in raises.into_iter().take(breadth) {
            best = best.max(self.raise(bid, theirs, best));
        }
        self.bids.pop();
        best
    }

    fn making_true(&self, bid: Bid, theirs: &Range) -> f32 {
        let needed = bid.quantity().saturating_sub(self.own.count(bid.face())).min(6);
        at_least(theirs, bid.face().index())[usize::from(needed)]
    }
}
