//! How well each hand explains one player's bids, for a person of a given manner.

use super::lineup::Lineup;
use super::manners::{Manner, PlainOdds, Talk};
use crate::analysis::counts::Range;
use crate::rules::{Bid, Cup, Terms};

/// So many of a player's latest bids are read.
const RECALL: usize = 3;
/// The weight of a bid that the manner would not make.
const WHIM: f64 = 0.01;

pub struct Testimony {
    place: usize,
    dice: u8,
    odds: [PlainOdds; 2],
    /// Each bid, with what came before it.
    turns: Vec<(Talk, Bid)>,
}

impl Testimony {
    pub fn of(lineup: &Lineup, place: usize) -> Self {
        let turn = |index| (Talk::after(lineup, index), lineup.position.bids[index]);
        let turns = lineup.bids_of(place).take(RECALL).map(turn).collect();
        Self { place, dice: lineup.dice(place), odds: PlainOdds::both(lineup), turns }
    }

    /// For each hand, the chance that one of `manners`, whoever it is, rolls it and bids so.
    pub fn weights(&self, manners: &[Manner]) -> Range {
        let weigh = |&(hand, chance): &(Cup, f64)| {
            let fit: f64 = manners.iter().map(|manner| self.fit(manner, hand)).sum();
            (hand, chance * fit / manners.len() as f64)
        };
        Cup::every(self.dice).iter().map(weigh).collect()
    }

    fn fit(&self, manner: &Manner, hand: Cup) -> f64 {
        let of_turn = |(talk, bid): &(Talk, Bid)| {
            let odds = &self.odds[usize::from(talk.terms.has_wild_ones())];
            manner.chance_of(*bid, odds, talk, self.place, hand) + WHIM * appeal(talk.terms, *bid, hand)
        };
        self.turns.iter().map(of_turn).product()
    }
}

/// How readily somebody makes `bid` who names what they hold, and what looks true. It is never 0, so no
/// bid rules out a hand.
pub fn appeal(terms: Terms, bid: Bid, hand: Cup) -> f64 {
    (0.1 + terms.chance_true(bid, hand)) * f64::from(2 + terms.count(hand, bid.face)) / 4.0
}
