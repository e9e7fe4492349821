use engine::dice::Hand;
use engine::game::{Game, Viewer};
use engine::pair::{Pair, Side};
use engine::random::{Stream, stream};
use rand::seq::IteratorRandom;

use super::arena::{Contender, interval, series};
use super::*;
use crate::duel::odds::chance_true;
use crate::duel::{Duel, Options, Step};

fn bids(line: &str) -> Vec<Bid> {
    line.split_whitespace().map(|bid| bid.parse().unwrap()).collect()
}

/// The opening, every single bid, and every bid after exchanges both sound and odd.
fn lines() -> impl Iterator<Item = Vec<Bid>> {
    let after =
        |start: Vec<Bid>| Bid::above(start.last().copied()).map(move |bid| [&start[..], &[bid]].concat());
    let starts = ["", "2x5", "1x2 2x5", "2x6 3x1 3x6", "1x1 1x2 1x3 1x4 1x5 1x6 2x1 2x2"];
    [vec![]].into_iter().chain(starts.into_iter().map(bids).flat_map(after))
}

fn answer(computer: Computer, line: &[Bid]) -> Vec<Mix> {
    let policy = Policy::new(computer, line);
    (0..hands::HANDS).map(|hand| policy.moves(hand)).collect()
}

fn each_mix(levels: &[Level], sliders: &[u8], mut check: impl FnMut(Option<Bid>, Hand, Mix)) {
    for line in lines() {
        for (&level, &slider) in levels.iter().flat_map(|level| sliders.iter().map(move |s| (level, s))) {
            let policy = Policy::new(Computer { level, bluff: Some(slider) }, &line);
            for (index, hand) in hands::all().iter().enumerate() {
                check(line.last().copied(), hand.hand, policy.moves(index));
            }
        }
    }
}

#[test]
fn every_mix_is_legal_and_adds_up() {
    each_mix(&Level::ALL, &[0, 25, 50, 100, 255], |standing, own, mix| {
        assert!((mix.iter().map(|m| m.1).sum::<f64>() - 1.0).abs() < 1e-5, "{standing:?} {own} {mix:?}");
        assert!(mix.is_sorted_by(|a, b| a.0 < b.0));
        assert!(mix.iter().all(|&(chosen, _)| Move::after(standing).any(|legal| legal == chosen)));
    });
}

#[test]
fn nobody_makes_a_senseless_move() {
    each_mix(&Level::ALL, &[0, 1, 20, 30, 49, 50, 51, 100], |standing, own, mix| {
        let truth = standing.map(|bid| chance_true(bid, own));
        for (chosen, _) in mix {
            let sensible = match chosen {
                Move::Challenge => truth != Some(1.0),
                Move::Bid(bid) => truth != Some(0.0) && chance_true(bid, own) > 0.0,
            };
            assert!(sensible, "{chosen} after {standing:?} with {own}");
        }
    });
}

#[test]
fn nobody_bluffs_at_zero() {
    each_mix(&Level::ALL, &[0], |_, own, mix| {
        assert!(!mix.iter().any(|m| matches!(m.0, Move::Bid(bid) if bid.is_bluff(own))), "{own} {mix:?}");
    });
}

#[test]
fn hard_by_default_is_the_solved_strategy() {
    for (line, bluff) in lines().zip([None, Some(default_bluff(Level::Hard))].into_iter().cycle()) {
        let policy = Policy::new(Computer { level: Level::Hard, bluff }, &line);
        for hand in 0..hands::HANDS {
            let mut solved: Mix = hard::moves(&line, hand).map(|(m, chance)| (m, chance.into())).collect();
            solved.sort_by_key(|m| m.0);
            assert_eq!(policy.moves(hand), solved);
        }
    }
}

#[test]
fn normal_reads_your_earlier_bid_and_easy_does_not() {
    let answer = |level, line| answer(Computer { level, bluff: None }, &bids(line));
    assert_eq!(answer(Level::Easy, "1x2 2x1 3x4"), answer(Level::Easy, "1x4 2x2 3x4"));
    assert_ne!(answer(Level::Normal, "1x2 2x1 3x4"), answer(Level::Normal, "1x4 2x1 3x4"));
}

#[test]
fn bids_beyond_the_recall_change_nothing() {
    let mut random = stream(Stream::Computer, Some(1));
    for level in Level::ALL {
        let recall = recall(level).unwrap();
        for bluff in [None, Some(10), Some(90)].repeat(30) {
            let mut line = Bid::above(None).skip(3).take(18).sample(&mut random, recall + 1);
            line.sort();
            let last = &line[1..];
            let [short, other, long] =
                [line.clone(), [&bids("1x1"), last].concat(), [&bids("1x1 1x2 1x3"), last].concat()]
                    .map(|line| answer(Computer { level, bluff }, &line));
            assert!(short == other && short == long, "{level:?} after {line:?}");
        }
    }
}

#[test]
fn moves_are_drawn_as_the_policy_says() {
    const DRAWS: usize = 4000;
    let mut game = Duel::new(Options::default());
    game.play(&Step::Roll(Pair([Hand::of("66666"), Hand::of("64421")]))).unwrap();
    game.play(&Step::Bid(bids("2x3")[0])).unwrap();
    let (view, mut random) =
        (game.view(Viewer::Seat(Side::Second.into())), stream(Stream::Computer, Some(1)));
    for computer in Level::ALL.map(|level| Computer { level, bluff: Some(70) }) {
        let drawn: Vec<Move> = (0..DRAWS).map(|_| choose(computer, &view, &mut random).unwrap()).collect();
        let mix = &answer(computer, &bids("2x3"))[hands::index_of(Hand::of("12446"))];
        assert!(mix.len() > 1 && drawn.iter().all(|&chosen| mix.iter().any(|m| m.0 == chosen)));
        for &(chosen, chance) in mix {
            let share = drawn.iter().filter(|&&other| other == chosen).count() as f64 / DRAWS as f64;
            assert!((share - chance).abs() < 0.03, "{computer:?} {chosen}: {share}, {chance}");
        }
    }
}

#[test]
fn hidden_dice_change_nothing() {
    for level in Level::ALL {
        let choices = |hidden, viewer| {
            let mut game = Duel::new(Options::default());
            game.play(&Step::Roll(Pair([Hand::of(hidden), Hand::of("12446")]))).unwrap();
            game.play(&Step::Bid(bids("2x3")[0])).unwrap();
            let (view, mut random) = (game.view(viewer), stream(Stream::Computer, Some(1)));
            (0..50).map(|_| choose(Computer { level, bluff: None }, &view, &mut random)).collect::<Vec<_>>()
        };
        assert_eq!(choices("33333", Viewer::Seat(Side::Second.into())), choices("12456", Viewer::Referee));
        assert_eq!(choices("33333", Viewer::Seat(Side::First.into())), [None; 50]);
    }
}

#[test]
fn bluffs_rise_steadily_with_the_slider() {
    for level in Level::ALL {
        let shares = [0, 20, 40, 60, 80, 100].map(|slider| {
            let player = Contender::Computer(Computer { level, bluff: Some(slider) });
            series([player; 2], 1500, 1)[0].bluff_share()
        });
        assert!(shares.is_sorted() && shares[0] <= 0.05 && shares[5] >= 0.5, "{level:?}: {shares:?}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for (stronger, weaker, least) in [(Level::Normal, Level::Easy, 6500), (Level::Hard, Level::Normal, 6000)]
    {
        let [tally, _] = series([stronger.into(), weaker.into()], 10_000, 1);
        assert!(tally.wins >= least, "{stronger:?}: {tally:?}");
    }
}

#[test]
fn the_interval_is_wilsons() {
    let [low, high] = interval(81, 263);
    assert!((low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4);
}
