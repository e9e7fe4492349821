//! Checks of Dice Duel's hints, rating and drills, by playing them out.

use std::collections::HashMap;
use std::sync::OnceLock;

use engine::player::{Computer, Level};
use engine::random::{Random, Stream, stream};
use rayon::prelude::*;

use super::difficulty::Difficulty;
use super::practice::{Puzzle, PuzzleKind};
use super::rating::{Quality, RATED_MATCHES, Rating};
use super::recipes::RECIPES;
use super::review::decisions;
use crate::analysis::Analysis;
use crate::arena;
use crate::mean::{Band, Mean};
use crate::players::Opponent;
use crate::rules::{Cup, Move, Position, Rules};

/// The rating is asked to order the levels after this many matches.
pub const ORDERING_MATCHES: usize = 10;

/// One generator for each piece of work, so that the number of threads changes nothing.
fn random_for(seed: u64, number: u64) -> Random {
    let mut random = stream(Stream::Dice, Some(seed));
    random.set_stream(number);
    random
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    /// By round.
    pub won: Mean,
    /// Every hint's chance beside its round's result: in all, and in five bands of twenty points.
    pub all: Band,
    pub bands: [Band; 5],
}

/// Follows the hints against `computer`, opening every other round.
pub fn hints(computer: Computer, rounds: u64, seed: u64) -> Hints {
    // Openings cost most, and there are few.
    let openings: HashMap<Cup, OnceLock<_>> =
        Cup::every(5).iter().map(|it| (it.0, OnceLock::new())).collect();
    let hint = |hand: Cup, bids: &[_]| {
        let find = || Analysis::new(&Position::in_duel(hand, bids), &[Some(computer); 2]).hint;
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
pub fn ratings(levels: &[Level], opponent: Level, matches: u64, seed: u64) -> Ratings {
    let quality = |level: Level, number| {
        let (view, seat) =
            arena::play(Rules::DUEL, &[level.into(), opponent.into()], seed, level as u64 * matches + number);
        Quality::of(&decisions(&view, &[], |mover, _| mover == seat))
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

pub fn drills(kind: PuzzleKind, difficulty: Difficulty, count: u64, seed: u64) -> Vec<Puzzle> {
    let first = (u64::from(difficulty.number()) * 8 + kind as u64) << 32;
    let deal = |number| Puzzle::deal(Rules::DUEL, 2, kind, difficulty, &mut random_for(seed, first + number));
    (0..count).into_par_iter().filter_map(deal).collect()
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
