mod files;
mod impromptu;
mod shipped;
mod training;

use engine::random::{Stream, stream};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::rules::{Cup, Move, Position};
use crate::solver::Line;
use crate::solver::tests::moves;

const SMALL: Matchup = Matchup { family: Family::Dudo, dice: [1, 2] };

fn shipped_file(volume: Volume) -> Contents<'static> {
    Contents::read(super::shipped::file(volume), volume).unwrap()
}

/// Plays rounds in which each bid is Hard's own, one of the lowest raises, or any at all, and
/// holds each of Hard's moves to be legal and to make sense.
fn check_rounds(Solution { variant, strategy }: &Solution, matchup: Matchup, rounds: u64) {
    let (terms, random) = (matchup.terms(), &mut stream(Stream::Computer, Some(3)));
    for _ in 0..rounds {
        let cups = matchup.dice.map(|dice| Cup::roll(dice, random));
        let mut position = Position::at_start(matchup.family.rules(), &matchup.dice, cups[0]);
        loop {
            position.hand = cups[position.bids.len() % 2];
            let standing = position.standing_bid();
            let is_incredible = standing.is_some_and(|bid| position.chance_true(bid) < INCREDIBLE);
            let mix = moves(strategy, variant, &position.bids, position.hand);
            assert_eq!(mix.iter().map(|choice| choice.1).sum::<f64>(), 1.0);
            for &(chosen, chance) in &mix {
                let is_gullible = is_incredible && chosen != Move::Challenge && !matchup.family.is_simple();
                let is_sound = crate::tests::is_sensible(&position, chosen) && !is_gullible && chance > 0.0;
                assert!(is_sound, "{chosen} in {position:?}");
            }
            let (own, raises) = (mix.choose(random).unwrap().0.bid(), terms.raises(standing));
            let has_way_out = raises.iter().any(|bid| position.held(bid.face) >= bid.quantity);
            let is_likely = standing.is_some_and(|bid| position.chance_true(bid) > 0.5);
            assert!(!(has_way_out && is_likely && mix == [(Move::Challenge, 1.0)]), "{position:?}");
            let next = match random.random_range(0..8) {
                0..4 if own.is_some() => own.as_ref(),
                7 => raises.choose(random),
                _ => raises[..raises.len().min(6)].choose(random),
            };
            let Some(&next) = next else { break };
            position.bids.push(next);
        }
    }
}
