use engine::arena::Contender;
use engine::game::{Game, Viewer};
use engine::player::{Computer, Level};

use super::{analysis, review, view};
use crate::analysis::{Analysis, Mark, Rated, Verdict};
use crate::arena;
use crate::coach::audit::{Schedule, audit};
use crate::coach::*;
use crate::players::{Entrant, SOUND};
use crate::rules::{Cup, DuelOpener, DuelOptions, Liars, Rules, Step};
use crate::tests::{FIRST, SECOND, bid, duel_raises};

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
    assert_eq!((challenge.round, challenge.step, challenge.seat), (1, 3, SECOND));
    let moment = challenge.moment().unwrap();
    assert_eq!(moment.title, "Blunder");
    assert!(
        moment.detail.starts_with("The dice in hand already made two 4s true, so a challenge cannot win")
    );
    assert_eq!(review.summaries[SECOND].marks, [0, 0, 1]);
}

#[test]
fn a_verdict_does_not_depend_on_the_hidden_dice_or_on_what_followed() {
    let [caught, held] = ["12446/12356 2x4 3x1 3x4 !", "12446/44444 2x4 3x1 3x4 6x4 !"].map(reviewed);
    for index in [0, 2] {
        assert_eq!(caught.decisions[index].verdict(), held.decisions[index].verdict());
    }
}

#[test]
fn a_sound_bluff_that_is_caught_is_no_mistake() {
    let decisions = (0..25).flat_map(|number| {
        review(&arena::play(Rules::DUEL, &[Level::Hard.into(); 2], 1, number).0).decisions
    });
    let caught: Vec<Decision> =
        decisions.filter(|decision| decision.caught && decision.verdict().is_bluff()).collect();
    let excused =
        caught.iter().filter(|decision| decision.sentence().contains("happened to be caught")).count();
    assert!(caught.len() >= 10 && excused * 10 >= caught.len() * 9, "{excused} of {}", caught.len());
}

#[test]
fn absurd_bids_get_sane_figures() {
    let ladder: Vec<String> = duel_raises(None).iter().map(|bid| bid.to_string()).collect();
    let ladder = view(&format!("12446/23455 {} !", ladder.join(" ")), Viewer::Onlooker);
    let wild =
        (0..20).map(|number| arena::play(Rules::DUEL, &[Entrant::Usual(Contender::Random); 2], 1, number).0);
    for view in wild.chain([ladder]) {
        let review = review(&view);
        assert_eq!(
            review.decisions.len(),
            view.rounds.iter().map(|round| round.bids.len() + 1).sum::<usize>()
        );
        for Decision { analysis, .. } in &review.decisions {
            assert_eq!(analysis.moves.len(), analysis.position.legal_moves().len());
            assert!(analysis.moves.iter().all(|rated| (0.0..=1.0).contains(&rated.chance)));
            assert!(
                analysis.position.bids.iter().all(|&bid| (0.0..=1.0).contains(&analysis.chance_true(bid)))
            );
        }
        assert!(review.course.iter().all(|point| (0.0..=1.0).contains(&point.first_wins)));
    }
}

#[test]
fn a_guess_about_a_stray_bid_is_not_held_against_the_answer() {
    let loss = |analysis: &Analysis, action| analysis.judge(action).unwrap().loss;
    let excused = |line: &str| {
        let usual = analysis("13346", line);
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
    let rated = |chance| Rated { action: bid("6x1"), chance, sound: 0.0, worth: chance, error: 0.0 };
    let turn = analysis("12345", "");
    let lost = Verdict::beside(&turn, rated(0.0), rated(0.01));
    assert_eq!(lost.sentence(), "The round was as good as lost: the best move wins 1% of the time.");
}

#[test]
fn a_round_in_progress_is_left_out() {
    let finished = reviewed("12446/23455 2x4 !");
    for viewer in [Viewer::Onlooker, Viewer::Seat(FIRST)] {
        assert_eq!(review(&view("12446/23455 2x4 ! 66666/11111 2x6 3x1", viewer)), finished);
    }
    assert!(reviewed("").decisions.is_empty());
}

#[test]
fn the_course_has_a_point_for_each_step_and_ends_with_the_winner() {
    for number in 0..4 {
        let (view, _) = arena::play(Rules::DUEL, &[Level::Easy.into(); 2], 1, number);
        let course = review(&view).course;
        assert_eq!(course.len(), 1 + view.rounds.iter().map(|round| round.bids.len() + 2).sum::<usize>());
        assert!(course.iter().enumerate().all(|(position, point)| point.step == position));
        assert_eq!(course.last().unwrap().first_wins, f64::from(view.winner() == Some(FIRST)));
    }
    let end = *reviewed("12446/23455 2x4 resign").course.last().unwrap();
    assert_eq!((end.step, end.event, end.first_wins), (3, Event::Resignation, 0.0));
}

#[test]
fn the_outlook_follows_the_options() {
    let start = |opener, points_to_win, round_limit| {
        let rules = DuelOptions { opener, points_to_win, round_limit }.rules();
        review(&Liars::start(rules, 2).view(Viewer::Referee)).course[0].first_wins
    };
    let (p, q) = (outlook::opener_wins(), 1.0 - outlook::opener_wins());
    for (found, expected) in [
        (start(DuelOpener::First, 1, 5), p),
        (start(DuelOpener::First, 9, 2), p * p + 2.0 * p * q * p),
        (start(DuelOpener::Alternating, 2, 17), p * q + p * p * p + q * q * p),
        (start(DuelOpener::Loser, 2, 17), p * q + p * p * p + q * p * q),
    ] {
        assert!((found - expected).abs() < 1e-9);
    }
}

#[test]
fn strong_dice_are_luck() {
    let summaries = reviewed("66666/12345 5x6 !").summaries;
    assert!(summaries[FIRST].luck > 0.2);
    assert_eq!(summaries[FIRST].luck, -summaries[SECOND].luck);
    assert!(summaries[SECOND].sentence("Bo").starts_with("Bo lost 0."));
}

#[test]
fn luck_averages_zero_over_every_deal() {
    let mut mean = 0.0;
    for (first, second) in
        Cup::every(5).iter().flat_map(|first| Cup::every(5).iter().map(move |second| (first, second)))
    {
        let mut game = Liars::start(DuelOptions { points_to_win: 1, ..DuelOptions::default() }.rules(), 2);
        game.play(&Step::Roll(vec![first.0, second.0])).unwrap();
        mean += first.1 * second.1 * outlook::chart(&game.view(Viewer::Referee)).1;
    }
    assert!(mean.abs() < 1e-4, "{mean}");
}

#[test]
fn errors_order_the_levels() {
    let [easy, normal, hard] = Level::ALL.map(|level| {
        audit(Schedule::Duels, Computer { level, bluff: None, character: None }, SOUND, 25, 1).player
    });
    assert!(easy.error.value() > normal.error.value() && normal.error.value() > hard.error.value());
    assert!(hard.mistakes.value() < 0.01, "{hard:?}");
}

#[test]
fn help_reads_the_bids_and_warns_of_blunders_only() {
    let help = analysis("23455", "2x4");
    let standing = help.position.bids[0];
    let on_own_dice = help.position.chance_true(standing);
    assert!((on_own_dice - 4651.0 / 7776.0).abs() < 1e-12 && help.chance_true(standing) > on_own_dice);
    assert_eq!(help.judge(help.hint.action).unwrap().mark, None);
    assert_eq!(help.warning(help.hint.action), None);
    assert!(help.warning(bid("9x1")).unwrap().contains(" under 1% of the time"));
    assert_eq!(help.judge(bid("1x1")), None);
}
