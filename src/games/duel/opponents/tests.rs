use super::arena::{Contender, interval, series};
use super::*;
use crate::dice::Hand;
use crate::game::{Game, Viewer};
use crate::games::duel::odds::chance_true;
use crate::games::duel::{Duel, Options, Step};
use crate::random::{Stream, stream};
use crate::seat::{BySeat, Seat};

fn bids(line: &str) -> Vec<Bid> {
    line.split_whitespace().map(|bid| bid.parse().unwrap()).collect()
}

/// The opening, every single bid, and every bid after a short exchange.
fn lines() -> impl Iterator<Item = Vec<Bid>> {
    let after =
        |start: Vec<Bid>| Bid::above(start.last().copied()).map(move |bid| [&start[..], &[bid]].concat());
    [vec![]].into_iter().chain(after(vec![])).chain(after(bids("2x3"))).chain(after(bids("1x2 2x5")))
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
fn easy_and_normal_make_no_senseless_move() {
    each_mix(&[Level::Easy, Level::Normal], &[0, 30, 100], |standing, own, mix| {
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
fn only_normal_reads_earlier_bids_and_only_within_its_recall() {
    let answer = |level, line| {
        let line = bids(line);
        let policy = Policy::new(Computer { level, bluff: None }, &line);
        (0..hands::HANDS).map(|hand| policy.moves(hand)).collect::<Vec<_>>()
    };
    assert_eq!(answer(Level::Easy, "1x2 2x1 3x4"), answer(Level::Easy, "1x4 2x2 3x4"));
    assert_ne!(answer(Level::Normal, "1x2 2x1 3x4"), answer(Level::Normal, "1x4 2x1 3x4"));
    assert_eq!(answer(Level::Normal, "1x1 1x2 2x1 2x2 3x4"), answer(Level::Normal, "1x4 1x5 2x1 2x2 3x4"));
}

#[test]
fn hidden_dice_change_nothing() {
    for level in Level::ALL {
        let choices = |hidden, viewer| {
            let mut game = Duel::new(Options::default());
            game.play(&Step::Roll(BySeat([Hand::of(hidden), Hand::of("12446")]))).unwrap();
            game.play(&Step::Bid(bids("2x3")[0])).unwrap();
            let (view, mut random) = (game.view(viewer), stream(Stream::Computer, Some(1)));
            (0..50).map(|_| choose(Computer { level, bluff: None }, &view, &mut random)).collect::<Vec<_>>()
        };
        assert_eq!(choices("33333", Viewer::Seat(Seat::Second)), choices("12456", Viewer::Referee));
        assert_eq!(choices("33333", Viewer::Seat(Seat::First)), [None; 50]);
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
fn normal_beats_easy() {
    let [normal, _] = series([Level::Normal.into(), Level::Easy.into()], 10_000, 1);
    assert!(normal.wins >= 6500, "{normal:?}");
}

#[test]
fn the_interval_is_wilsons() {
    let [low, high] = interval(81, 263);
    assert!((low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4);
}

#[test]
fn talk_is_short_and_varied() {
    use Occasion::*;
    for level in Level::ALL {
        for occasion in [Greeting, Bids, Challenges, TakesRound, LosesRound, WinsMatch, LosesMatch] {
            let lines = persona::lines(level, occasion);
            assert!(lines.len() >= 3 && lines.iter().all(|line| line.chars().count() < 40), "{lines:?}");
        }
    }
}
