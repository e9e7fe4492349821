//! The perfect counter-strategy: it knows the strategy, remembers the whole round and may make
//! any legal move. Nothing is sampled, and nothing is shared with the solver's own arithmetic.

use std::array::from_fn;

use rayon::prelude::*;

use super::holding::COUNTS;
use super::{Line, Rung, Strategy, Variant};
use crate::rules::Call;

/// What the counter-strategy wins of the variant's stakes: as a rule, its share of rounds.
#[derive(Clone, Copy, Debug)]
pub struct BestResponse {
    pub as_opener: f64,
    pub as_second: f64,
}

impl BestResponse {
    pub fn against(strategy: &Strategy, variant: &Variant) -> Self {
        let [as_opener, as_second] = [0, 1].map(|seat| Self::in_seat(strategy, variant, seat));
        Self { as_opener, as_second }
    }

    pub fn in_seat(strategy: &Strategy, variant: &Variant, seat: usize) -> f64 {
        Responder::new(strategy, variant, seat).wins()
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
type ByCount = [f64; COUNTS];
/// Something for each count of one face in both hands.
type ByTotal = [f64; 2 * COUNTS];

/// How the strategy answers one line.
struct Answer {
    line: Line,
    /// What the responder wins from the hands that challenge or call exact.
    called: ByCount,
    raises: Vec<(Rung, Vec<(usize, f64)>)>,
}

struct Responder<'a> {
    strategy: &'a Strategy,
    variant: &'a Variant,
    seat: usize,
    /// By bid, caller and call.
    payoffs: Vec<[[ByTotal; 2]; 2]>,
}

impl<'a> Responder<'a> {
    fn new(strategy: &'a Strategy, variant: &'a Variant, seat: usize) -> Self {
        let by_call = |quantity, caller| {
            let payoff = |call, total| variant.stakes.payoff(seat, (caller, call), quantity, total as u8);
            [Call::Challenge, Call::Exact].map(|call| from_fn(|total| payoff(call, total)))
        };
        let payoffs = variant.ladder.iter().map(|bid| from_fn(|caller| by_call(bid.quantity, caller)));
        Self { strategy, variant, seat, payoffs: payoffs.collect() }
    }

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
        let mut endings = [[0.0; COUNTS]; 6];
        if let Some(bid) = line.standing() {
            let (mut holding, count) = ([0.0; COUNTS], self.counter(1 - self.seat, line));
            reach.iter().for_each(|&(hand, chance)| holding[count(hand)] += chance);
            for call in [Call::Challenge].into_iter().chain(self.variant.exact.map(|_| Call::Exact)) {
                keep_greater(&mut endings[self.variant.face(bid)], &self.won(line, call, &holding));
            }
        }
        let mut open = Vec::new();
        for bid in self.variant.raises(line).filter(|&rung| Some(rung) != self.variant.exact) {
            let answer = self.answer(line.then(bid), reach);
            if answer.raises.is_empty() {
                keep_greater(&mut endings[self.variant.face(bid)], &answer.called);
            } else {
                open.push(answer);
            }
        }
        let best_ending =
            |counts: &[u8; 6]| (0..6).map(|face| endings[face][usize::from(counts[face])]).fold(0.0, greater);
        let is_tamed = self.variant.is_tamed(line);
        let mut best: Values =
            self.variant.hands[self.seat].iter().map(|hand| best_ending(hand.counting(is_tamed))).collect();
        if line.bids() < 2 {
            let all: Vec<Values> = open.par_iter().map(|answer| self.follow(answer)).collect();
            all.iter().for_each(|values| keep_greater(&mut best, values));
            return best;
        }
        for answer in &open {
            // Skipped only if winning every round that goes on would still gain no hand anything.
            let going_on: f64 =
                answer.raises.iter().flat_map(|(_, reach)| reach).map(|(_, chance)| chance).sum();
            if self.called(answer).zip(&best).any(|(wins, &best)| wins + going_on > best) {
                keep_greater(&mut best, &self.follow(answer));
            }
        }
        best
    }

    fn answer(&self, line: Line, reach: &Reach) -> Answer {
        let (decision, count) = (self.strategy.at(line), self.counter(1 - self.seat, line));
        let [mut challenging, mut calling_exact] = [[0.0; COUNTS]; 2];
        let mut raises: Vec<(Rung, Vec<_>)> = Vec::new();
        for &(hand, so_far) in reach {
            for &(chosen, chance) in decision.moves(hand) {
                let chance = so_far * f64::from(chance);
                match chosen.raise() {
                    None => challenging[count(hand)] += chance,
                    call if call == self.variant.exact => calling_exact[count(hand)] += chance,
                    Some(bid) => match raises.iter_mut().find(|(raise, _)| *raise == bid) {
                        Some((_, reach)) => reach.push((hand, chance)),
                        None => raises.push((bid, vec![(hand, chance)])),
                    },
                }
            }
        }
        let challenged = self.won(line, Call::Challenge, &challenging);
        let exact = self.won(line, Call::Exact, &calling_exact);
        Answer { line, called: from_fn(|own| challenged[own] + exact[own]), raises }
    }

    fn follow(&self, answer: &Answer) -> Values {
        let mut values: Values = self.called(answer).collect();
        for (bid, reach) in &answer.raises {
            let later = self.own_turn(answer.line.then(*bid), reach);
            values.iter_mut().zip(later).for_each(|(value, later)| *value += later);
        }
        values
    }

    fn called(&self, answer: &Answer) -> impl Iterator<Item = f64> {
        (0..self.variant.hands[self.seat].len())
            .map(self.counter(self.seat, answer.line))
            .map(|own| answer.called[own])
    }

    /// Gives what a hand of `seat` counts towards the standing bid.
    fn counter(&self, seat: usize, line: Line) -> impl Fn(usize) -> usize {
        let (hands, is_tamed) = (&self.variant.hands[seat], self.variant.is_tamed(line));
        let face = line.standing().map_or(0, |bid| self.variant.face(bid));
        move |hand| hands[hand].counting(is_tamed)[face].into()
    }

    /// What each own count wins of the other player's `holding` if the mover makes `call` after `line`.
    fn won(&self, line: Line, call: Call, holding: &ByCount) -> ByCount {
        // A strategy that does not open has given up.
        let Some(bid) = line.standing() else { return [holding.iter().sum(); COUNTS] };
        let payoffs = &self.payoffs[bid][line.mover()][call as usize];
        let held = holding.iter().enumerate().filter(|&(_, &chance)| chance > 0.0);
        held.fold([0.0; COUNTS], |won, (other, chance)| {
            from_fn(|own| won[own] + chance * payoffs[own + other])
        })
    }
}

fn keep_greater(best: &mut [f64], values: &[f64]) {
    best.iter_mut().zip(values).for_each(|(best, &value)| *best = greater(*best, value));
}

/// Quicker than `f64::max`, which has to think of NaN.
fn greater(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}
