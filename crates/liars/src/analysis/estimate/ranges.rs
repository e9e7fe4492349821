//! What the bids say about each player's dice, by Bayes' rule on the way that each is taken to play.

use super::lineup::Lineup;
use crate::analysis::counts::Range;
use crate::mix::normalised;
use crate::mix::share_of;
use crate::rules::{Bid, Cup, Move, Terms};

/// How much a reading may take. The latest bids say most, and are read first.
const EFFORT: usize = 28_000;
/// A hand that later bids have made rarer than this is not worth a turn.
const FAINT: f64 = 1e-4;
/// The weight of a bid that the model would not make: from a person, and from a computer.
const STRAYING: [f64; 2] = [0.02, 0.0002];

pub struct Ranges {
    /// The mover's is their one hand.
    pub by_place: Vec<Range>,
    /// Whether somebody made a bid that their model seldom or never makes.
    pub is_a_guess: bool,
}

impl Ranges {
    pub fn of(lineup: &Lineup) -> Self {
        let others = (1..lineup.seats.len()).map(|place| Cup::every(lineup.dice(place)).to_vec());
        let by_place = [vec![(lineup.position.hand, 1.0)]].into_iter().chain(others).collect();
        let (mut reading, mut effort) = (Self { by_place, is_a_guess: false }, 0);
        for index in (0..lineup.position.bids.len()).rev().filter(|&index| lineup.place_after(index) != 0) {
            let hands = reading.by_place[lineup.place_after(index)].iter().filter(|hand| hand.1 >= FAINT);
            effort += hands.count() * lineup.effort(index);
            if effort > EFFORT {
                break;
            }
            reading.hear(lineup, index);
        }
        reading
    }

    fn hear(&mut self, lineup: &Lineup, index: usize) {
        let (place, bids) = (lineup.place_after(index), &lineup.position.bids);
        let (bid, straying) = (bids[index], STRAYING[usize::from(lineup.computers[place].is_some())]);
        let (terms, mut modelled, mut strayed) = (lineup.terms_after(index), 0.0, 0.0);
        let weighed = self.by_place[place].iter().map(|&(hand, chance)| {
            let stray = chance * straying * appeal(terms, bid, hand);
            let moves = if chance < FAINT { Vec::new() } else { lineup.moves(&bids[..index], hand) };
            let usual = chance * share_of(&moves, Move::Bid(bid));
            (modelled, strayed) = (modelled + usual, strayed + stray);
            (hand, usual + stray)
        });
        self.by_place[place] = normalised(weighed.collect());
        self.is_a_guess |= strayed > modelled;
    }
}

/// How readily somebody who strays makes `bid`: people name what they hold, and what looks true.
/// It is never 0, so no bid rules out a hand.
fn appeal(terms: Terms, bid: Bid, hand: Cup) -> f64 {
    (0.02 + terms.chance_true(bid, hand)) * f64::from(1 + terms.count(hand, bid.face)) / 2.0
}

/// The hands with which a sound mover makes `bid`, if they are enough to tell.
pub fn impression(lineup: &Lineup, bid: Bid) -> Option<Range> {
    const TELLING: f64 = 0.01;
    let making = |&(hand, chance): &(Cup, f64)| {
        (hand, chance * share_of(&lineup.moves(&lineup.position.bids, hand), Move::Bid(bid)))
    };
    let bidders: Range = Cup::every(lineup.dice(0)).iter().map(making).collect();
    (bidders.iter().map(|hand| hand.1).sum::<f64>() >= TELLING).then(|| normalised(bidders))
}
