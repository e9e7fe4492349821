//! What the bids say about each player's dice, by Bayes' rule on the way that each is taken to play.

use std::collections::HashMap;

use super::range::{Range, rolled};
use super::table::{Table, share_of};
use crate::dudo::{Bid, Cup, Move};
use crate::mix::normalised;

/// How much a reading may take. The latest bids say most, and are read first.
const EFFORT: usize = 28_000;
/// A hand that later bids have made rarer than this is not worth a turn.
const FAINT: f64 = 1e-4;
/// The weight of a bid that the model would not make: from a person, and from a computer.
const STRAYING: [f64; 2] = [0.02, 0.0002];

pub struct Reading {
    /// By place. The mover's is their one hand.
    pub ranges: Vec<Range>,
    /// Whether somebody made a bid that their model seldom or never makes.
    pub is_a_guess: bool,
}

impl Reading {
    pub fn of(table: &Table) -> Self {
        let others = (1..table.seats.len()).map(|place| rolled(table.dice(place)));
        let ranges = [vec![(table.position.hand, 1.0)]].into_iter().chain(others).collect();
        let (mut reading, mut effort) = (Self { ranges, is_a_guess: false }, 0);
        for index in (0..table.position.bids.len()).rev().filter(|&index| table.place_after(index) != 0) {
            let hands = reading.ranges[table.place_after(index)].iter().filter(|hand| hand.1 >= FAINT);
            effort += hands.count() * table.effort(index);
            if effort > EFFORT {
                break;
            }
            reading.hear(table, index);
        }
        reading
    }

    fn hear(&mut self, table: &Table, index: usize) {
        let (place, bids) = (table.place_after(index), &table.position.bids);
        let (bid, straying) = (bids[index], STRAYING[usize::from(table.computers[place].is_some())]);
        let (mut modelled, mut strayed) = (0.0, 0.0);
        let weighed = self.ranges[place].iter().map(|&(hand, chance)| {
            let stray = chance * straying * appeal(table, bid, hand);
            let moves = if chance < FAINT { Vec::new() } else { table.moves(&bids[..index], hand) };
            let usual = chance * share_of(&moves, Move::Bid(bid));
            (modelled, strayed) = (modelled + usual, strayed + stray);
            (hand, usual + stray)
        });
        self.ranges[place] = normalised(weighed.collect());
        self.is_a_guess |= strayed > modelled;
    }
}

/// How readily somebody who strays makes `bid`: people name what they hold, and what looks true.
/// It is never 0, so no bid rules out a hand.
fn appeal(table: &Table, bid: Bid, hand: Cup) -> f64 {
    (0.02 + table.terms.chance_true(bid, hand)) * f64::from(1 + table.terms.count(hand, bid.face)) / 2.0
}

/// For each bid that Hard makes here with enough hands to tell, how many of its face it then holds on average.
pub fn impressions(table: &Table) -> HashMap<Bid, f64> {
    const TELLING: f64 = 0.01;
    let mut sums = HashMap::<Bid, (f64, f64)>::new();
    for (hand, chance) in rolled(table.dice(0)) {
        for (chosen, share) in table.moves(&table.position.bids, hand) {
            if let Move::Bid(bid) = chosen {
                let (made, held) = sums.entry(bid).or_default();
                *made += chance * share;
                *held += chance * share * f64::from(table.terms.count(hand, bid.face));
            }
        }
    }
    sums.into_iter()
        .filter(|(_, sum)| sum.0 >= TELLING)
        .map(|(bid, (made, held))| (bid, held / made))
        .collect()
}
