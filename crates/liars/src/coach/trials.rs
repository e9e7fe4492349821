//! Checks of the hints, the rating and the drills, by playing them out.

use std::collections::HashMap;
use std::sync::OnceLock;

use engine::player::{Computer, Level};
use engine::random::{Random, Stream, stream};
use rayon::prelude::*;

use super::difficulty::Difficulty;
use super::drills::Dealer;
use super::practice::Puzzle;
use super::rating::{Quality, RATED_MATCHES, Rating};
use super::recipes::RECIPES;
use super::review::{decisions, moves_in_turn};
use crate::analysis::{Analysis, Focus, Query, Rated};
use crate::arena;
use crate::mean::{Band, Mean};
use crate::players::{Moves, Opponent};
use crate::rules::{Cup, Move, Position, Rules};

/// The rating is asked to order the levels after this many matches.
pub const ORDERING_MATCHES: usize = 10;

/// Of a table of Dudo, unless it is given.
pub const USUAL_SEATS: usize = 4;

/// One generator for each piece of work, so that the number of threads changes nothing.
fn random_for(seed: u64, number: u64) -> Random {
    let mut random = stream(Stream::Dice, Some(seed));
    random.set_stream(number);
    random
}

/// A player for the arena, who follows every hint.
pub struct Follower;

impl arena::Outsider for Follower {
    fn moves(&self, position: &Position) -> Result<Moves, String> {
        Ok(vec![(Analysis::of(position, Query { focus: Focus::Hint, ..Query::default() }).hint.action, 1.0)])
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    /// By round.
    pub won: Mean,
    /// Every hint's chance beside its round's result: in all, and in five bands of twenty points.
    pub all: Band,
    pub bands: [Band; 5],
}

/// Follows Dice Duel's hints against `computer`, opening every other round.
pub fn hints(computer: Computer, rounds: u64, seed: u64) -> Hints {
    // Openings cost most, and there are few.
    let openings: HashMap<Cup, OnceLock<_>> =
        Cup::every(5).iter().map(|it| (it.0, OnceLock::new())).collect();
    let hint = |hand: Cup, bids: &[_]| {
        let find = || Analysis::new(&Position::in_duel(hand, bids), Some(computer)).hint;
        if bids.is_empty() { *openings[&hand.sorted()].get_or_init(find) } else { find() }
    };
    let play = |number: u64| {
        let random = &mut random_for(seed, number);
        let (own, theirs) = (Cup::roll(5, random), Cup::roll(5, random));
        let (mut bids, mut stated) = (Vec::new(), Vec::new());
        loop {
            let is_own_turn = (number + bids.len() as u64).is_multiple_of(2);
            let action = if is_own_turn {
                let hint = hint(own, &bids);
                stated.push(hint.chance);
                hint.action
            } else {
                computer.choose(&Position::in_duel(theirs, &bids), random)
            };
            let Move::Bid(bid) = action else {
                let bid = bids.last()?;
                let holds =
                    own.iter().chain(&*theirs).filter(|&&die| die == bid.face).count() >= bid.quantity.into();
                return Some((stated, f64::from(holds != is_own_turn)));
            };
            bids.push(bid);
        }
    };
    let mut hints = Hints::default();
    for (stated, won) in (0..rounds).into_par_iter().filter_map(play).collect::<Vec<_>>() {
        hints.won.add(won);
        for chance in stated {
            for band in [&mut hints.all, &mut hints.bands[((5.0 * chance) as usize).min(4)]] {
                band.stated.add(chance);
                band.won.add(won);
            }
        }
    }
    hints
}

#[derive(Clone, Debug, Default)]
pub struct Ratings {
    /// Each level's rating over all its matches.
    pub levels: Vec<Option<Rating>>,
    /// Whether series of [`ORDERING_MATCHES`] put the levels in rising order.
    pub ordered: Mean,
    /// After so many matches: whether the interval held the level's rating, and its width.
    pub intervals: Vec<(usize, Mean, Mean)>,
}

/// Rates each level, from the weakest to the strongest, in its matches against `opponent`.
pub fn ratings(rules: Rules, levels: &[Level], opponent: Level, matches: u64, seed: u64) -> Ratings {
    let quality = |level: Level, number| {
        let mut table = vec![opponent.into(); if rules.is_duel() { 2 } else { USUAL_SEATS }];
        table[0] = level.into();
        let (view, seat) = arena::play(rules, &table, seed, level as u64 * matches + number);
        let mut quality = Quality::default();
        decisions(&view, |mover, _| mover == seat).iter().for_each(|it| quality.count(it.verdict()));
        quality
    };
    let played: Vec<Vec<Quality>> = levels
        .iter()
        .map(|&level| (0..matches).into_par_iter().map(|it| quality(level, it)).collect())
        .collect();
    let mut ratings =
        Ratings { levels: played.iter().map(|all| Rating::of(all)).collect(), ..Ratings::default() };
    for series in 0..matches as usize / ORDERING_MATCHES {
        let rated =
            played.iter().map(|all| Rating::of(&all[series * ORDERING_MATCHES..][..ORDERING_MATCHES]));
        ratings.ordered.add(rated.map(|it| it.map(|it| it.value)).is_sorted_by(|a, b| a < b).into());
    }
    for size in [1, RATED_MATCHES] {
        let (mut covered, mut width) = (Mean::default(), Mean::default());
        for (all, truth) in played.iter().filter_map(|all| Some((all, Rating::of(all)?.value))) {
            for Rating { low, high, .. } in all.chunks_exact(size).filter_map(Rating::of) {
                covered.add((low..=high).contains(&truth).into());
                width.add((high - low).into());
            }
        }
        ratings.intervals.push((size, covered, width));
    }
    ratings
}

/// Each of them as Practice deals them in one sitting.
pub fn drills(dealer: &Dealer, difficulties: &[Difficulty], count: u64, seed: u64) -> Vec<Vec<Puzzle>> {
    let sitting = |&difficulty: &Difficulty| {
        let (mut dealer, mut random) = (dealer.clone(), random_for(seed, difficulty.number().into()));
        (0..count).map_while(|_| dealer.deal(difficulty, &mut random)).collect()
    };
    difficulties.par_iter().map(sitting).collect()
}

/// The standard deviations, over so many `seeds`, of the hint's figure and of the played move's in the first
/// round of each match among Easy, Normal and Hard.
pub fn noise(rules: Rules, matches: u64, seeds: u64) -> Vec<[f64; 2]> {
    let levels = [Level::Easy, Level::Normal, Level::Hard, Level::Normal].map(Into::into);
    let table = &levels[..USUAL_SEATS.min(*rules.seats().end())];
    let rounds = (0..matches).map(|number| arena::play(rules, table, 1, number).0.rounds[0].clone());
    let turns: Vec<(Position, Move)> = rounds
        .flat_map(|round| {
            Vec::from_iter(
                moves_in_turn(&round).filter_map(|(index, made)| Some((round.position(index)?, made.1))),
            )
        })
        .collect();
    let deviations = |(position, made): &(Position, Move)| {
        let mut figures = [Mean::default(); 2];
        for seed in 0..seeds {
            let analysis = Analysis::of(position, Query { against: None, focus: Focus::Played(*made), seed });
            figures[0].add(analysis.hint.figure());
            figures[1].add(analysis.rated(*made).map_or(0.0, Rated::figure));
        }
        figures.map(Mean::deviation)
    };
    turns.par_iter().map(deviations).collect()
}

/// The share of `drills` that each recipe solves, the most successful first.
pub fn recipes(drills: &[Puzzle]) -> Vec<(&'static str, f64)> {
    let mut shares = RECIPES.map(|recipe| {
        let solved =
            drills.iter().map(|it| recipe.success(&it.analysis.position, &it.choices, it.solution().action));
        (recipe.name, solved.sum::<f64>() / drills.len().max(1) as f64)
    });
    shares.sort_by(|a, b| b.1.total_cmp(&a.1));
    shares.into()
}
