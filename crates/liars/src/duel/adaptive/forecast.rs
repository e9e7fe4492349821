//! What a person is expected to do with each hand that they may hold.

use std::array::from_fn;
use std::sync::LazyLock;

use super::features::{Spot, WORST_SHORTFALL, is_best};
use super::style::Style;
use crate::duel::hands::{self, HANDS};
use crate::duel::solver::Line;
use crate::duel::{Bid, Move, hard};

/// A weight for each of [`hands::all`].
pub type Range = [f32; HANDS];

/// All that a raise's features know of a hand: twice the count of the face, plus one if it is the best.
const HOLDINGS: usize = 12;

/// For each face, each hand's holding.
static HOLDING: LazyLock<[[u8; HANDS]; 6]> = LazyLock::new(|| {
    from_fn(|face| {
        from_fn(|hand| {
            let counts = hands::all()[hand].counts;
            2 * counts[face] + u8::from(is_best(counts[face], counts))
        })
    })
});

/// A range, divided by the move that each hand makes.
pub struct Forecast {
    pub challengers: Range,
    /// From the lowest raise up, without a gap.
    pub raisers: Vec<(Bid, Range)>,
}

impl Forecast {
    /// The raises include one that was `made`, however high.
    pub fn new(style: &Style, bids: &[Bid], range: &Range, made: Option<Bid>) -> Self {
        let soundness = style.soundness();
        let own_way = range.map(|weight| weight * (1.0 - soundness));
        let mut forecast = Self::by_weights(style, Spot::after(bids), &own_way, made);
        let strategy = hard::strategy();
        let (sound, lowest) = (strategy.at(Line::of(bids)), bids.last().map_or(0, |bid| bid.index() + 1));
        for (hand, weight) in range.iter().enumerate() {
            for &(chosen, chance) in sound.moves(hand) {
                forecast.making(chosen, lowest)[hand] += weight * soundness * chance;
            }
        }
        forecast
    }

    fn by_weights(style: &Style, spot: Spot, range: &Range, made: Option<Bid>) -> Self {
        let (hands, holding) = (hands::all(), &*HOLDING);
        let appeal =
            |bid, holding: usize| style.raising.appeal(&spot.raise(bid, holding as u8 / 2, holding % 2 == 1));
        let appeals: Vec<(Bid, [f32; HOLDINGS])> =
            spot.raises(made).map(|bid| (bid, from_fn(|holding| appeal(bid, holding)))).collect();
        let mut by_face = [[0.0; HOLDINGS]; 6];
        for (bid, appeals) in &appeals {
            by_face[bid.face().index()].iter_mut().zip(appeals).for_each(|(sum, appeal)| *sum += appeal);
        }
        let challenges: [[f32; WORST_SHORTFALL as usize + 1]; 6] =
            from_fn(|held| from_fn(|shortfall| style.chance_of_challenge(spot, held as u8, shortfall as u8)));
        let standing_face = spot.standing.map_or(0, |bid| bid.face().index());
        let challengers: Range = from_fn(|hand| {
            let counts = hands[hand].counts;
            range[hand] * challenges[usize::from(counts[standing_face])][usize::from(spot.shortfall(counts))]
        });
        let per_appeal: Range = from_fn(|hand| {
            let total: f32 = (0..6).map(|face| by_face[face][usize::from(holding[face][hand])]).sum();
            (range[hand] - challengers[hand]) / total
        });
        let raisers = appeals.iter().map(|&(bid, appeals)| {
            let holding = &holding[bid.face().index()];
            (bid, from_fn(|hand| per_appeal[hand] * appeals[usize::from(holding[hand])]))
        });
        Self { challengers, raisers: raisers.collect() }
    }

    /// The hands that make `chosen`. `lowest` is the index of the lowest raise.
    fn making(&mut self, chosen: Move, lowest: usize) -> &mut Range {
        let Move::Bid(bid) = chosen else { return &mut self.challengers };
        for missing in (lowest + self.raisers.len()..=bid.index()).filter_map(Bid::from_index) {
            self.raisers.push((missing, [0.0; HANDS]));
        }
        &mut self.raisers[bid.index() - lowest].1
    }
}

/// What the player who made the last of `bids` holds, as chances.
pub fn read(style: &Style, bids: &[Bid]) -> Range {
    let mut range: Range = from_fn(|hand| hands::all()[hand].chance as f32);
    for (index, &bid) in bids.iter().enumerate().rev().step_by(2) {
        let raisers = Forecast::new(style, &bids[..index], &range, Some(bid)).raisers;
        let Some((_, bidders)) = raisers.iter().find(|(raise, _)| *raise == bid) else { continue };
        let total = mass(bidders);
        if total.is_normal() {
            range = bidders.map(|weight| weight / total);
        }
    }
    range
}

pub fn mass(range: &Range) -> f32 {
    // Four sums at once, which the compiler may not do with floats by itself.
    let lanes = range.chunks_exact(4).fold([0.0; 4], |sums, four| from_fn(|lane| sums[lane] + four[lane]));
    lanes.iter().sum()
}

/// The weight of the hands with at least 0, 1, … 6 of the face with this index.
pub fn at_least(range: &Range, face: usize) -> [f32; 7] {
    let mut sums = [0.0; 7];
    range.iter().zip(&HOLDING[face]).for_each(|(weight, holding)| sums[usize::from(holding / 2)] += weight);
    (0..6).rev().for_each(|count| sums[count] += sums[count + 1]);
    sums
}
