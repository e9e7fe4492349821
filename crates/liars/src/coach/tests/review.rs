use engine::arena::Contender;
use engine::game::{Game, Viewer};
use engine::player::{Computer, Level};

use super::{analysis, every_decision, review, view};
use crate::analysis::{Analysis, Mark};
use crate::arena;
use crate::coach::audit::{Schedule, audit};
use crate::coach::*;
use crate::players::{Entrant, SOUND};
use crate::rules::{Cup, DuelOpener, DuelOptions, Liars, Rules, Step};
use crate::tests::{FIRST, SECOND, bid, duel_raises, preset};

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
    let [(1, challenge)] = &review.highlights[..] else { panic!("{review:?}") };
    assert_eq!((challenge.round, challenge.step, challenge.seat), (1, 3, SECOND));
    assert_eq!(challenge.verdict().title(), "Blunder");
    assert_eq!(review.summaries[SECOND].marks, [0, 0, 1]);
}

#[test]
fn a_verdict_does_not_depend_on_the_hidden_dice_or_on_what_followed() {
    let [caught, held] = ["12446/12356 2x4 3x1 3x4 !", "12446/44444 2x4 3x1 3x4 6x4 !"]
        .map(|steps| every_decision(&view(steps, Viewer::Onlooker)));
    for index in [0, 2] {
        assert_eq!(caught[index].verdict(), held[index].verdict());
    }
}

#[test]
fn a_review_leads_with_at_most_three_errors_and_never_with_a_sound_move() {
    let losses =
        |steps: &str| Vec::from_iter(reviewed(steps).highlights.iter().map(|it| it.1.verdict().loss));
    let many = losses("12346/44456 2x4 ! 12446/23455 9x4 9x5 9x6 !");
    assert!(many.len() == 3 && many.is_sorted_by(|a, b| a >= b), "{many:?}");
    let hard = review(&arena::play(Rules::DUEL, &[Level::Hard.into(); 2], 1, 0).0);
    assert!(hard.summaries[FIRST].decisions > 3 && hard.highlights.is_empty());
}

#[test]
fn every_table_has_a_course_that_ends_with_its_winners() {
    for (rules, seats) in [
        (Rules::DUDO, 8),
        (preset("snyd"), 4),
        (preset("stars"), 3),
        (Rules { lives: 9, ..preset("two-lives") }, 2),
    ] {
        let (view, _) = arena::play(rules, &vec![Level::Normal.into(); seats], 1, 0);
        let course = Review::begin(&view, &[]).course;
        assert!(course.iter().all(|point| (point.wins.iter().sum::<f64>() - 1.0).abs() < 1e-6));
        assert!(
            course.is_sorted_by_key(|point| point.step)
                && (course[0].wins[FIRST] * seats as f64 - 1.0).abs() < 1e-4
        );
        let (loser, end) = (view.rounds[0].showdown().unwrap().loser(), course.last().unwrap());
        assert!(course[2].wins[loser] < course[1].wins[loser] && end.decided, "{course:?}");
        assert!(view.dice.seats().all(|seat| (end.wins[seat] > 0.0) == (view.ranks[seat] == Some(1))));
    }
}

#[test]
fn absurd_bids_get_sane_figures() {
    let ladder: Vec<String> = duel_raises(None).iter().map(|bid| bid.to_string()).collect();
    let ladder = view(&format!("12446/23455 {} !", ladder.join(" ")), Viewer::Onlooker);
    let wild =
        (0..20).map(|number| arena::play(Rules::DUEL, &[Entrant::Usual(Contender::Random); 2], 1, number).0);
    for view in wild.chain([ladder]) {
        let decisions = every_decision(&view);
        assert_eq!(decisions.len(), view.rounds.iter().map(|round| round.bids.len() + 1).sum::<usize>());
        for Decision { analysis, .. } in &decisions {
            assert_eq!(analysis.moves.len(), analysis.position.legal_moves().len());
            assert!(analysis.moves.iter().all(|rated| (0.0..=1.0).contains(&rated.chance)));
            assert!(
                analysis.position.bids.iter().all(|&bid| (0.0..=1.0).contains(&analysis.chance_true(bid)))
            );
        }
        assert!(
            Review::begin(&view, &[]).course.iter().all(|point| (0.0..=1.0).contains(&point.wins[FIRST]))
        );
    }
}

#[test]
fn a_guess_about_a_stray_bid_is_not_held_against_the_answer() {
    let loss = |analysis: &Analysis, action| analysis.judge(action).unwrap().loss;
    let excused = |line: &str| {
        let usual = analysis("13346", line);
        let gains = usual.moves.iter().take(8).map(|rated| {
            loss(&usual, rated.action) - loss(&usual.clone().kindest_to(rated.action), rated.action)
        });
        gains.inspect(|&gain| assert!(gain >= 0.0)).fold(0.0, f64::max)
    };
    assert!(excused("4x5") > 0.05);
    assert_eq!(excused(""), 0.0);
}

#[test]
fn a_round_in_progress_is_left_out() {
    let finished = reviewed("12446/23455 2x4 !");
    for viewer in [Viewer::Onlooker, Viewer::Seat(FIRST)] {
        assert_eq!(review(&view("12446/23455 2x4 ! 66666/11111 2x6 3x1", viewer)), finished);
    }
    assert!(reviewed("").summaries[FIRST].decisions == 0);
}

#[test]
fn the_course_has_a_point_for_each_step_and_ends_with_the_winner() {
    for number in 0..4 {
        let (view, _) = arena::play(Rules::DUEL, &[Level::Easy.into(); 2], 1, number);
        let course = review(&view).course;
        assert_eq!(course.len(), 1 + view.rounds.iter().map(|round| round.bids.len() + 2).sum::<usize>());
        assert!(course.iter().enumerate().all(|(position, point)| point.step == position));
        assert_eq!(course.last().unwrap().wins[FIRST], f64::from(view.winner() == Some(FIRST)));
    }
    let end = reviewed("12446/23455 2x4 resign").course.pop().unwrap();
    assert_eq!((end.step, end.event, end.wins[FIRST]), (3, Event::Resignation, 0.0));
}

#[test]
fn the_outlook_follows_the_options() {
    let start = |opener, points_to_win, round_limit| {
        let rules = DuelOptions { opener, points_to_win, round_limit }.rules();
        review(&Liars::start(rules, 2).view(Viewer::Referee)).course[0].wins[FIRST]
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
    assert!(summaries[FIRST].luck > Some(0.2));
    assert_eq!(summaries[FIRST].luck, summaries[SECOND].luck.map(|luck| -luck));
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
        audit(Schedule::Duels, Computer { level, bluff: None, character: None }, Some(SOUND), 25, 1).player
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
