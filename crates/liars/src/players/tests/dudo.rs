use engine::arena::Contender;
use engine::game::{Game, Viewer};
use engine::player::{Computer, Level};
use engine::random::{Stream, stream};
use engine::seat::Seat;

use crate::arena::{Tally, play, positions, series};
use crate::players::*;
use crate::rules::{Cup, Exact, Liars, Move, Ones, Position, Preset, Rules};
use crate::tests::{all_rules, bids, duel, is_sensible};

const GREEDY: Entrant = Entrant::Usual(Contender::Greedy);

/// From a match under every set of options at every size of table, among players of every sort.
fn varied_positions() -> Vec<Position> {
    let sorts =
        ["hard", "random", "lowest", "easy:100", "slow", "normal", "liar"].map(|it| it.parse().unwrap());
    let tables = all_rules().into_iter().flat_map(|options| (2..=6).map(move |seats| (options, seats)));
    let of_table = |(number, (options, seats)): (usize, (Rules, usize))| {
        let entrants: Vec<Entrant> = sorts.into_iter().cycle().skip(number).take(seats).collect();
        positions(&play(options, &entrants, 1, number as u64).0)
    };
    tables.enumerate().flat_map(of_table).collect()
}

#[test]
fn no_move_is_senseless_and_a_higher_slider_never_bluffs_less() {
    for position in varied_positions().iter().step_by(2) {
        let is_honest = |chosen| is_sensible(position, chosen) && !position.is_bluff(chosen);
        let has_choice = position.legal_moves().into_iter().any(is_honest);
        for level in Level::ALL {
            let bluffing = [0, 15, 30, 50, 75, 255].map(|slider| {
                let mix = Computer { level, bluff: Some(slider), character: None }.moves(position);
                let case = || format!("{level:?} at {slider}: {mix:?} in {position:?}");
                assert!((mix.iter().map(|it| it.1).sum::<f64>() - 1.0).abs() < 1e-6, "{}", case());
                assert!(mix.iter().all(|it| it.1 > 0.0 && is_sensible(position, it.0)), "{}", case());
                mix.iter().filter(|it| position.is_bluff(it.0)).map(|it| it.1).sum::<f64>()
            });
            assert!(bluffing[0] == 0.0 || !has_choice, "{level:?} bluffs at 0 in {position:?}");
            assert!(bluffing.is_sorted_by(|a, b| *a <= b + 1e-6), "{level:?}: {bluffing:?} in {position:?}");
        }
    }
}

#[test]
fn greedy_makes_the_likeliest_move_and_of_equals_the_challenge_then_the_highest() {
    let random = &mut stream(Stream::Computer, Some(1));
    for position in varied_positions().iter().step_by(5) {
        let chance = |bid| position.terms().chance_true(bid, position.hand);
        // The legal moves come lowest first, with the challenge after them.
        let rated = position.legal_moves().into_iter().filter_map(|chosen| match chosen {
            Move::Bid(bid) => Some((chosen, chance(bid))),
            Move::Challenge => Some((chosen, 1.0 - chance(position.standing_bid()?))),
            Move::Exact => None,
        });
        let best = rated.reduce(|best, next| if next.1 >= best.1 - 1e-13 { next } else { best });
        assert_eq!(GREEDY.choose(position, random), best.unwrap().0, "{position:?}");
    }
}

/// The first player's tally among three of the other.
fn among(first: Entrant, others: Entrant, preset: &Preset, matches: u64) -> Tally {
    series(preset.rules, &[first, others, others, others], matches, 1)[0]
}

#[test]
fn each_level_beats_a_table_of_the_one_below() {
    let [easy, normal, hard] = Level::ALL.map(Entrant::from);
    for preset in &Preset::ALL[..3] {
        for (first, others, matches, percent) in
            [(normal, easy, 400, 35), (hard, normal, 400, 32), (hard, GREEDY, 1500, 40)]
        {
            let wins = among(first, others, preset, matches).wins();
            assert!(
                100.0 * wins >= (percent * matches) as f64,
                "{first} wins {wins} of {matches} among {others} under {}",
                preset.name
            );
        }
    }
}

#[test]
fn no_simple_player_holds_its_own_among_hards() {
    for (preset, simple) in Preset::ALL[..3].iter().flat_map(|preset| Scripted::ALL.map(|it| (preset, it))) {
        let wins = among(Entrant::Scripted(simple), Level::Hard.into(), preset, 250).wins();
        assert!(wins <= 55.0, "{simple:?} wins {wins} of 250 under {}", preset.name);
    }
}

#[test]
fn the_share_of_bluffs_rises_with_the_slider_and_exact_is_called_now_and_then() {
    for level in Level::ALL {
        let tallies = [0, 25, 50, 75, 100].map(|slider| {
            let entrant =
                Entrant::Usual(Contender::Computer(Computer { level, bluff: Some(slider), character: None }));
            among(entrant, entrant, &Preset::ALL[0], 100)
        });
        let shares = tallies.map(Tally::bluff_share);
        assert!(shares.is_sorted_by(|a, b| a + 0.03 < *b), "{level:?}: {shares:?}");
        assert!((0.02..0.4).contains(&tallies[2].exact_share()), "{level:?}: {:?}", tallies[2]);
    }
}

#[test]
fn a_full_table_opens_near_the_average_and_never_crawls() {
    for level in Level::ALL {
        for number in 0..30 {
            let (view, _) = play(Rules::default(), &[level.into(); 6], 1, number);
            let opening = view.rounds[0].bids[0];
            assert!((7..=15).contains(&opening.quantity), "{level:?} opens with {opening}");
            assert!(view.rounds.iter().all(|round| round.bids.len() < 20), "{level:?} in match {number}");
        }
    }
}

#[test]
fn every_level_doubts_a_high_bid_and_all_but_easy_read_the_earlier_ones() {
    let answer = |level, bids: [&str; 2]| {
        let position = Position {
            rules: crate::tests::preset("wild"),
            lives_lost: Default::default(),
            dice: [4, 4, 4].into_iter().collect(),
            opener: Seat::FIRST,
            palifico: false,
            hand: Cup::of("2346"),
            bids: bids.map(|bid| bid.parse().unwrap()).into(),
        };
        Computer { level, bluff: None, character: None }.moves(&position)
    };
    let doubt =
        |level, bids| answer(level, bids).iter().find(|it| it.0 == Move::Challenge).map_or(0.0, |it| it.1);
    for level in Level::ALL {
        assert!(doubt(level, ["2x4", "3x4"]) < 0.1 && doubt(level, ["2x4", "8x4"]) > 0.9, "{level:?}");
    }
    assert!(doubt(Level::Normal, ["4x4", "5x4"]) + 0.1 < doubt(Level::Normal, ["4x5", "5x4"]));
    let reads = |level| answer(level, ["4x4", "5x4"]) != answer(level, ["4x5", "5x4"]);
    assert_eq!(Level::ALL.map(reads), [false, true, true]);
}

#[test]
fn a_computer_moves_only_with_the_movers_dice_in_view() {
    let (mut game, random) = (Liars::start(Rules::default(), 3), &mut stream(Stream::Dice, Some(1)));
    let mind = Liars::MIND.unwrap();
    assert_eq!(mind(Computer::default(), &game.view(Viewer::Referee), random), []);
    game.play(&game.draw(random)).unwrap();
    assert_eq!(mind(Computer::default(), &game.view(Viewer::Seat(Seat::ALL[1])), random), []);
    let steps = mind(Computer::default(), &game.view(Viewer::Seat(Seat::FIRST)), random);
    assert!(steps.len() == 1 && game.play(&steps[0]).is_ok());
}

#[test]
fn with_two_left_hard_by_default_plays_the_solved_tables() {
    let matches = (0..10).flat_map(|number| {
        Preset::ALL.iter().map(move |preset| play(preset.rules, &[Level::Normal.into(); 2], 1, number).0)
    });
    for position in matches.flat_map(|view| positions(&view)) {
        let solved = Solved::at(&position).unwrap().moves();
        let played = Computer { level: Level::Hard, bluff: None, character: None }.moves(&position);
        assert!(played.len() == solved.len() && solved.iter().all(|it| played.contains(it)), "{position:?}");
    }
}

#[test]
fn the_book_covers_any_two_seats_in_a_legal_round() {
    let covered =
        || Position { rules: Rules::default(), dice: [2, 4].into_iter().collect(), ..duel("1356", "2x5") };
    let moves = |position: &Position| Solved::at(position).map(|solved| solved.moves());
    let with = |dice: &[u8]| Position { dice: dice.iter().copied().collect(), ..covered() };
    let for_five = Position { opener: Seat::ALL[3], hand: Cup::of("6531"), ..with(&[0, 4, 0, 2, 0]) };
    assert_eq!(moves(&for_five), Some(moves(&covered()).unwrap()));
    let after = |line| Position { bids: bids(line), ..covered() };
    for position in [
        Position { rules: Rules { exact: Exact::OthersLose, ..Rules::default() }, ..covered() },
        Position { rules: Rules { ones: Ones::Plain, ..Rules::default() }, ..covered() },
        Position { palifico: true, ..covered() },
        Position { hand: Cup::of("344"), ..covered() },
        with(&[2, 4, 2]),
        with(&[2, 0]),
        with(&[6, 4]),
        after("1x1"),
        after("7x2"),
        after("2x3 2x2 2x4"),
    ] {
        assert_eq!(moves(&position), None, "{position:?}");
    }
}
