//! Hard reads each player's dice from their bids, and mixes its moves as a network rates them.
//! `docs/opponents.md` says how both are learned.

mod features;
mod network;
mod prospects;
mod range;
mod rating;
mod reading;
mod scene;
mod stakes;
mod total;
mod weights;

pub mod training;

#[cfg(test)]
mod tests;

use std::cell::RefCell;

use network::Block;
use rating::{Manners, Rating, is_hopeless};
use reading::Reading;
use scene::Scene;
pub use stakes::{Stakes, chance_of_match};
use total::Total;
pub use weights::Purpose;

use super::opponent::Moves;
use super::quirks::Portrait;
use super::situation::Situation;
use crate::mix::normalised;
use crate::rules::{Bid, Cup, Position};

/// Training leaves every move some chance. Those under this share of the likeliest's are only noise.
const RARE: f32 = 0.03;
/// Whoever is neither the bidder nor on turn loses the round this many times less often than the average.
const SHELTER: f32 = 3.0;
/// A call out of turn that gains so much is always made, and one that gains less, less often.
const CLEAR_GAIN: f32 = 0.1;

/// The scenes of one round, from its opening. The coach asks about many hands and lines of one round.
#[derive(Default)]
struct Trail {
    round: Option<(Position, Vec<Portrait>)>,
    scenes: Vec<Scene>,
}

impl Trail {
    fn follow(&mut self, position: &Position, portraits: &[Portrait], weights: &[Block]) -> &Scene {
        let round = Some((position.with(Cup::of(""), &[]), portraits.to_vec()));
        if self.round != round {
            *self = Self { round, scenes: vec![Scene::opening(position, portraits)] };
        }
        let shared =
            self.scenes[1..].iter().zip(&position.bids).take_while(|(it, bid)| it.standing == Some(**bid));
        let known = shared.count();
        for (index, &bid) in position.bids.iter().enumerate().skip(known) {
            let scene = &self.scenes[index];
            let next = Reading::of(scene, bid, weights).next(scene);
            self.scenes.truncate(index + 1);
            self.scenes.push(next);
        }
        &self.scenes[position.bids.len()]
    }
}

/// What each set of weights answers. A long search finds blind spots in each, and fewer in their mean.
fn by_each_set<T>(
    position: &Position,
    portraits: &[Portrait],
    answer: impl Fn(&Scene, &[Block]) -> T,
) -> Vec<T> {
    thread_local!(static TRAILS: RefCell<Vec<Trail>> = RefCell::default());
    let of_hard = Purpose::of(position.rules, position.still_in());
    let sets = if portraits.is_empty() { of_hard } else { Purpose::General }.shipped();
    TRAILS.with_borrow_mut(|trails| {
        trails.resize_with(sets.len(), Trail::default);
        let asked = trails.iter_mut().zip(sets);
        asked.map(|(trail, set)| answer(trail.follow(position, portraits, set), set)).collect()
    })
}

/// Place by place, of lists of one length.
fn mean<'a>(lists: impl ExactSizeIterator<Item = &'a [f32]>) -> Vec<f32> {
    let (share, mut sums) = (1.0 / lists.len() as f32, Vec::new());
    for list in lists {
        sums.resize(list.len(), 0.0);
        sums.iter_mut().zip(list).for_each(|(sum, number)| *sum += share * number);
    }
    sums
}

/// For each player who is in, from the mover: the chance of each hand of [`Cup::every`], going by their bids.
pub fn read(position: &Position) -> Vec<Vec<f32>> {
    let readings = by_each_set(position, &[], |scene, _| scene.players.clone());
    (0..position.still_in()).map(|place| mean(readings.iter().map(|it| &*it[place].range.chances))).collect()
}

/// `portraits` go by seat. Hard has none, and Adaptive those of the players whom it has seen through.
pub(super) fn moves(situation: &Situation, portraits: &[Portrait]) -> Moves {
    let candidates = Manners::Decent.candidates(situation);
    let rate =
        |scene: &Scene, set: &[Block]| Rating::among(candidates.clone(), scene, situation, set).chances;
    let chances = mean(by_each_set(situation.position, portraits, rate).iter().map(Vec::as_slice));
    let least = RARE * chances.iter().copied().fold(0.0, f32::max);
    let played = candidates.iter().zip(chances).filter(|it| it.1 >= least);
    normalised(played.map(|(&chosen, chance)| (chosen, chance.into())).collect())
}

/// It calls where that is worth more than to watch the others settle the round.
pub(super) fn cuts_in(situation: &Situation, bid: Bid) -> f64 {
    if is_hopeless(situation) {
        return 0.0;
    }
    let players = situation.cups.len();
    let bidder = situation.bidding().last().map_or(0, |(place, _)| place);
    let place = (2 * players - bidder - 1) % players;
    let chances = by_each_set(situation.position, &[], |scene, _| {
        let others = scene.players.iter().enumerate().filter(|&(other, _)| other != place);
        let counts = others.map(|(_, player)| player.range.counts[bid.face.index()]);
        let total = counts.fold(Total::NOTHING, |total, cup| total.plus(cup, scene.terms.most()));
        let [holds, exceeds] = [0, 1].map(|more| total.reach(bid.quantity + more, situation.held(bid.face)));
        let worth = (holds - exceeds) * (scene.prize(&scene.stakes_of(place)) + 1.0) - 1.0;
        let waiting = -1.0 / (SHELTER * players as f32);
        f64::from(((worth - waiting) / CLEAR_GAIN).clamp(0.0, 1.0))
    });
    chances.iter().sum::<f64>() / chances.len() as f64
}
