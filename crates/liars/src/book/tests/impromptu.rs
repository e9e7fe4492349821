use std::sync::Arc;

use engine::player::Level;

use crate::arena::series;
use crate::book::{self, Impromptu};
use crate::players::{Opponent, SOUND};
use crate::rules::{Cost, Cup, Exact, Hands, Move, Ones, Opening, Position, Rules};
use crate::solver::Line;
use crate::tests::{is_sensible, preset};

/// Each combination of the options that shape a round for two, where a loss costs the same by any margin.
fn every_round() -> Vec<Rules> {
    let mut all = Vec::new();
    for (ones, hands) in Ones::ALL.into_iter().flat_map(|ones| Hands::ALL.map(|hands| (ones, hands))) {
        for exact in [Exact::Off, Exact::OthersLose] {
            all.extend(Opening::ALL.map(|opening| Rules { ones, hands, exact, opening, ..Rules::DUDO }));
        }
    }
    all
}

#[test]
fn a_perfect_counter_strategy_gains_little() {
    let wild = preset("wild");
    for (rules, dice, most) in [
        (Rules { ones: Ones::Plain, ..wild }, [2, 1], 0.52),
        (Rules { ones: Ones::Plain, ..wild }, [4, 4], 0.54),
        (Rules { exact: Exact::OthersLose, ..wild }, [3, 2], 0.55),
        (Rules { ones: Ones::Stars, ..wild }, [5, 5], 0.55),
        // Low openings on ones tame them, and a high bluff looks like a staircase.
        (Rules { ones: Ones::UntilBid, hands: Hands::Stairs, ..wild }, [5, 5], 0.57),
    ] {
        let bound = book::bound(rules, dice).mean();
        assert!((0.5..most).contains(&bound), "{bound} with {dice:?} under {rules:?}");
    }
}

#[test]
fn hard_plays_what_is_solved_for_its_seat() {
    let (rules, dice) = (Rules { ones: Ones::Plain, ..preset("wild") }, [2, 3]);
    let [opener, second] = [0, 1].map(|seat| Impromptu::of(rules, dice).solution(seat));
    let opening = opener.variant.raises(Line::default()).nth(8).unwrap();
    for (solution, line) in [(opener, Line::default()), (second, Line::default().then(opening))] {
        let bids = Vec::from_iter(line.standing().map(|bid| solution.variant.ladder[bid]));
        for (place, &(hand, _)) in Cup::every(dice[line.mover()]).iter().enumerate() {
            let played =
                SOUND.moves(&Position { bids: bids.clone(), ..Position::at_start(rules, &dice, hand) });
            let solved = solution.strategy.at(line).moves(place).iter();
            assert_eq!(played, Vec::from_iter(solved.map(|it| (solution.variant.named(it.0), it.1.into()))));
        }
    }
}

#[test]
fn it_is_solved_alike_after_it_is_forgotten() {
    let round = Impromptu::of(Rules { ones: Ones::Joker, ..preset("wild") }, [2, 2]);
    let first = round.solution(0);
    book::forget_unpacked();
    let again = round.solution(0);
    assert!(!Arc::ptr_eq(&first, &again) && first.strategy.tables == again.strategy.tables);
}

#[test]
fn every_hand_opens_and_answers_any_opening_with_sense() {
    let cups = [[5, 1], [1, 5], [1, 1], [2, 3], [5, 2]].into_iter().cycle();
    for (rules, dice) in every_round().into_iter().zip(cups) {
        let openings = rules.terms(&dice, false).raises(None).into_iter().map(|bid| vec![bid]);
        for bids in openings.chain([Vec::new()]) {
            for &(hand, _) in Cup::every(dice[bids.len()]) {
                let position = Position { bids: bids.clone(), ..Position::at_start(rules, &dice, hand) };
                let makes_sense = |it: &(Move, f64)| is_sensible(&position, it.0);
                let moves = SOUND.moves(&position);
                let is_doomed = || !position.legal_moves().into_iter().any(|it| makes_sense(&(it, 1.0)));
                let is_legal =
                    moves.iter().all(|it| position.terms().check(position.standing_bid(), it.0).is_ok());
                assert!(
                    is_legal && (moves.iter().all(makes_sense) || is_doomed()),
                    "{moves:?} in {position:?}"
                );
            }
        }
    }
}

#[test]
fn it_beats_normal_where_a_loss_costs_the_difference() {
    let rules = Rules { cost: Cost::Difference, dice: 3, ..preset("wild") };
    let wins = series(rules, &[Level::Hard.into(), Level::Normal.into()], 4000, 1)[0].wins();
    assert!(wins > 2100.0, "{wins}");
}

#[test]
#[ignore = "prints figures for docs/opponents.md"]
fn figures_of_impromptu_rounds() {
    let mut bounds = Vec::new();
    for rules in every_round() {
        for dice in rules.pairs_of_cups().filter(|&dice| book::Matchup::of(rules, dice).is_none()) {
            bounds.push((book::bound(rules, dice).mean(), dice, rules));
        }
    }
    bounds.sort_by(|a, b| a.0.total_cmp(&b.0));
    let within = bounds.iter().filter(|it| it.0 <= 0.55).count();
    println!("{within} of {} within 55%, median {:.4}", bounds.len(), bounds[bounds.len() / 2].0);
    bounds.iter().rev().take(12).for_each(|worst| println!("{worst:.4?}"));
}
