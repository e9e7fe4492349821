use std::sync::Arc;

use engine::player::Level;
use engine::seat::Seat;

use super::*;
use crate::arena::series;
use crate::book::whole_match::chance_of_match;
use crate::players::{Entrant, Opponent, SOUND};
use crate::rules::{Bid, Round};
use crate::solver::tests::{BruteForce, is_won};
use crate::solver::{BestResponse, MOST_RUNGS};
use crate::tests::bids;

fn every_matchup() -> impl Iterator<Item = Matchup> {
    Volume::ALL.into_iter().flat_map(Volume::matchups)
}

/// Every line with a table, and a line for each pair of bids that the rule of thumb tells apart.
fn every_different_line(Solution { variant, strategy }: &Solution) -> impl Iterator<Item = Line> {
    let after = move |line: Line| {
        variant.raises(line).filter(move |&bid| Some(bid) != variant.exact).map(move |bid| line.then(bid))
    };
    let triple = after(Line::default()).flat_map(move |line| after(line).take(1)).flat_map(after);
    strategy.tables.keys().copied().chain([Line::default()]).chain(after(Line::default())).chain(triple)
}

fn whole_duel() -> Solution {
    shipped_file(Volume::Duel).solution(Matchup::DUEL).unwrap()
}

#[test]
fn a_perfect_counter_strategy_wins_at_most_the_documented_share() {
    for matchup in every_matchup() {
        let most = match (matchup.family, matchup.terms().dice) {
            (Family::Duel, _) => 0.5025,
            (Family::Dudo | Family::Wild, ..=4) => 0.503,
            (Family::Dudo | Family::Wild, _) => 0.5164,
            (Family::SpotOn, ..=4) => 0.51,
            (Family::SpotOn | Family::TwoLives | Family::ChuiNiu, _) => 0.539,
            (Family::Snyd, _) => 0.52,
            (Family::Stars, ..=4) => 0.54,
            (Family::Stars, _) => 0.582,
        };
        let wins = solution(matchup).unwrap().bound().mean();
        assert!((0.5..=most).contains(&wins), "{matchup:?}: {wins}");
    }
}

/// The brute force knows only the game's rules and Hard's answers to bids and dice.
#[test]
fn the_bound_is_that_of_a_brute_force_against_what_hard_plays() {
    let is_small = |matchup: &Matchup| match matchup.family {
        Family::Dudo | Family::SpotOn => matchup.terms().dice <= 4,
        _ => matchup.terms().dice <= 3,
    };
    for matchup in every_matchup().filter(is_small) {
        check_bound(matchup, solution(matchup).unwrap().bound(), &is_won);
    }
}

fn check_bound(matchup: Matchup, best: BestResponse, worth: &dyn Fn(&Round, Seat) -> f64) {
    let strategy = &|position: &Position| SOUND.moves(position);
    let brute = BruteForce { rules: matchup.family.rules(), dice: matchup.dice, strategy, worth }.wins();
    for (wins, brute) in [best.as_opener, best.as_second].into_iter().zip(brute) {
        assert!((wins - brute).abs() < 1e-12, "{matchup:?}: {wins} is not {brute}");
    }
}

#[test]
fn the_bounds_on_a_match_of_stars_hold_and_follow_from_one_another() {
    let solutions = Vec::from_iter(Matchup::all(Family::Stars).filter_map(solution));
    let bounds = Vec::from_iter(Matchup::all(Family::Stars).zip(match_bounds(&solutions)));
    let worth = |round: &Round, seat| {
        let (left, showdown) = (round.dice_after(), round.showdown().unwrap());
        let (cups, opens) = ([left[showdown.winner()], left[showdown.loser()]], seat == showdown.winner());
        let next = bounds.iter().find(|(matchup, _)| matchup.dice == cups);
        next.map_or(opens.into(), |(_, next)| if opens { next.as_opener } else { next.as_second })
    };
    for &(matchup, best) in &bounds {
        assert!((0.5..=0.537).contains(&best.mean()), "{matchup:?}: {best:?}");
        let hemmed = 1.0 - best.as_second - 0.02..best.as_opener + 0.02;
        assert!(hemmed.contains(&chance_of_match(matchup.dice)), "{matchup:?}: {best:?}");
        if matchup.terms().dice <= 4 {
            check_bound(matchup, best, &worth);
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
        assert!(tables > 100);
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
    let unplayed =
        [Family::Duel, Family::TwoLives, Family::Snyd].map(|family| Matchup { family, dice: [5, 4] });
    for matchup in
        unplayed.into_iter().chain([[2, 0], [2, 6], [2, 255]].map(|dice| Matchup { dice, ..SMALL }))
    {
        assert!(solution(matchup).is_none(), "{matchup:?}");
    }
}

#[test]
fn every_move_is_legal_and_makes_sense_however_odd_the_line() {
    every_matchup().for_each(|matchup| check_rounds(&solution(matchup).unwrap(), matchup, 300));
}

#[test]
fn after_a_jump_hard_makes_a_sure_bid_rather_than_a_poor_challenge() {
    for (family, dice, hand, line, sure) in [
        (Family::Dudo, [2, 2], "11", "3x6", "2x1"),
        (Family::Dudo, [2, 2], "11", "1x2 1x6 3x6", "2x1"),
        // The challenge would probably win, but the bid is twice as hard to beat.
        (Family::Dudo, [1, 1], "1", "2x4", "1x1"),
        (Family::Wild, [4, 5], "1115", "3x5 4x1", "4x5"),
        (Family::TwoLives, [5, 5], "11112", "4x2 5x1", "5x2"),
    ] {
        let position = Position::at_start(family.rules(), &dice, Cup::of(hand));
        let moves = SOUND.moves(&Position { bids: bids(line), ..position });
        assert_eq!(moves, [(sure.parse().unwrap(), 1.0)], "{family:?} after {line}");
    }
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
fn hard_opens_near_what_the_cups_can_expect() {
    for matchup in every_matchup().filter(|matchup| !matchup.family.is_simple()) {
        let start = Position::at_start(matchup.family.rules(), &matchup.dice, Cup::of(""));
        let odd_share = |&(cup, rolled): &(Cup, f64)| {
            // Seen from outside: hopeless, or so low that even one more would be all but sure.
            let chance = |bid: Bid, more| matchup.terms().odds(bid.face, 0).reach(bid.quantity + more, 0);
            let is_odd = |bid| chance(bid, 0) < 0.05 || chance(bid, 1) > 0.7;
            let odd =
                SOUND.moves(&start.with(cup, &[])).into_iter().filter(|it| it.0.bid().is_none_or(is_odd));
            rolled * odd.map(|it| it.1).sum::<f64>()
        };
        let odd: f64 = Cup::every(matchup.dice[0]).iter().map(odd_share).sum();
        assert!(odd < 0.02, "{matchup:?}: {odd}");
    }
}

#[test]
fn tables_that_expect_believers_clearly_beat_normal() {
    for family in [Family::SpotOn, Family::TwoLives, Family::ChuiNiu] {
        let wins =
            series(family.rules(), &[Level::Hard, Level::Normal].map(Entrant::from), 2000, 1)[0].wins();
        assert!(wins > 0.58 * 2000.0, "{family:?}: {wins}");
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
