//! Where a loss costs as many dice as it is off by, a round is played for the match.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Family, Matchup, Solution};
use crate::rules::{Cost, Cup};
use crate::solver::{BestResponse, Stakes};

/// The odds of the match are about those of the two cups' strengths. Fitted to [`match_bounds`].
const STRENGTH: [f64; Cup::MOST] = [1.0, 4.4, 12.5, 29.0, 59.0];

pub(super) fn chance_of_match(cups: [u8; 2]) -> f64 {
    let [own, other] = cups.map(|dice| STRENGTH[usize::from(dice) - 1]);
    own / (own + other)
}

/// What the tables for these `dice` play for.
pub fn stakes(dice: [u8; 2], cost: Cost) -> Stakes {
    match cost {
        Cost::Difference => Stakes::by_margin(dice, |_, cups| chance_of_match(cups)),
        _ => Stakes::ROUND,
    }
}

/// For each matchup of Stars, the chance that a perfect counter-strategy wins the match from there on.
/// `solutions` are in the order of [`Matchup::all`], and so is the result.
pub fn match_bounds(solutions: &[Arc<Solution>]) -> Vec<BestResponse> {
    let mut known: HashMap<[u8; 2], BestResponse> = HashMap::new();
    let mut smallest_first = solutions.to_vec();
    smallest_first.sort_by_key(|solution| solution.variant.dice[0] + solution.variant.dice[1]);
    for solution in smallest_first {
        let dice = solution.variant.dice;
        let [as_opener, as_second] = [0, 1].map(|seat| {
            // The winner of a round opens the next.
            let stakes = Stakes::by_margin(dice, |loser, [kept, winner]| {
                let next = known[&[winner, kept]];
                if loser == seat { next.as_second } else { 1.0 - next.as_opener }
            });
            BestResponse::in_seat(&solution.strategy, &solution.variant.clone().at(stakes), seat)
        });
        known.insert(dice, BestResponse { as_opener, as_second });
    }
    Matchup::all(Family::Stars).map(|matchup| known[&matchup.dice]).collect()
}
