use std::sync::Arc;

use super::*;
use crate::solver::MOST_RUNGS;
use crate::solver::tests::BruteForce;

fn every_matchup() -> impl Iterator<Item = Matchup> {
    Volume::ALL.into_iter().flat_map(Volume::matchups)
}

/// Every line with a table, and a line for each pair of bids that the rule of thumb tells apart.
fn every_different_line(Solution { variant, strategy }: &Solution) -> impl Iterator<Item = Line> {
    let after = move |line: Line| variant.raises(line).map(move |bid| line.then(bid));
    let triple = after(Line::default()).flat_map(move |line| after(line).take(1)).flat_map(after);
    strategy.tables.keys().copied().chain([Line::default()]).chain(after(Line::default())).chain(triple)
}

fn whole_duel() -> Solution {
    shipped_file(Volume::Duel).solution(Matchup::DUEL).unwrap()
}

#[test]
fn a_perfect_counter_strategy_wins_at_most_the_documented_share() {
    for matchup in every_matchup() {
        let most = match matchup {
            Matchup::DUEL => 0.5025,
            _ if matchup.terms().dice <= 4 => 0.505,
            _ => 0.52,
        };
        let wins = solution(matchup).unwrap().bound().mean();
        assert!((0.5..=most).contains(&wins), "{matchup:?}: {wins}");
    }
}

/// The brute force knows only the game's rules and Hard's answers to bids and dice.
#[test]
fn the_bound_is_that_of_a_brute_force_against_what_hard_plays() {
    let is_small = |matchup: &Matchup| matchup.terms().dice <= 3;
    for matchup in every_matchup().filter(is_small).chain([Matchup { dice: [2, 2], ..SMALL }]) {
        let (solution, dice) = (solution(matchup).unwrap(), matchup.dice);
        let legal = &|line: &[Move]| matchup.terms().moves(bids_of(line).last().copied());
        let holds = &|bid: Move, dice: &[Face]| {
            let bid = bids_of(&[bid])[0];
            count(matchup, dice, bid) >= bid.quantity
        };
        let chance = &|line: &[Move], roll: &[Face], chosen| {
            let mix = moves(&solution, &bids_of(line), roll);
            mix.iter().find(|choice| choice.0 == chosen).map_or(0.0, |choice| choice.1)
        };
        let best = solution.bound();
        for (seat, wins) in [best.as_opener, best.as_second].into_iter().enumerate() {
            let brute = BruteForce { dice, seat, legal, challenge: Move::Challenge, holds, chance }.wins();
            assert!((wins - brute).abs() < 1e-12, "{matchup:?} {seat}: {wins} is not {brute}");
        }
    }
}

#[test]
fn tables_unpacked_on_demand_are_those_of_the_whole_file() {
    for volume in Volume::ALL {
        let mut tables = 0;
        for matchup in volume.matchups() {
            let (whole, played) =
                (shipped_file(volume).solution(matchup).unwrap(), solution(matchup).unwrap());
            assert!(
                every_different_line(&whole)
                    .all(|line| played.strategy.table(line) == whole.strategy.table(line))
            );
            tables += whole.strategy.tables.len();
        }
        assert!(tables > 10_000);
    }
}

#[test]
fn what_was_unpacked_is_kept_until_it_is_let_go_and_comes_back() {
    for matchup in [Matchup::DUEL, SMALL] {
        let before = solution(matchup).unwrap();
        assert!(Arc::ptr_eq(&before, &solution(matchup).unwrap()));
        forget_unpacked();
        let after = solution(matchup).unwrap();
        let [old, new] = [&before, &after].map(|solution| solution.strategy.at(Line::default()).moves(0));
        assert!(!Arc::ptr_eq(&before, &after) && old == new);
    }
}

#[test]
fn other_matchups_have_no_solution() {
    let plain = Matchup::all(Ones::Plain).filter(|&matchup| matchup != Matchup::DUEL);
    for matchup in plain.chain([[2, 0], [2, 6], [2, 255]].map(|dice| Matchup { dice, ..SMALL })) {
        assert!(solution(matchup).is_none(), "{matchup:?}");
    }
}

#[test]
fn every_move_is_legal_and_makes_sense_however_odd_the_line() {
    every_matchup().for_each(|matchup| check_rounds(&solution(matchup).unwrap(), matchup, 300));
}

#[test]
fn every_move_of_dice_duel_is_legal_and_makes_sense() {
    let whole = whole_duel();
    for line in every_different_line(&whole) {
        let (decision, standing) = (whole.strategy.at(line), line.standing());
        for (index, hand) in whole.variant.hands[0].iter().enumerate() {
            let needed = |bid: usize| (bid / 6 + 1).saturating_sub(hand.counts[bid % 6].into());
            let moves = decision.moves(index);
            assert_eq!(moves.iter().map(|choice| choice.1).sum::<f32>(), 1.0);
            for &(chosen, chance) in moves {
                let is_sensible = match chosen.raise() {
                    None => standing.is_some_and(|bid| needed(bid) > 0),
                    Some(raise) => {
                        needed(raise) <= 5 && standing.is_none_or(|bid| bid < raise && needed(bid) <= 5)
                    }
                };
                assert!(is_sensible && chance > 0.0, "{chosen:?} with {:?} after {line:?}", hand.counts);
            }
        }
    }
}

#[test]
fn bids_before_the_longest_line_change_nothing() {
    let Solution { variant, strategy } = whole_duel();
    assert!(strategy.tables.keys().all(|line| line.bids() <= LONGEST_LINE));
    for first in 3..=MOST_RUNGS - LONGEST_LINE {
        let line =
            |earlier| (0..earlier).chain(first..first + LONGEST_LINE).fold(Line::default(), Line::then);
        let [one, other] = [1, 3].map(|earlier| strategy.at(line(earlier)));
        assert!((0..variant.hands[0].len()).all(|hand| one.moves(hand) == other.moves(hand)), "{first}");
    }
}
