//! The perfect counter-strategy: it knows the strategy, remembers the whole round and may make
//! any legal bid. Nothing is sampled, and nothing is shared with the solver's own arithmetic.

use rayon::prelude::*;

use super::{Line, Rung, Strategy, Variant};
use crate::rules::Bid;

/// The share of rounds that the counter-strategy wins.
#[derive(Clone, Copy, Debug)]
pub struct BestResponse {
    pub as_opener: f64,
    pub as_second: f64,
}

impl BestResponse {
    pub fn against(strategy: &Strategy, variant: &Variant) -> Self {
        let wins = |seat| Responder { strategy, variant, seat }.wins();
        let [as_opener, as_second] = [0, 1].map(wins);
        Self { as_opener, as_second }
    }

    pub fn mean(self) -> f64 {
        (self.as_opener + self.as_second) / 2.0
    }
}

/// The strategy's hands that have made its bids so far, each with the chance of that.
type Reach = [(usize, f64)];
/// For each of the responder's hands, how much of a [`Reach`] it beats.
type Values = Vec<f64>;
/// Something for each count of one face in a hand.
type ByCount = [f64; 6];

/// How the strategy answers one line.
struct Answer {
    line: Line,
    /// What the responder wins from the hands that challenge.
    challenged: ByCount,
    raises: Vec<(Rung, Vec<(usize, f64)>)>,
}

struct Responder<'a> {
    strategy: &'a Strategy,
    variant: &'a Variant,
    seat: usize,
}

impl Responder<'_> {
    fn wins(&self) -> f64 {
        let [own, other] = [self.seat, 1 - self.seat].map(|seat| &self.variant.hands[seat]);
        let reach: Vec<_> = other.iter().map(|hand| hand.chance).enumerate().collect();
        let start = Line::default();
        let values = if self.seat == 0 {
            self.own_turn(start, &reach)
        } else {
            self.follow(&self.answer(start, &reach))
        };
        own.iter().zip(values).map(|(hand, value)| hand.chance * value).sum()
    }

    fn own_turn(&self, line: Line, reach: &Reach) -> Values {
        // A move that ends the round is worth the same to all hands with one count of its face.
        let mut endings = [[0.0; 6]; 6];
        if let Some(bid) = line.standing() {
            let mut holding = [0.0; 6];
            reach.iter().for_each(|&(hand, chance)| holding[self.other_count(hand, bid)] += chance);
            endings[self.variant.face(bid)] = beaten(self.variant.ladder[bid], &holding, false);
        }
        let mut open = Vec::new();
        for bid in self.variant.raises(line) {
            let answer = self.answer(line.then(bid), reach);
            if answer.raises.is_empty() {
                keep_greater(&mut endings[self.variant.face(bid)], &answer.challenged);
            } else {
                open.push(answer);
            }
        }
        let best_ending =
            |counts: [u8; 6]| (0..6).map(|face| endings[face][usize::from(counts[face])]).fold(0.0, greater);
        let mut best: Values =
            self.variant.hands[self.seat].iter().map(|hand| best_ending(hand.counts)).collect();
        if line.bids() < 2 {
            let all: Vec<Values> = open.par_iter().map(|answer| self.follow(answer)).collect();
            all.iter().for_each(|values| keep_greater(&mut best, values));
            return best;
        }
        for answer in &open {
            // Skipped only if winning every round that goes on would still gain no hand anything.
            let going_on: f64 =
                answer.raises.iter().flat_map(|(_, reach)| reach).map(|(_, chance)| chance).sum();
            if self.challenged(answer).zip(&best).any(|(wins, &best)| wins + going_on > best) {
                keep_greater(&mut best, &self.follow(answer));
            }
        }
        best
    }

    fn answer(&self, line: Line, reach: &Reach) -> Answer {
        let (decision, standing) = (self.strategy.at(line), line.standing());
        let mut challenging = [0.0; 6];
        let mut raises: Vec<(Rung, Vec<_>)> = Vec::new();
        for &(hand, so_far) in reach {
            for &(chosen, chance) in decision.moves(hand) {
                let chance = so_far * f64::from(chance);
                match chosen.raise() {
                    None => challenging[standing.map_or(0, |bid| self.other_count(hand, bid))] += chance,
                    Some(bid) => match raises.iter_mut().find(|(raise, _)| *raise == bid) {
                        Some((_, reach)) => reach.push((hand, chance)),
                        None => raises.push((bid, vec![(hand, chance)])),
                    },
                }
            }
        }
        // A strategy that does not open has given up.
        let challenged =
            standing.map_or([challenging[0]; 6], |bid| beaten(self.variant.ladder[bid], &challenging, true));
        Answer { line, challenged, raises }
    }

    fn follow(&self, answer: &Answer) -> Values {
        let mut values: Values = self.challenged(answer).collect();
        for (bid, reach) in &answer.raises {
            let later = self.own_turn(answer.line.then(*bid), reach);
            values.iter_mut().zip(later).for_each(|(value, later)| *value += later);
        }
        values
    }

    fn challenged(&self, answer: &Answer) -> impl Iterator<Item = f64> {
        let face = answer.line.standing().map_or(0, |bid| self.variant.face(bid));
        self.variant.hands[self.seat]
            .iter()
            .map(move |hand| answer.challenged[usize::from(hand.counts[face])])
    }

    fn other_count(&self, hand: usize, bid: Rung) -> usize {
        self.variant.count(bid, 1 - self.seat, hand).into()
    }
}

/// How much of the other player's `holding` each own count beats when `bid` is challenged.
fn beaten(bid: Bid, holding: &ByCount, is_bidder: bool) -> ByCount {
    std::array::from_fn(|own| {
        let (too_few, enough) = holding.split_at(usize::from(bid.quantity).saturating_sub(own).min(6));
        if is_bidder { enough } else { too_few }.iter().sum()
    })
}

fn keep_greater(best: &mut [f64], values: &[f64]) {
    best.iter_mut().zip(values).for_each(|(best, &value)| *best = greater(*best, value));
}

/// Quicker than `f64::max`, which has to think of NaN.
fn greater(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}
