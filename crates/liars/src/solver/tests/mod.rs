mod brute_force;

pub use brute_force::{BruteForce, is_won};
use engine::dice::Face;
use engine::random::{Random, Stream, stream};
use engine::seat::Seat;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::*;
use crate::mix::Mix;
use crate::rules::{Bid, Cup, Exact, Hands, Move, Ones, Position, Round, Rules};
use crate::tests::preset;

const SIXES: Option<Face> = Some(Face::ALL[5]);

/// What `strategy` does with `hand` after `bids`, in the terms of the rules.
pub fn moves(strategy: &Strategy, variant: &Variant, bids: &[Bid], hand: Cup) -> Mix<Move> {
    let rung = |bid| variant.ladder.iter().position(|listed| listed == bid).unwrap();
    let line = bids.iter().map(rung).fold(Line::default(), Line::then);
    let choices = strategy.at(line).moves(variant.hand_of(line.mover(), &hand).unwrap());
    choices.iter().map(|&(chosen, chance)| (variant.named(chosen), chance.into())).collect()
}

/// Each hand mixes up to three random moves, on every line of at most `longest` bids.
fn random_strategy(variant: &Variant, longest: usize, random: &mut Random) -> Strategy {
    let (mut strategy, mut lines) = (Strategy::new(None), vec![Line::default()]);
    while let Some(line) = lines.pop() {
        let mut table = MoveTable::EMPTY;
        for hand in 0..variant.hands[line.mover()].len() {
            let count = random.random_range(1..=3);
            let legal = variant.raises(line).map(Some).chain(line.standing().map(|_| None));
            let moves = legal.map(Action::of).sample(random, count);
            let chances = [&[1.0][..], &[0.25, 0.75], &[0.5, 0.125, 0.375]][moves.len() - 1];
            table.push(hand, &moves.into_iter().zip(chances.iter().copied()).collect::<Vec<_>>());
        }
        strategy.tables.insert(line, table);
        if line.bids() < longest {
            lines.extend(
                variant.raises(line).filter(|&bid| Some(bid) != variant.exact).map(|bid| line.then(bid)),
            );
        }
    }
    strategy
}

fn check_against_brute_force(
    rules: Rules,
    variant: &Variant,
    longest: usize,
    worth: &dyn Fn(&Round, Seat) -> f64,
) {
    let tables = random_strategy(variant, longest, &mut stream(Stream::Computer, Some(1)));
    let strategy = &|position: &Position| moves(&tables, variant, &position.bids, position.hand);
    let (best, dice) = (BestResponse::against(&tables, variant), variant.dice);
    let brute = BruteForce { rules, dice, strategy, worth }.wins();
    for (wins, brute) in [best.as_opener, best.as_second].into_iter().zip(brute) {
        assert!((wins - brute).abs() < 1e-12, "{dice:?} {rules:?}: {wins} is not {brute}");
    }
}

fn variant_of(rules: Rules, dice: [u8; 2]) -> Variant {
    Variant::of(rules.terms(&dice, false), dice)
}

#[test]
fn the_best_response_matches_brute_force() {
    let plain = Rules { ones: Ones::Plain, exact: Exact::Off, ..Rules::DUDO };
    let with_exact = Rules { exact: Exact::OthersLose, ..preset("wild") };
    let taming = Rules { ones: Ones::UntilBid, ..plain };
    for rules in [plain, preset("wild"), preset("spot-on"), with_exact, taming] {
        for (dice, longest) in [([1, 1], 12), ([2, 1], 4), ([1, 2], 4), ([2, 2], 3), ([3, 1], 2)] {
            check_against_brute_force(rules, &variant_of(rules, dice), longest, &is_won);
        }
    }
}

#[test]
fn the_best_response_counts_special_hands() {
    let leopards = Rules { hands: Hands::Leopard, ones: Ones::UntilBid, ..preset("wild") };
    for (rules, dice, longest) in [(preset("snyd"), [2, 1], 2), (leopards, [5, 1], 1)] {
        check_against_brute_force(rules, &variant_of(rules, dice), longest, &is_won);
    }
}

/// Each seat gets its share of the dice that are left.
fn for_dice(dice: [u8; 2]) -> Variant {
    let stakes = Stakes::by_margin(dice, |_, [own, other]| f64::from(own) / f64::from(own + other));
    variant_of(preset("stars"), dice).at(stakes)
}

#[test]
fn the_best_response_weighs_a_loss_by_its_margin() {
    let worth = |round: &Round, seat| {
        let left = round.dice_after();
        f64::from(left[seat]) / f64::from(left.iter().sum::<u8>())
    };
    for dice in [[2, 2], [3, 1], [2, 3]] {
        check_against_brute_force(preset("stars"), &for_dice(dice), 2, &worth);
    }
}

#[test]
fn games_with_exact_tamed_ones_and_margins_are_solved() {
    let taming = Rules { ones: Ones::UntilBid, ..preset("wild") };
    for variant in [variant_of(preset("spot-on"), [1, 2]), variant_of(taming, [2, 1]), for_dice([2, 1])] {
        let wins = solve(variant, 2e-3, |_| ()).best_response.mean();
        assert!((0.5..=0.502).contains(&wins), "{wins}");
    }
}

#[test]
fn with_one_die_each_the_opener_wins_four_ninths() {
    let [least, most] = solve(Variant::new([1, 1], None), 1e-6, |_| ()).opener_wins();
    assert!((least..=most).contains(&(4.0 / 9.0)) && most - least <= 2e-6, "{least} to {most}");
}

#[test]
fn wild_sixes_give_the_value_of_openspiels_game() {
    let [least, most] = solve(Variant::new([1, 1], SIXES), 1e-4, |_| ()).opener_wins();
    assert!((least..=most).contains(&0.48643) && most - least <= 2e-4, "{least} to {most}");
}

#[test]
fn every_game_of_three_dice_is_solved() {
    for (dice, wild) in [([2, 1], None), ([1, 2], None), ([2, 1], SIXES), ([1, 2], SIXES)] {
        let wins = solve(Variant::new(dice, wild), 1e-3, |_| ()).best_response.mean();
        assert!((0.5..=0.501).contains(&wins), "{dice:?} {wild:?}: {wins}");
    }
}

#[test]
fn a_deep_game_is_solved_from_a_floor() {
    let report = solve(Variant::new([2, 2], SIXES), 0.01, |_| ());
    assert!((0.5..=0.51).contains(&report.best_response.mean()) && report.lines < 10_000, "{report:?}");
}
