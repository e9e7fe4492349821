//! The hands that a player may hold, and how bids narrow them down.

use super::model::Model;
use crate::rules::Bid;
use crate::solver::{Line, MOST_RUNGS, Rung, TEMPTATION, Variant};

#[derive(Clone, Copy)]
pub struct Held {
    /// Its place among its seat's hands in the variant.
    pub hand: u8,
    /// Whether its holder has made a bid that the sound strategy would not make with it.
    pub strayed: bool,
    pub weight: f32,
}

impl Held {
    pub fn sound(hand: usize, weight: f64) -> Self {
        Self { hand: hand as u8, strayed: false, weight: weight as f32 }
    }

    fn times(self, factor: f32) -> Self {
        Self { weight: self.weight * factor, ..self }
    }
}

/// The strayed hands come last.
pub type Range = [Held];

/// How often a player who has strayed makes any one bid, times its [`temptation`].
pub const STRAYING_AGAIN: f32 = 0.15;

/// What kind of person a player who has strayed is taken to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    /// Claims one die fewer than the usual person.
    Careful,
    /// The one that Hard was trained on.
    Usual,
    /// Claims one die more.
    Bold,
}

/// How readily a person makes `bid` with `held` of its face, from 0 to 1.
fn temptation(temper: Temper, bid: Bid, held: u8) -> f32 {
    let claimed = match temper {
        Temper::Careful => bid.quantity + 1,
        Temper::Usual => bid.quantity,
        Temper::Bold => bid.quantity - 1,
    };
    TEMPTATION[usize::from(claimed.saturating_sub(held)).min(TEMPTATION.len() - 1)]
}

pub fn mass(range: &Range) -> f32 {
    range.iter().map(|held| held.weight).sum()
}

pub fn as_rolled(variant: &Variant, seat: usize) -> Vec<Held> {
    variant.hands[seat].iter().enumerate().map(|(index, hand)| Held::sound(index, hand.chance)).collect()
}

/// What the last bidder holds, by Bayes' rule on each of their bids. The weights add up to 1.
pub fn read<M: Model>(model: &M, line: Line, temper: Temper) -> Vec<Held> {
    let (variant, seat) = (model.variant(), 1 - line.mover());
    let mut sound = as_rolled(variant, seat);
    let mut strayed: Vec<Held> =
        sound.iter().map(|&held| Held { strayed: true, ..held.times(0.0) }).collect();
    let own_turns = std::iter::successors(Some(line), |line| Some(line.earlier().earlier()));
    let made: Vec<_> = own_turns.map_while(|line| Some((line.earlier(), line.standing()?))).collect();
    for (before, bid) in made.into_iter().rev() {
        let moves = model.after(before);
        let meant = |held: &Held| {
            let row = moves(held.hand.into());
            let made = row.iter().filter(|(chosen, _)| chosen.raise() == Some(bid));
            held.times(made.map(|(_, chance)| chance).sum())
        };
        let tempted = |held: &Held| {
            held.weight * temptation(temper, variant.ladder[bid], variant.count(bid, seat, held.hand.into()))
        };
        let bidders: Vec<Held> = sound.iter().map(meant).collect();
        // `max` also passes over the NaN that comes once no sound hand is left.
        let short = (M::STRAYING - mass(&bidders) / sound.iter().map(tempted).sum::<f32>()).max(0.0);
        for (strayed, sound) in strayed.iter_mut().zip(&sound) {
            strayed.weight = STRAYING_AGAIN * tempted(strayed) + short * tempted(sound);
        }
        sound = bidders;
        let total = mass(&sound) + mass(&strayed);
        sound.iter_mut().chain(&mut strayed).for_each(|held| held.weight /= total);
    }
    sound.into_iter().chain(strayed).filter(|held| held.weight > 0.0).collect()
}

/// For each face, the weight of the hands with at least 0, 1, … 6 of it.
pub struct Tails([[f32; 7]; 6]);

impl Tails {
    pub fn of(range: &Range, variant: &Variant, seat: usize) -> Self {
        let mut counts = [[0.0; 7]; 6];
        for &Held { hand, weight, .. } in range {
            for (face, held) in counts.iter_mut().zip(variant.hands[seat][usize::from(hand)].counts) {
                face[usize::from(held)] += weight;
            }
        }
        for face in &mut counts {
            for held in (0..6).rev() {
                face[held] += face[held + 1];
            }
        }
        Self(counts)
    }

    /// The weight of the hands that make `bid` true together with a hand of the counts `other`.
    pub fn making_true(&self, bid: Bid, other: [u8; 6]) -> f32 {
        let face = bid.face.index();
        self.0[face][usize::from(bid.quantity.saturating_sub(other[face]).min(6))]
    }
}

/// A range, divided by what the sound strategy does with it. Its buffers are meant for reuse.
pub struct Split {
    pub challengers: Vec<Held>,
    raisers: [Vec<Held>; MOST_RUNGS],
}

impl Default for Split {
    fn default() -> Self {
        Self { challengers: Vec::new(), raisers: std::array::from_fn(|_| Vec::new()) }
    }
}

impl Split {
    pub fn of(model: &impl Model, line: Line, range: &Range) -> Self {
        let mut split = Self::default();
        split.divide(model, line, range);
        split
    }

    pub fn divide(&mut self, model: &impl Model, line: Line, range: &Range) {
        self.challengers.clear();
        self.raisers.iter_mut().for_each(Vec::clear);
        let sound = model.after(line);
        // The strategy has no plan for a hand that it would not have brought here, so such a hand
        // answers the standing bid as if that had opened the round.
        let afresh = range.last().filter(|held| held.strayed).map(|_| model.afresh(line));
        for &held in range {
            let hand = held.hand.into();
            let moves =
                afresh.as_ref().filter(|_| held.strayed).map_or_else(|| sound(hand), |afresh| afresh(hand));
            for &(chosen, chance) in moves.iter() {
                chosen
                    .raise()
                    .map_or(&mut self.challengers, |bid| &mut self.raisers[bid])
                    .push(held.times(chance));
            }
        }
    }

    pub fn raises(&self) -> impl Iterator<Item = (Rung, &Range)> {
        self.raisers.iter().map(Vec::as_slice).enumerate().filter(|(_, range)| !range.is_empty())
    }
}
