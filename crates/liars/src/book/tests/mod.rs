mod files;
mod shipped;
mod training;

use engine::dice::Face;
use engine::random::{Stream, stream};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::rules::{Bid, Move, Ones};
use crate::solver::Line;

const SMALL: Matchup = Matchup { ones: Ones::Halving, dice: [1, 2] };

fn shipped_file(volume: Volume) -> Contents<'static> {
    Contents::read(super::shipped::file(volume), volume).unwrap()
}

fn bids_of(line: &[Move]) -> Vec<Bid> {
    line.iter().filter_map(|&chosen| if let Move::Bid(bid) = chosen { Some(bid) } else { None }).collect()
}

/// What `solution` does with `hand` after `bids`, in the terms of the rules.
fn moves(Solution { variant, strategy }: &Solution, bids: &[Bid], hand: &[Face]) -> Vec<(Move, f64)> {
    let rung = |bid| variant.ladder.iter().position(|listed| listed == bid).unwrap();
    let line = bids.iter().map(rung).fold(Line::default(), Line::then);
    let named = |raise: Option<usize>| raise.map_or(Move::Challenge, |bid| Move::Bid(variant.ladder[bid]));
    let choices = strategy.at(line).moves(variant.hand_of(line.mover(), hand).unwrap());
    choices.iter().map(|&(chosen, chance)| (named(chosen.raise()), chance.into())).collect()
}

fn count(matchup: Matchup, dice: &[Face], bid: Bid) -> u8 {
    dice.iter().filter(|&&die| matchup.terms().counts(die, bid.face)).count() as u8
}

/// Plays rounds in which each bid is Hard's own, one of the lowest raises, or any at all, and
/// holds each of Hard's moves to be legal and to make sense.
fn check_rounds(solution: &Solution, matchup: Matchup, rounds: u64) {
    let (terms, random) = (matchup.terms(), &mut stream(Stream::Computer, Some(3)));
    for _ in 0..rounds {
        let cups =
            matchup.dice.map(|dice| Vec::from_iter((0..dice).map(|_| *Face::ALL.choose(random).unwrap())));
        let mut bids = Vec::new();
        loop {
            let (hand, standing) = (&cups[bids.len() % 2], bids.last().copied());
            let need = |bid: Bid| bid.quantity.saturating_sub(count(matchup, hand, bid));
            let is_possible = |bid| need(bid) <= terms.dice - hand.len() as u8;
            let mix = moves(solution, &bids, hand);
            assert_eq!(mix.iter().map(|choice| choice.1).sum::<f64>(), 1.0);
            for &(chosen, chance) in &mix {
                let is_sensible = match chosen {
                    Move::Bid(bid) => is_possible(bid) && standing.is_none_or(is_possible),
                    _ => standing.is_some_and(|bid| need(bid) > 0),
                };
                let is_sound = terms.check(standing, chosen).is_ok() && is_sensible && chance > 0.0;
                assert!(is_sound, "{matchup:?}: {chosen} with {hand:?} after {bids:?}");
            }
            let (own, raises) = (bids_of(&[mix.choose(random).unwrap().0]), terms.raises(standing));
            let next = match random.random_range(0..8) {
                0..4 if !own.is_empty() => own.first(),
                7 => raises.choose(random),
                _ => raises[..raises.len().min(6)].choose(random),
            };
            let Some(&next) = next else { break };
            bids.push(next);
        }
    }
}
