//! What a person is expected to do with each hand that they may hold.

use std::array::from_fn;
use std::cell::OnceCell;

use super::features::{Spot, WORST_SHORTFALL, is_best};
use super::style::Style;
use crate::book::Solution;
use crate::solver::{Belief, COUNTS, Line, Rung};

/// Of a full cup.
const HANDS: usize = 252;

/// A weight for each hand. With fewer dice, the last ones stay 0.
pub type Range = [f32; HANDS];

/// All that a raise's features know of a hand: twice the count of the face, plus one if it is the best.
const HOLDINGS: usize = 2 * COUNTS;

/// A range, divided by the move that each hand makes.
pub struct Forecast {
    pub challengers: Range,
    /// From the lowest raise up, and then exact.
    pub raisers: Vec<(Rung, Range)>,
}

/// One person in one seat of a matchup.
pub struct Forecaster<'a> {
    style: &'a Style,
    solution: &'a Solution,
    seat: usize,
    /// Before a bid has tamed the ones, and after it. Each is made when it is first needed.
    sights: [OnceCell<Sight<'a>>; 2],
}

/// What their hands tell them.
struct Sight<'a> {
    counts: [[u8; 6]; HANDS],
    /// For each face, each hand's holding.
    holding: [[u8; HANDS]; 6],
    odds: Belief<'a>,
}

impl<'a> Forecaster<'a> {
    pub fn new(style: &'a Style, solution: &'a Solution, seat: usize) -> Self {
        Self { style, solution, seat, sights: Default::default() }
    }

    fn sight(&self, line: Line) -> &Sight<'a> {
        let variant = &self.solution.variant;
        let (hands, is_tamed) = (&variant.hands[self.seat], variant.is_tamed(line));
        self.sights[usize::from(is_tamed)].get_or_init(|| {
            let counts: [_; HANDS] =
                from_fn(|hand| hands.get(hand).map_or([0; 6], |it| *it.counting(is_tamed)));
            let holding = from_fn(|face| counts.map(|all| 2 * all[face] + u8::from(is_best(all[face], all))));
            Sight { counts, holding, odds: Belief::after(variant, self.seat, is_tamed, &[]) }
        })
    }

    /// The raises that anyone would consider after `line`, with exact.
    pub fn in_view(&self, line: Line) -> impl Iterator<Item = Rung> {
        let variant = &self.solution.variant;
        let spot = Spot::after(variant, line, &self.sight(line).odds);
        spot.raises(None).chain(variant.exact.filter(|_| spot.allows_exact))
    }

    /// The raises include one that was `made`, however high.
    pub fn after(&self, line: Line, range: &Range, made: Option<Rung>) -> Forecast {
        let Solution { variant, strategy } = self.solution;
        let soundness = self.style.soundness();
        let own_way = range.map(|weight| weight * (1.0 - soundness));
        let (mut forecast, sound) = (self.by_weights(line, &own_way, made), strategy.at(line));
        for (hand, weight) in range.iter().enumerate().take(variant.hands[self.seat].len()) {
            for &(chosen, chance) in sound.moves(hand) {
                forecast.making(chosen.raise())[hand] += weight * soundness * chance;
            }
        }
        forecast
    }

    fn by_weights(&self, line: Line, range: &Range, made: Option<Rung>) -> Forecast {
        let Self { style, solution: Solution { variant, .. }, .. } = self;
        let Sight { counts, holding, odds } = self.sight(line);
        let spot = Spot::after(variant, line, odds);
        let appeal = |rung: Rung, holding: usize| {
            style.raising.appeal(&spot.raise(variant.ladder[rung], holding as u8 / 2, holding % 2 == 1))
        };
        let appeals: Vec<(Rung, [f32; HOLDINGS])> =
            spot.raises(made).map(|rung| (rung, from_fn(|holding| appeal(rung, holding)))).collect();
        let mut by_face = [[0.0; HOLDINGS]; 6];
        for (rung, appeals) in &appeals {
            by_face[variant.face(*rung)].iter_mut().zip(appeals).for_each(|(sum, appeal)| *sum += appeal);
        }
        let calls: [[_; WORST_SHORTFALL as usize + 1]; COUNTS] =
            from_fn(|held| from_fn(|shortfall| style.chances_of_calls(spot, held as u8, shortfall as u8)));
        let standing_face = spot.standing.map_or(0, |bid| bid.face.index());
        let calls = counts.map(|it| calls[usize::from(it[standing_face])][usize::from(spot.shortfall(it))]);
        let [challengers, exact]: [Range; 2] =
            from_fn(|call| from_fn(|hand| range[hand] * calls[hand][call]));
        let per_appeal: Range = from_fn(|hand| {
            let total: f32 = (0..6).map(|face| by_face[face][usize::from(holding[face][hand])]).sum();
            (range[hand] - challengers[hand] - exact[hand]) / total
        });
        let raisers = appeals.iter().map(|&(rung, appeals)| {
            let holding = &holding[variant.face(rung)];
            (rung, from_fn(|hand| per_appeal[hand] * appeals[usize::from(holding[hand])]))
        });
        let exact = variant.exact.filter(|_| spot.allows_exact).map(|rung| (rung, exact));
        Forecast { challengers, raisers: raisers.chain(exact).collect() }
    }

    /// What the person holds, as chances, once they have made the last bid of `line`.
    pub fn read(&self, mut line: Line) -> Range {
        let hands = &self.solution.variant.hands[self.seat];
        let mut range: Range = from_fn(|hand| hands.get(hand).map_or(0.0, |it| it.chance as f32));
        while let Some(bid) = line.standing() {
            let bidders = *self.after(line.earlier(), &range, Some(bid)).making(Some(bid));
            let total = mass(&bidders);
            if total.is_normal() {
                range = bidders.map(|weight| weight / total);
            }
            line = line.earlier().earlier();
        }
        range
    }

    /// After `line`, the weight of the hands with each count of the face with this index.
    pub fn by_count(&self, line: Line, range: &Range, face: usize) -> [f32; COUNTS] {
        let (mut sums, holdings) = ([0.0; COUNTS], &self.sight(line).holding[face]);
        range.iter().zip(holdings).for_each(|(weight, holding)| sums[usize::from(holding / 2)] += weight);
        sums
    }
}

impl Forecast {
    /// The hands that make `raise`, or without one the challenge.
    fn making(&mut self, raise: Option<Rung>) -> &mut Range {
        let Some(raise) = raise else { return &mut self.challengers };
        let place = self.raisers.partition_point(|listed| listed.0 < raise);
        if self.raisers.get(place).is_none_or(|listed| listed.0 != raise) {
            self.raisers.insert(place, (raise, [0.0; HANDS]));
        }
        &mut self.raisers[place].1
    }
}

pub fn mass(range: &Range) -> f32 {
    // Four sums at once, which the compiler may not do with floats by itself.
    let lanes = range.chunks_exact(4).fold([0.0; 4], |sums, four| from_fn(|lane| sums[lane] + four[lane]));
    lanes.iter().sum()
}
