//! The hands that a player may hold, and how bids narrow them down.

use super::model::Model;
use crate::duel::hands::SortedHand;
use crate::duel::solver::TEMPTATION;
use crate::duel::{Bid, Move};

#[derive(Clone, Copy)]
pub struct Held {
    /// Its place in [`Model::hands`].
    pub hand: u8,
    /// Whether its holder has made a bid that the sound strategy would not make with it.
    pub strayed: bool,
    pub weight: f32,
}

impl Held {
    pub fn sound(hand: usize, weight: f64) -> Self {
        Self { hand: hand as u8, strayed: false, weight: weight as f32 }
    }

    pub fn count(self, bid: Bid, hands: &[SortedHand]) -> u8 {
        hands[usize::from(self.hand)].counts[bid.face().index()]
    }

    fn times(self, factor: f32) -> Self {
        Self { weight: self.weight * factor, ..self }
    }
}

/// The strayed hands come last.
pub type Range = [Held];

/// No bid is taken to be rarer than this times its [`temptation`]. Strayed hands make up what the
/// sound strategy leaves short, so that a bid it never makes still says something about the dice.
pub const STRAYING: f32 = 0.02;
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
        Temper::Careful => bid.quantity() + 1,
        Temper::Usual => bid.quantity(),
        Temper::Bold => bid.quantity() - 1,
    };
    TEMPTATION[usize::from(claimed.saturating_sub(held)).min(TEMPTATION.len() - 1)]
}

pub fn mass(range: &Range) -> f32 {
    range.iter().map(|held| held.weight).sum()
}

pub fn as_rolled(model: &impl Model) -> Vec<Held> {
    model.hands().iter().enumerate().map(|(index, hand)| Held::sound(index, hand.chance)).collect()
}

/// What the last bidder holds, by Bayes' rule on each of their bids. The weights add up to 1.
pub fn read<M: Model>(model: &M, bids: &[Bid], temper: Temper) -> Vec<Held> {
    let mut sound = as_rolled(model);
    let mut strayed: Vec<Held> =
        sound.iter().map(|&held| Held { strayed: true, ..held.times(0.0) }).collect();
    for (index, &bid) in bids.iter().enumerate().skip((bids.len() + 1) % 2).step_by(2) {
        let moves = model.after(&bids[..index]);
        let meant = |held: &Held| {
            let row = moves(held.hand.into());
            let made = row.iter().filter(|(chosen, _)| *chosen == Move::Bid(bid));
            held.times(made.map(|(_, chance)| chance).sum())
        };
        let tempted = |held: &Held| held.weight * temptation(temper, bid, held.count(bid, model.hands()));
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
pub struct Counts([[f32; 7]; 6]);

impl Counts {
    pub fn of(range: &Range, hands: &[SortedHand]) -> Self {
        let mut counts = [[0.0; 7]; 6];
        for &Held { hand, weight, .. } in range {
            for (face, held) in counts.iter_mut().zip(hands[usize::from(hand)].counts) {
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
        let face = bid.face().index();
        self.0[face][usize::from(bid.quantity().saturating_sub(other[face]).min(6))]
    }
}

/// A range, divided by what the sound strategy does with it. Its buffers are meant for reuse.
pub struct Split {
    pub challengers: Vec<Held>,
    raisers: [Vec<Held>; Bid::COUNT],
}

impl Split {
    pub fn new() -> Self {
        Self { challengers: Vec::new(), raisers: std::array::from_fn(|_| Vec::new()) }
    }

    pub fn divide(&mut self, model: &impl Model, bids: &[Bid], range: &Range) {
        self.challengers.clear();
        self.raisers.iter_mut().for_each(Vec::clear);
        let sound = model.after(bids);
        // The strategy has no plan for a hand that it would not have brought here, so such a hand
        // answers the standing bid as if that had opened the round.
        let afresh = range.last().filter(|held| held.strayed).map(|_| model.after(&bids[bids.len() - 1..]));
        for &held in range {
            let moves = afresh.as_ref().filter(|_| held.strayed).unwrap_or(&sound);
            for &(chosen, chance) in moves(held.hand.into()).iter() {
                match chosen {
                    Move::Bid(bid) => self.raisers[bid.index()].push(held.times(chance)),
                    Move::Challenge => self.challengers.push(held.times(chance)),
                }
            }
        }
    }

    pub fn raises(&self) -> impl Iterator<Item = (Bid, &Range)> {
        Bid::above(None).zip(self.raisers.iter().map(Vec::as_slice)).filter(|(_, range)| !range.is_empty())
    }
}
