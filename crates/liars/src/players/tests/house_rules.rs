use engine::arena::{Contender, play_with_interruptions};
use engine::player::{Computer, Level};
use engine::random::{Stream, stream};
use engine::seat::Seat;
use rand::RngExt;

use crate::arena::{play, positions, series};
use crate::players::*;
use crate::rules::*;
use crate::tests::{bids, is_sensible, preset, random_rules};

fn position(rules: Rules, dice: &[u8], hand: &str, line: &str) -> Position {
    Position { bids: bids(line), ..Position::at_start(rules, dice, Cup::of(hand)) }
}

fn everyone() -> Vec<Entrant> {
    let computers =
        [Level::Easy, Level::Normal, Level::Hard, Level::Adaptive].into_iter().flat_map(|level| {
            [None, Some(0), Some(100)]
                .map(|bluff| Contender::Computer(Computer { level, bluff, character: None }))
        });
    let usual = computers.chain([Contender::Greedy, Contender::Random]).map(Entrant::Usual);
    usual.chain(Scripted::ALL.map(Entrant::Scripted)).collect()
}

#[test]
fn everyone_plays_every_combination_with_sense() {
    let (random, everyone) = (&mut stream(Stream::Dice, Some(1)), everyone());
    for number in 0..150 {
        let (rules, seats) = (random_rules(random), random.random_range(2..=8));
        let table: Vec<_> = (0..seats).map(|_| everyone[random.random_range(0..everyone.len())]).collect();
        for position in positions(&play(rules, &table, 1, number).0).iter().step_by(5) {
            let has_choice = position.legal_moves().into_iter().any(|it| is_sensible(position, it));
            for entrant in everyone.iter().filter(|&&it| it != Entrant::Usual(Contender::Random)) {
                let mix = entrant.moves(position);
                let case = || format!("{entrant}: {mix:?} in {position:?}");
                assert!((mix.iter().map(|it| it.1).sum::<f64>() - 1.0).abs() < 1e-6, "{}", case());
                assert!(mix.iter().all(|it| is_sensible(position, it.0) || !has_choice), "{}", case());
            }
        }
    }
}

#[test]
fn a_hand_that_leaves_no_opening_possible_makes_the_lowest() {
    let rules = Rules { hands: Hands::Leopard, opening: Opening::Heads, ..Rules::DUDO };
    let position = position(rules, &[5, 1, 1], "23456", "");
    for entrant in everyone().into_iter().filter(|&it| it != Entrant::Usual(Contender::Random)) {
        let mix = entrant.moves(&position);
        let is_lowest =
            |chosen: Move| position.legal_moves().contains(&chosen) && chosen.bid().unwrap().quantity == 3;
        assert!(!mix.is_empty() && mix.iter().all(|it| is_lowest(it.0) && it.1 > 0.0), "{entrant}: {mix:?}");
    }
}

#[test]
fn each_level_beats_the_one_below_in_every_preset() {
    let [easy, normal, hard] = Level::ALL.map(Entrant::from);
    for (Preset { name, rules, .. }, seats) in Preset::ALL.iter().flat_map(|it| [(it, 2), (it, 4), (it, 8)]) {
        for (first, others) in [(normal, easy), (hard, normal)] {
            let (mut table, matches) = (vec![others; seats], 1600 / seats as u64);
            table[0] = first;
            let (wins, par) = (series(*rules, &table, matches, 1)[0].wins(), matches as f64 / seats as f64);
            assert!(wins > 1.05 * par, "{first} wins {wins} of {matches} at {seats} seats of {name}");
        }
    }
}

#[test]
fn every_level_counts_special_hands_and_ones_that_are_no_longer_wild() {
    let doubt = |level, position: &Position| {
        crate::mix::share_of(
            &Computer { level, bluff: None, character: None }.moves(position),
            Move::Challenge,
        )
    };
    for level in Level::ALL {
        assert_eq!(doubt(level, &position(preset("snyd"), &[1, 4], "1234", "5x6")), 0.0);
        assert_eq!(doubt(level, &position(preset("chui-niu"), &[5, 5], "44444", "7x4")), 0.0);
        let after = |first| position(preset("chui-niu"), &[5, 5, 5], "11244", &format!("{first} 6x4"));
        assert!(doubt(level, &after("3x2")) < 0.4 && doubt(level, &after("3x1")) > 0.7, "{level:?}");
    }
}

#[test]
fn the_book_covers_only_the_rounds_that_it_solves() {
    let is_covered =
        |rules, dice: [u8; 2]| Solved::at(&position(rules, &dice, &"23466"[..dice[0].into()], "")).is_some();
    let wild = preset("wild");
    let leopards = Rules { hands: Hands::Leopard, ..wild };
    assert!([Cost::Life, Cost::Shed].into_iter().all(|cost| is_covered(Rules { cost, ..wild }, [5, 5])));
    assert!(is_covered(leopards, [4, 3]) && !is_covered(leopards, [4, 5]));
    for rules in [
        Rules { cost: Cost::Difference, ..wild },
        Rules { hands: Hands::Stairs, ..wild },
        Rules { opening: Opening::Heads, ..wild },
        Rules { ones: Ones::Stars, ..wild },
        Rules { ones: Ones::Joker, ..wild },
        Rules { ones: Ones::UntilBid, ..wild },
        Rules { dice: 5, ..preset("snyd") },
        Rules { cost: Cost::Die, ..preset("stars") },
        Rules { cost: Cost::Difference, ..preset("spot-on") },
    ] {
        assert!(!is_covered(rules, [5, 5]), "{rules:?}");
    }
    let for_dice = Rules { cost: Cost::Die, ..preset("two-lives") };
    assert!(is_covered(for_dice, [5, 5]) && !is_covered(for_dice, [5, 4]));
    assert!(is_covered(Rules { cost: Cost::Life, dice: 3, ..preset("spot-on") }, [3, 3]));
}

#[test]
fn the_searches_get_only_the_simple_rounds() {
    for Preset { name, rules, .. } in Preset::ALL {
        let opening = position(*rules, &[rules.dice; 2], &"23466"[..rules.dice.into()], "");
        assert_eq!(Solved::in_simple_round(&opening).is_some(), ["dudo", "wild"].contains(name), "{name}");
    }
}

#[test]
fn a_call_out_of_turn_needs_a_chance_and_a_prize() {
    let calls = |name, hand, line| {
        let rules = Rules { exact_by: ExactBy::Anyone, dice: 1, cost: Cost::Die, ..preset(name) };
        let position = position(rules, &[1; 3], hand, line);
        let bystander = Bystander { seat: Seat::ALL[2], position };
        bystander.check().unwrap();
        Level::ALL.map(|level| cuts_in(Computer { level, bluff: None, character: None }, &bystander))
    };
    let [easy, normal, _] = calls("two-lives", "4", "2x4");
    assert!(easy > 0.0 && normal > 0.0);
    // Which of these Hard calls depends on how its weights read each opening.
    let who_ever_calls = |name| {
        let spots =
            ["2", "4", "6"].into_iter().flat_map(|hand| ["1x2", "1x4", "2x2", "2x4"].map(|it| (hand, it)));
        let chances = Vec::from_iter(spots.map(|(hand, line)| calls(name, hand, line)));
        [0, 1, 2].map(|level| chances.iter().any(|it| it[level] > 0.0))
    };
    assert_eq!(["two-lives", "dudo"].map(who_ever_calls), [[true; 3], [false; 3]]);
    assert_eq!(calls("two-lives", "3", "3x4"), [0.0; 3]);
}

/// Of the rounds at a table of one level, those that a call out of turn ends.
fn share_out_of_turn(rules: Rules, level: Level, seats: usize, matches: u64) -> f64 {
    let views: Vec<_> =
        (0..matches).map(|number| play(rules, &vec![level.into(); seats], 1, number).0).collect();
    let rounds = || views.iter().flat_map(|view| &view.rounds);
    let calls = rounds().filter(|round| round.showdown().unwrap().caller != round.to_move());
    calls.count() as f64 / rounds().count() as f64
}

#[test]
fn computers_call_out_of_turn_now_and_then() {
    for (name, level) in
        ["dudo", "spot-on"].into_iter().flat_map(|name| Level::ALL.map(|level| (name, level)))
    {
        let rules = Rules { exact_by: ExactBy::Anyone, ..preset(name) };
        let share = share_out_of_turn(rules, level, 5, 300);
        // A die back is seldom worth it to Hard.
        let least = if (level, name) == (Level::Hard, "dudo") { 0.0 } else { 0.005 };
        assert!((least..0.25).contains(&share), "{level:?} under {name}: {share}");
    }
}

#[test]
fn a_shared_first_place_is_split() {
    let wins: Vec<f64> =
        series(preset("snyd"), &[Level::Normal.into(); 8], 5, 1).iter().map(|tally| tally.wins()).collect();
    assert!((wins.iter().sum::<f64>() - 5.0).abs() < 1e-9 && wins.iter().any(|wins| wins.fract() > 0.0));
}

#[test]
fn hard_bluffs_less_where_a_miss_costs_several_dice() {
    let bluffs =
        |cost| series(Rules { cost, ..preset("stars") }, &[Level::Hard.into(); 6], 60, 1)[0].bluff_share();
    assert!(
        bluffs(Cost::Difference) + 0.03 < bluffs(Cost::Die),
        "{:?}",
        [Cost::Difference, Cost::Die].map(bluffs)
    );
}

#[test]
#[ignore = "prints the figures in docs/opponents.md"]
fn figures_out_of_turn() {
    const MATCHES: u64 = 4000;
    for name in ["dudo", "spot-on", "two-lives"] {
        for level in Level::ALL {
            let (rules, computer) = (
                Rules { exact_by: ExactBy::Anyone, ..preset(name) },
                Computer { level, bluff: None, character: None },
            );
            let won = |number: &u64, calls: bool| {
                let choose = |_, view: &View, random: &mut _| steps(computer, None, view, random);
                let caller = |is_first: bool| (is_first && calls).then_some(computer);
                let table = [true, false, false, false];
                let (view, seat) =
                    play_with_interruptions::<Liars, _, _>(rules, &table, 1, *number, choose, caller);
                view.winner() == Some(seat)
            };
            let wins = [false, true]
                .map(|calls| (0..MATCHES).filter(|it| won(it, calls)).count() as f64 / MATCHES as f64);
            let shares = [4, 8].map(|seats| share_out_of_turn(rules, level, seats, 300));
            println!(
                "{name} {level:?}: rounds ended so at 4 and 8 {shares:.3?}; wins without and with {wins:.3?}"
            );
        }
    }
}

#[test]
fn no_level_believes_a_face_that_everyone_had_to_name() {
    let turn = position(Rules::DUDO, &[1, 2, 3, 2, 3], "123", "1x4 2x4 3x4 4x4");
    for level in Level::ALL {
        let moves = Computer::from(level).moves(&Position { palifico: true, ..turn.clone() });
        assert!(crate::mix::share_of(&moves, Move::Challenge) > 0.8, "{level:?}: {moves:?}");
    }
}
