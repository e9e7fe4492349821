use engine::arena::{Contender, interval};
use engine::game::Viewer;
use engine::player::{Computer, Level};
use engine::random::{Stream, stream};
use rand::seq::IteratorRandom;

use crate::arena::series;
use crate::players::*;
use crate::rules::{Bid, Cup, Position, Rules};
use crate::tests::{FIRST, SECOND, bids, duel, duel_raises, is_sensible, play};

/// The opening, every single bid, and every bid after exchanges both sound and odd.
fn lines() -> impl Iterator<Item = Vec<Bid>> {
    let after = |start: Vec<Bid>| {
        duel_raises(start.last().copied()).into_iter().map(move |bid| [&start[..], &[bid]].concat())
    };
    let starts = ["", "2x5", "1x2 2x5", "2x6 3x1 3x6", "1x1 1x2 1x3 1x4 1x5 1x6 2x1 2x2"];
    [vec![]].into_iter().chain(starts.into_iter().map(bids).flat_map(after))
}

fn turns(line: &[Bid]) -> impl Iterator<Item = Position> {
    Cup::every(5).iter().map(|&(hand, _)| Position::in_duel(hand, line))
}

fn answer(computer: Computer, line: &[Bid]) -> Vec<Moves> {
    turns(line).map(|turn| computer.moves(&turn)).collect()
}

#[test]
fn every_mix_adds_up_and_is_sensible_and_nobody_bluffs_at_zero() {
    for turn in lines().flat_map(|line| turns(&line).collect::<Vec<_>>()) {
        for (level, slider) in
            Level::ALL.into_iter().flat_map(|it| [0, 1, 20, 30, 49, 50, 51, 255].map(|slider| (it, slider)))
        {
            let mix = Computer { level, bluff: Some(slider), character: None }.moves(&turn);
            let is_fit = |chosen| is_sensible(&turn, chosen) && (slider > 0 || !turn.is_bluff(chosen));
            assert!((mix.iter().map(|it| it.1).sum::<f64>() - 1.0).abs() < 1e-5, "{turn:?} {mix:?}");
            assert!(mix.is_sorted_by(|a, b| turn.terms().place(a.0) < turn.terms().place(b.0)));
            assert!(mix.iter().all(|it| is_fit(it.0)), "{level:?} at {slider}: {mix:?} in {turn:?}");
        }
    }
}

#[test]
fn hard_by_default_is_the_solved_strategy() {
    for (line, bluff) in lines().zip([None, Some(default_bluff(Level::Hard))].into_iter().cycle()) {
        for turn in turns(&line) {
            assert_eq!(
                Computer { level: Level::Hard, bluff, character: None }.moves(&turn),
                Solved::at(&turn).unwrap().moves()
            );
        }
    }
}

#[test]
fn normal_reads_your_earlier_bid_and_easy_does_not() {
    let answer = |level, line| answer(Computer { level, bluff: None, character: None }, &bids(line));
    assert_eq!(answer(Level::Easy, "1x2 2x1 3x4"), answer(Level::Easy, "1x4 2x2 3x4"));
    assert_ne!(answer(Level::Normal, "1x2 2x1 3x4"), answer(Level::Normal, "1x4 2x1 3x4"));
}

#[test]
fn bids_beyond_the_recall_change_nothing() {
    let mut random = stream(Stream::Computer, Some(1));
    for level in Level::ALL {
        let recall = recall(level);
        for bluff in [None, Some(10), Some(90)].repeat(30) {
            let mut line = duel_raises(None).into_iter().skip(3).take(18).sample(&mut random, recall + 1);
            line.sort_by_key(|bid| (bid.quantity, bid.face));
            let last = &line[1..];
            let [short, other, long] =
                [line.clone(), [&bids("1x1"), last].concat(), [&bids("1x1 1x2 1x3"), last].concat()]
                    .map(|line| answer(Computer { level, bluff, character: None }, &line));
            assert!(short == other && short == long, "{level:?} after {line:?}");
        }
    }
}

#[test]
fn moves_are_drawn_as_the_policy_says() {
    const DRAWS: usize = 4000;
    let (turn, mut random) = (duel("64421", "2x3"), stream(Stream::Computer, Some(1)));
    for computer in Level::ALL.map(|level| Computer { level, bluff: Some(70), character: None }) {
        let drawn: Vec<_> = (0..DRAWS).map(|_| computer.choose(&turn, &mut random)).collect();
        let mix = &computer.moves(&duel("12446", "2x3"));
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
            let view = play(Rules::DUEL, &format!("{hidden}/12446 2x3")).unwrap().view(viewer);
            let (computer, mut random) =
                (Computer { level, bluff: None, character: None }, stream(Stream::Computer, Some(1)));
            (0..50).flat_map(|_| steps(computer, None, &view, &mut random)).collect::<Vec<_>>()
        };
        assert_eq!(choices("33333", Viewer::Seat(SECOND)), choices("12456", Viewer::Referee));
        assert_eq!(choices("33333", Viewer::Seat(FIRST)), []);
    }
}

#[test]
fn bluffs_rise_steadily_with_the_slider() {
    for level in Level::ALL {
        let shares = [0, 20, 40, 60, 80, 100].map(|slider| {
            let player =
                Entrant::Usual(Contender::Computer(Computer { level, bluff: Some(slider), character: None }));
            series(Rules::DUEL, &[player; 2], 1500, 1)[0].bluff_share()
        });
        assert!(shares.is_sorted() && shares[0] <= 0.05 && shares[5] >= 0.5, "{level:?}: {shares:?}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for (stronger, weaker, least) in [(Level::Normal, Level::Easy, 6500), (Level::Hard, Level::Normal, 6000)]
    {
        let tally = series(Rules::DUEL, &[stronger.into(), weaker.into()], 10_000, 1)[0];
        assert!(tally.wins() >= least.into(), "{stronger:?}: {tally:?}");
    }
}

#[test]
fn the_interval_is_wilsons() {
    let [low, high] = interval(81, 263);
    assert!((low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4);
}
