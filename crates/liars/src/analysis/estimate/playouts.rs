//! Plays the round on from a bid, with hands that fit the bidding.

use std::collections::HashMap;

use engine::dice::Face;
use engine::random::Random;
use engine::seat::Seat;
use rand::{RngExt, SeedableRng};

use super::lineup::Lineup;
use super::spread::Spread;
use crate::analysis::counts::{Counts, Range};
use crate::analysis::prospect::Prospect;
use crate::mix::share_of;
use crate::mix::{Mix, draw, normalised};
use crate::rules::{Bid, Cost, Cup, Exact, Move, Position};

/// A line that is less likely than this is followed only now and then, and then counts as this likely.
const THIN: f64 = 0.25;
/// Irrational steps, one for each opponent, which spread any number of deals evenly over their hands.
const STRIDES: [f64; Seat::ALL.len() - 1] = [
    0.618_033_988_7,
    0.414_213_562_4,
    0.732_050_807_6,
    0.302_775_637_7,
    0.162_277_660_2,
    0.645_751_311_1,
    0.872_983_346_2,
];

/// What the opponents turn out to hold of one face.
struct Support {
    /// By place, from 1.
    spreads: Vec<Spread>,
    /// Of all but the next player.
    beyond_next: Counts,
    /// Likewise, after a bid on ones, which may make them plain.
    after_ones: Counts,
}

pub struct Playouts<'a> {
    lineup: &'a Lineup<'a>,
    faces: [Support; 6],
    /// Where each opponent's strides start.
    starts: Vec<f64>,
    random: Random,
    /// The number of each line of bids, by that of the line before its last bid. The position's own is 0.
    lines: HashMap<(usize, Bid), usize>,
    turns: HashMap<(usize, Cup), Mix<Move>>,
    /// What those turns took.
    pub effort: usize,
}

impl<'a> Playouts<'a> {
    pub fn new(lineup: &'a Lineup, ranges: &[Range]) -> Self {
        let after_ones = lineup.terms.after(&[Bid { quantity: 1, face: Face::ONE }]);
        let support = |face| Support {
            spreads: ranges[1..].iter().map(|range| Spread::of(range, lineup.terms, face)).collect(),
            beyond_next: Counts::of(&ranges[2..], lineup.terms, face),
            after_ones: Counts::of(&ranges[2..], after_ones, face),
        };
        let mut random = Random::seed_from_u64(seed(lineup.position));
        // Tables of up to six draw as many, and the documented figures rest on that.
        let starts = (1..lineup.seats.len().max(6)).map(|_| random.random()).collect();
        Self {
            lineup,
            faces: Face::ALL.map(support),
            starts,
            random,
            lines: HashMap::new(),
            turns: HashMap::new(),
            effort: 0,
        }
    }

    /// Deal `number` is the same for all bids on a face, so that they are compared like with like.
    fn deal(&self, face: Face, number: u64) -> Vec<Cup> {
        let heights =
            self.starts.iter().zip(STRIDES).map(|(start, stride)| (start + stride * number as f64).fract());
        let others =
            self.faces[face.index()].spreads.iter().zip(heights).map(|(spread, height)| spread.at(height));
        [self.lineup.position.hand].into_iter().chain(others).collect()
    }

    /// From the mover's raise to `first`.
    pub fn play(&mut self, first: Bid, number: u64) -> Prospect {
        self.play_on(self.lineup.position.bids.len(), first, number)
    }

    /// From the `standing` bid, for one whose turn it is not.
    pub fn watch(&mut self, standing: Bid, number: u64) -> Prospect {
        self.play_on(self.lineup.position.bids.len() - 1, standing, number)
    }

    /// From `first`, which follows so many `earlier` bids.
    /// Calls count by their chance instead of being drawn, and only the raises are left to luck.
    fn play_on(&mut self, earlier: usize, first: Bid, number: u64) -> Prospect {
        let (lineup, mut terms, hands) = (self.lineup, self.lineup.terms, self.deal(first.face, number));
        let (mut bids, mut bid, mut line) = (lineup.position.bids[..earlier].to_vec(), first, 0);
        let (mut prospect, mut reach) = (Prospect::default(), 1.0);
        loop {
            let is_first = line == 0 && lineup.place_after(earlier) == 0;
            bids.push(bid);
            terms = terms.after(&[bid]);
            let unused = self.lines.len() + 1;
            line = *self.lines.entry((line, bid)).or_insert(unused);
            let place = lineup.place_after(bids.len());
            let moves = self.turns.entry((line, hands[place])).or_insert_with(|| {
                self.effort += lineup.effort(bids.len());
                lineup.moves(&bids, hands[place])
            });
            let count = |hands: &[Cup]| hands.iter().map(|&hand| terms.count(hand, bid.face)).sum::<u8>();
            let (holds, is_exact) = if is_first {
                // The others have not moved yet, so all that they may hold counts, and not just this deal.
                let (rest, known) = (&self.faces[bid.face.index()].beyond_next, count(&hands[..2]));
                (rest.reach(bid, known), rest.hit(bid, known))
            } else {
                ((count(&hands) >= bid.quantity).into(), (count(&hands) == bid.quantity).into())
            };
            let [challenge, exact] = [Move::Challenge, Move::Exact].map(|call| share_of(moves, call));
            let spotted = if terms.exact == Exact::OthersLose { exact * is_exact } else { 0.0 };
            let lost = match place {
                0 => challenge * holds + exact * (1.0 - is_exact),
                1 => challenge * (1.0 - holds) + spotted,
                _ if lineup.position.rules.cost == Cost::Difference => challenge * is_exact + spotted,
                _ => spotted,
            };
            let raised = (1.0 - challenge - exact).max(0.0);
            if is_first {
                (prospect.caught, prospect.tempted) = (lost, challenge * holds);
                for (raise, chance) in
                    moves.iter().filter_map(|&(chosen, chance)| Some((chosen.bid()?, chance)))
                {
                    let known = hands[..2].iter().map(|&hand| terms.count(hand, raise.face)).sum();
                    let Support { beyond_next, after_ones, .. } = &self.faces[raise.face.index()];
                    let rest = if bid.is_on_ones() { after_ones } else { beyond_next };
                    let falsely = chance * (1.0 - rest.reach(raise, known));
                    let is_bait = raise.face == bid.face && terms.count(hands[0], bid.face) == 0;
                    prospect.falsely_raised += falsely;
                    prospect.trapped += if is_bait { falsely } else { 0.0 };
                }
                prospect.truly_raised = raised - prospect.falsely_raised;
            } else {
                prospect.lost_later += reach * lost;
            }
            reach *= raised;
            if reach < THIN && self.random.random::<f64>() * THIN >= reach {
                return prospect;
            }
            reach = reach.max(THIN);
            let raises = moves.iter().copied().filter(|choice| matches!(choice.0, Move::Bid(_)));
            let Some(Move::Bid(raise)) = draw(&normalised(raises.collect()), &mut self.random) else {
                return prospect;
            };
            bid = raise;
        }
    }
}

/// The same on every platform, and for a hand in any order.
fn seed(position: &Position) -> u64 {
    let hand = position.hand.sorted();
    let bids = position.bids.iter().flat_map(|bid| [bid.quantity, bid.face.pips()]);
    let numbers = position.dice.iter().copied().chain(hand.iter().map(|die| die.pips())).chain(bids);
    numbers.fold(0, |seed: u64, number| seed.wrapping_mul(31).wrapping_add(number.into()))
}
