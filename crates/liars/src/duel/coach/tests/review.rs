use engine::dice::Hand;
use engine::game::{Game, Viewer};
use engine::pair::{Pair, Side};
use engine::player::Level;

use super::{bids, view};
use crate::duel::coach::audit::audit;
use crate::duel::coach::model::Solved;
use crate::duel::coach::search::{Breadth, rate};
use crate::duel::coach::*;
use crate::duel::opponents::arena::{self, Contender};
use crate::duel::{Bid, Duel, Move, Opener, Options, Step, View, hands};

fn reviewed(steps: &str) -> Review {
    review(&view(steps, Viewer::Onlooker))
}

#[test]
fn marks_start_at_5_10_and_15_points() {
    let [small, medium, large] = Mark::ALL.map(Some);
    let marks = [0.049, 0.05, 0.099, 0.1, 0.149, 0.15, 1.0].map(Mark::for_loss);
    assert_eq!(marks, [None, small, small, medium, medium, large, large]);
}

#[test]
fn challenging_what_ones_own_dice_make_true_is_a_blunder() {
    let review = reviewed("12346/44456 2x4 !");
    let challenge = &review.decisions[1];
    assert_eq!(
        (challenge.round, challenge.index, challenge.position, challenge.seat),
        (1, 1, 3, Side::Second)
    );
    let moment = challenge.moment().unwrap();
    assert_eq!(moment.title, "Blunder");
    assert!(
        moment.detail.starts_with("The dice in hand already made two 4s true, so a challenge cannot win")
    );
    assert_eq!(review.summaries[Side::Second].marks, [0, 0, 1]);
}

#[test]
fn a_verdict_does_not_depend_on_the_hidden_dice_or_on_what_followed() {
    let [caught, held] = ["12446/12356 2x4 3x1 3x4 !", "12446/44444 2x4 3x1 3x4 6x4 !"].map(reviewed);
    for index in [0, 2] {
        assert_eq!(caught.decisions[index].verdict, held.decisions[index].verdict);
    }
}

#[test]
fn a_sound_bluff_that_is_caught_is_no_mistake() {
    let decisions =
        (0..25).flat_map(|number| review(&arena::play([Level::Hard.into(); 2], 1, number).0).decisions);
    let caught: Vec<Decision> =
        decisions.filter(|decision| decision.caught && decision.verdict.is_bluff()).collect();
    let excused =
        caught.iter().filter(|decision| decision.sentence().contains("happened to be caught")).count();
    assert!(caught.len() >= 10 && excused * 10 >= caught.len() * 9, "{excused} of {}", caught.len());
}

#[test]
fn absurd_bids_get_sane_figures() {
    let ladder: Vec<String> = Bid::above(None).map(|bid| bid.to_string()).collect();
    let ladder = view(&format!("12446/23455 {} !", ladder.join(" ")), Viewer::Onlooker);
    let wild = (0..20).map(|number| arena::play([Contender::Random; 2], 1, number).0);
    for view in wild.chain([ladder]) {
        let review = review(&view);
        assert_eq!(
            review.decisions.len(),
            view.rounds.iter().map(|round| round.bids.len() + 1).sum::<usize>()
        );
        for Decision { analysis, .. } in &review.decisions {
            assert_eq!(analysis.moves.len(), Move::after(analysis.bids.last().copied()).count());
            assert!(analysis.moves.iter().all(|rated| (0.0..=1.0).contains(&rated.chance)));
            assert!(analysis.odds.is_none_or(|odds| (0.0..=1.0).contains(&odds.given_bids)));
        }
        assert!(review.course.iter().all(|point| (0.0..=1.0).contains(&point.first_wins)));
    }
}

#[test]
fn a_bid_that_sound_play_never_makes_rules_out_no_hand() {
    for line in ["1x3", "1x6 2x1 2x6", "1x1 2x2 7x2"] {
        let theirs = range::read(&Solved::new(), &bids(line), range::Temper::Usual);
        assert_eq!(theirs.iter().filter(|held| held.strayed).count(), hands::HANDS, "{line}");
        assert!((range::mass(&theirs) - 1.0).abs() < 1e-4);
    }
}

#[test]
fn a_guess_about_a_stray_bid_is_not_held_against_the_answer() {
    let loss = |analysis: &Analysis, action| analysis.judge(action).unwrap().loss();
    let excused = |line: &str| {
        let usual = Analysis::new(Hand::of("13346"), &bids(line));
        let gains = usual.moves.iter().take(8).map(|rated| {
            loss(&usual, rated.action) - loss(&usual.clone().fairest_to(rated.action), rated.action)
        });
        gains.inspect(|&gain| assert!(gain >= 0.0)).fold(0.0, f64::max)
    };
    assert!(excused("4x5") > 0.05);
    assert_eq!(excused(""), 0.0);
}

#[test]
fn a_lost_cause_earns_no_praise() {
    let rated = |chance| Rated { action: Move::Bid(bids("6x1")[0]), chance, certain: false, sound: 0.0 };
    let reading = reading::Reading::sound(&[]);
    let lost =
        Verdict { played: rated(0.0), best: rated(0.01), hand: Hand::of("12345"), odds: None, reading };
    assert_eq!(lost.sentence(), "The round was as good as lost: the best move wins 1% of the time.");
}

#[test]
fn a_round_in_progress_is_left_out() {
    let finished = reviewed("12446/23455 2x4 !");
    for viewer in [Viewer::Onlooker, Viewer::Seat(Side::First.into())] {
        assert_eq!(review(&view("12446/23455 2x4 ! 66666/11111 2x6 3x1", viewer)), finished);
    }
    assert!(reviewed("").decisions.is_empty());
}

#[test]
fn the_course_has_a_point_for_each_step_and_ends_with_the_winner() {
    for number in 0..4 {
        let (view, _) = arena::play([Level::Easy.into(); 2], 1, number);
        let course = review(&view).course;
        assert_eq!(course.len(), 1 + view.rounds.iter().map(|round| round.bids.len() + 2).sum::<usize>());
        assert!(course.iter().enumerate().all(|(position, point)| point.position == position));
        assert_eq!(course.last().unwrap().first_wins, f64::from(view.winner() == Some(Side::First)));
    }
    let end = *reviewed("12446/23455 2x4 resign").course.last().unwrap();
    assert_eq!((end.position, end.event, end.first_wins), (3, Event::Resignation, 0.0));
}

#[test]
fn the_outlook_follows_the_options() {
    let start = |opener, points_to_win, round_limit| {
        let options = Options { opener, points_to_win, round_limit };
        review(&View { options, rounds: Vec::new(), resigned: None }).course[0].first_wins
    };
    let (p, q) = (course::opener_wins(), 1.0 - course::opener_wins());
    for (found, expected) in [
        (start(Opener::First, 1, 5), p),
        (start(Opener::First, 9, 2), p * p + 2.0 * p * q * p),
        (start(Opener::Alternating, 2, 17), p * q + p * p * p + q * q * p),
        (start(Opener::Loser, 2, 17), p * q + p * p * p + q * p * q),
    ] {
        assert!((found - expected).abs() < 1e-9);
    }
}

#[test]
fn strong_dice_are_luck() {
    let summaries = reviewed("66666/12345 5x6 !").summaries;
    assert!(summaries[Side::First].luck > 0.2);
    assert_eq!(summaries[Side::First].luck, -summaries[Side::Second].luck);
    assert!(summaries[Side::Second].sentence("Bo").starts_with("Bo lost 0."));
}

#[test]
fn luck_averages_zero_over_every_deal() {
    let mut mean = 0.0;
    for (first, second) in
        hands::all().iter().flat_map(|first| hands::all().iter().map(move |second| (first, second)))
    {
        let mut game = Duel::new(Options { points_to_win: 1, ..Options::default() });
        game.play(&Step::Roll(Pair([first.hand, second.hand]))).unwrap();
        mean += first.chance * second.chance * course::chart(&game.view(Viewer::Referee)).1;
    }
    assert!(mean.abs() < 1e-4, "{mean}");
}

#[test]
fn errors_order_the_levels() {
    let [easy, normal, hard] =
        Level::ALL.map(|level| audit([level.into(), Level::Hard.into()], 25, 1).players[0]);
    assert!(easy.error.value() > normal.error.value() && normal.error.value() > hard.error.value());
    assert!(hard.mistakes.value() < 0.01, "{hard:?}");
}

#[test]
fn the_narrowed_search_stays_close_to_the_full_one() {
    let mut gaps = Vec::new();
    for number in 0..4 {
        for Decision { analysis, .. } in
            review(&arena::play([Level::Normal.into(), Level::Hard.into()], 1, number).0).decisions
        {
            let theirs = range::read(&Solved::new(), &analysis.bids, range::Temper::Usual);
            for (action, exact) in
                rate(&Solved::new(), hands::index_of(analysis.hand), &analysis.bids, &theirs, Breadth::All)
            {
                gaps.push((f64::from(exact) - analysis.judge(action).unwrap().played.chance).abs());
            }
        }
    }
    let (mean, worst) = (gaps.iter().sum::<f64>() / gaps.len() as f64, gaps.into_iter().fold(0.0, f64::max));
    assert!(mean < 0.001 && worst < 0.02, "mean {mean}, worst {worst}");
}

#[test]
fn help_reads_the_bids_and_warns_of_blunders_only() {
    let help = Analysis::new(Hand::of("23455"), &bids("2x4"));
    let odds = help.odds.unwrap();
    assert!(odds.on_own_dice == 4651.0 / 7776.0 && odds.given_bids > odds.on_own_dice);
    assert_eq!(help.judge(help.hint.action).unwrap().mark(), None);
    assert_eq!(help.warning(help.hint.action), None);
    assert!(help.warning(Move::Bid(bids("9x1")[0])).unwrap().contains(" under 1% of the time"));
    assert_eq!(help.judge(Move::Bid(Bid::LOWEST)), None);
}
