use engine::dice::Face;
use engine::game::{Game, Viewer};
use engine::player::{Computer, Level};
use engine::random::Random;
use engine::seat::Seat;
use rand::SeedableRng;

use super::position;
use crate::analysis::{Analysis, Focus, Mark, Query};
use crate::arena::{self, Competitor};
use crate::coach::{audit, decisions, trials};
use crate::mean::Band;
use crate::players::{Opponent, SOUND};
use crate::rules::{Cup, Exact, Liars, Move, Ones, Position, Rules, Step};
use crate::tests::{bid, preset};

const EASY: Computer = Computer { level: Level::Easy, bluff: None, character: None };

fn usual(dice: &[u8], hand: &str, bids: &str) -> Analysis {
    Analysis::new(&position(Rules::default(), dice, hand, bids), None)
}

#[test]
fn only_the_dice_make_a_chance_certain() {
    let certain = |analysis: Analysis| {
        let texts = analysis.moves.iter().map(|rated| format!("{} {}", rated.action, rated.figure_text()));
        let mut texts: Vec<_> = texts.filter(|it| it.ends_with(" 0%") || it.ends_with(" 100%")).collect();
        texts.sort();
        texts
    };
    assert_eq!(certain(usual(&[2, 3, 2], "441", "2x4")), ["challenge 0%", "exact 0%"]);
    assert_eq!(certain(usual(&[2, 3, 2], "235", "5x4")), ["challenge 100%", "exact 0%"]);
    // Nothing beats four 1s, and two players cannot call exact.
    assert_eq!(certain(usual(&[2, 2], "25", "1x4")), ["4x1 0%"]);
    let all_but_sure = usual(&[5; 6], "22356", "25x4");
    let odds = all_but_sure.odds_sentence().unwrap();
    assert!(odds.contains("under 1% likely on your dice alone, and under 1% given"), "{odds}");
    assert_eq!(certain(all_but_sure), [""; 0]);
}

#[test]
fn every_legal_move_is_rated_and_explained_under_all_rules() {
    let tables: [&[u8]; 5] = [&[1, 1], &[1, 0, 2, 1], &[5, 4], &[1, 5, 2, 3, 1], &[5; 6]];
    let rules = Ones::ALL.into_iter().flat_map(|ones| Exact::ALL.map(|exact| (ones, exact)));
    let mut random = Random::seed_from_u64(1);
    for (case, ((ones, exact), dice)) in rules.flat_map(|rules| tables.map(|dice| (rules, dice))).enumerate()
    {
        let mut turn = position(Rules { ones, exact, ..Rules::default() }, dice, "", "");
        turn.palifico = dice.len() > 2 && dice[0] == 1 && case % 2 == 0;
        for _ in 0..[0, 1, 3, 200][case % 4] {
            turn.bids.extend(turn.terms().raises(turn.standing_bid()).first());
        }
        turn.hand = Cup::roll(turn.dice[turn.to_move()], &mut random);
        let against = [
            None,
            Some(EASY),
            None,
            Some(Computer { level: Level::Normal, bluff: Some(255), character: None }),
        ];
        let (analysis, legal) = (Analysis::new(&turn, against[case / 4 % 4]), turn.legal_moves());
        assert_eq!(analysis.moves.len(), legal.len(), "{turn:?}");
        assert!(analysis.moves.is_sorted_by(|a, b| a.worth >= b.worth - 1e-5), "{turn:?}");
        assert!((analysis.moves.iter().map(|rated| rated.sound).sum::<f64>() - 1.0).abs() < 1e-6);
        assert_eq!(analysis.verdict_on(analysis.hint).mark, None, "{turn:?}");
        for action in legal {
            assert!((0.0..=1.0).contains(&analysis.rated(action).unwrap().chance), "{action} in {turn:?}");
            assert!(analysis.judge(action).unwrap().comment().ends_with('.'), "{action} in {turn:?}");
        }
        let sizes: Vec<u8> = Analysis::deal(&turn, &mut random).iter().map(|hand| hand.len() as u8).collect();
        assert_eq!(sizes, dice);
    }
}

/// The chance that seat 0 keeps its die, over every way that Hard can play on.
fn enumerated(turn: &Position, hands: [Cup; 2], chosen: Move) -> f64 {
    let (terms, mover) = (turn.terms(), turn.to_move().index());
    let Move::Bid(raise) = chosen else {
        let bid = turn.standing_bid().unwrap();
        let holds = terms.count(hands[0], bid.face) + terms.count(hands[1], bid.face) >= bid.quantity;
        return (holds == (mover == 1)).into();
    };
    let next = Position { hand: hands[1 - mover], bids: [&turn.bids[..], &[raise]].concat(), ..turn.clone() };
    SOUND.moves(&next).into_iter().map(|(reply, share)| share * enumerated(&next, hands, reply)).sum()
}

#[test]
fn the_estimates_agree_with_enumeration_at_a_small_table() {
    let turn = position(preset("wild"), &[1, 2], "4", "");
    let exact = Analysis::new(&turn, Some(SOUND));
    for rated in Analysis::estimated(&turn, Query { against: Some(SOUND), ..Query::default() }).moves {
        let by_hand = |(theirs, chance)| chance * enumerated(&turn, [turn.hand, theirs], rated.action);
        let truth: f64 = Cup::every(2).iter().copied().map(by_hand).sum();
        assert!((rated.chance - truth).abs() < 0.01 + 3.0 * rated.error, "{rated:?} is really {truth}");
        // The search plays on as well as it can, and the estimates as Hard does.
        assert!(exact.is_exact() && exact.rated(rated.action).unwrap().chance > truth - 1e-5, "{rated:?}");
        assert!(rated.error < 0.05, "{rated:?}");
    }
}

#[test]
fn advice_for_people_rests_on_no_trick() {
    let opening = usual(&[3, 1, 4, 5], "244", "");
    let trick = opening.judge(bid("6x3")).unwrap();
    assert!(trick.played.chance < 0.65 && trick.mark == Some(Mark::Blunder), "{trick:?}");
    assert!(opening.position.chance_true(opening.hint.action.bid().unwrap()) > 0.5);
    // Hard makes this bid only with a pair, and people do not.
    let rules = Rules { dice: 2, ..preset("spot-on") };
    let doubted = Analysis::new(&position(rules, &[2, 2], "45", "1x1 1x4 1x5 2x3"), None);
    assert!(doubted.rated(Move::Challenge).unwrap().chance > 0.3, "{:?}", doubted.top());
}

#[test]
fn the_hint_and_a_shown_figure_do_not_depend_on_what_else_is_asked() {
    for turn in
        arena::positions(&arena::play(Rules::DUDO, &[Level::Normal.into(); 4], 1, 0).0).iter().step_by(5)
    {
        let (all, focused) =
            (Analysis::new(turn, None), |focus| Analysis::of(turn, Query { focus, ..Query::default() }));
        let played = all.moves[all.moves.len().min(9) - 1];
        assert_eq!(focused(Focus::Hint).hint, all.hint);
        assert_eq!(focused(Focus::Played(played.action)).rated(played.action), Some(played));
    }
}

#[test]
fn figures_hardly_move_with_the_seed() {
    let deviations = trials::noise(Rules::DUDO, 2, 6).concat();
    let steady = deviations.iter().filter(|&&deviation| deviation < 0.03).count();
    assert!(steady * 10 >= deviations.len() * 9 && deviations.iter().any(|&it| it > 0.0), "{deviations:?}");
}

#[test]
fn following_the_hints_beats_players_of_several_kinds() {
    for (rules, field) in [("dudo", "normal"), ("spot-on", "lowest"), ("two-lives", "easy")] {
        let others = [(); 3].map(|()| Competitor::Own(field.parse().unwrap()));
        let table: Vec<_> =
            [Competitor::Outside(Box::new(trials::Follower))].into_iter().chain(others).collect();
        let wins = arena::open_series(Rules { dice: 3, ..preset(rules) }, &table, 80, 1).unwrap()[0].wins();
        assert!(wins > 24.0, "{wins} of 80 among {field}");
    }
}

#[test]
fn the_prize_of_exact_counts_where_there_is_one() {
    let exact = |options, hand, dice| {
        Analysis::new(&position(options, dice, hand, "2x6"), None).rated(Move::Exact).unwrap()
    };
    let regain = Rules { dice: 2, ..Rules::default() };
    let (short, full) = (exact(regain, "6", &[2, 1, 2, 2]), exact(regain, "62", &[2, 2, 2, 1]));
    assert!(short.worth > 1.4 * short.chance && full.worth == full.chance, "{short:?} {full:?}");
    // A right call would win the match at once.
    let last = Analysis::new(&position(preset("spot-on"), &[1; 4], "6", "2x6"), Some(EASY));
    assert_eq!(last.hint.action, Move::Exact);
    assert!(last.hint_comment().contains("costs everyone else a die"));
}

#[test]
fn a_bid_is_read_as_its_bidder_plays() {
    let turn = position(preset("wild"), &[5, 5], "22356", "3x4");
    let fours = |bluff| Analysis::new(&turn, Some(Computer { bluff, ..EASY })).theirs[3].mean();
    let (honest, bold) = (fours(Some(0)), fours(Some(100)));
    assert!(honest > 2.3 && honest > bold, "{honest} {bold}");
    let (mut random, four) = (Random::seed_from_u64(2), Face::ALL[3]);
    let dealt: Vec<_> = (0..60).map(|_| Analysis::deal(&turn, &mut random)).collect();
    let mean = dealt.iter().map(|hands| f64::from(turn.terms().count(hands[0], four))).sum::<f64>() / 60.0;
    assert!((mean - Analysis::new(&turn, None).theirs[3].mean()).abs() < 0.35, "{mean}");
    assert!(dealt.iter().all(|hands| hands[1] == turn.hand));
    assert!(
        Analysis::new(&turn.with(turn.hand, &["9x4".parse().unwrap()]), Some(EASY))
            .basis()
            .contains("a guess")
    );
    assert!(!Analysis::new(&turn, Some(EASY)).basis().contains("a guess"));
}

#[test]
fn a_higher_bid_is_challenged_more_often() {
    let turn = position(Rules::default(), &[3, 3, 3], "245", "2x4");
    let [low, high] = ["3x4", "7x4"].map(|bid| Analysis::new(&turn, None).prospect(bid.parse().unwrap()));
    assert!(low.called < 0.5 && high.called > 0.9 && low.caught < high.caught, "{low:?} {high:?}");
}

#[test]
fn a_review_follows_the_replay_and_knows_no_hidden_die() {
    let reviewed = |hidden: &str, own: &str| {
        let roll = |hands: [&str; 5]| Step::Roll(hands.map(Cup::of).into());
        let mut game = Liars::start(Rules { dice: 2, ..Rules::default() }, 5);
        let steps = [
            Step::Resign(Seat::ALL[4]),
            roll(["23", "45", "66", "12", ""]),
            bid("1x3").into(),
            Step::Resign(Seat::ALL[3]),
            roll([own, hidden, "55", "", ""]),
            bid("1x4").into(),
            bid("2x4").into(),
            bid("6x4").into(),
            Step::Challenge,
            roll(["23", "45", "6", "", ""]),
            bid("1x6").into(),
            bid("2x6").into(),
        ];
        steps.iter().for_each(|step| game.play(step).unwrap());
        decisions(&game.view(Viewer::Onlooker), |seat, _| seat == Seat::FIRST)
    };
    let decisions = reviewed("44", "46");
    let places: Vec<_> = decisions
        .iter()
        .map(|it| (it.round, it.analysis.position.bids.len(), it.step, it.played.action))
        .collect();
    assert_eq!(places, [(2, 0, 6, bid("1x4")), (2, 3, 9, Move::Challenge)]);
    assert_eq!(decisions, reviewed("23", "46"));
    assert_eq!(decisions[0].analysis.moves, reviewed("44", "64")[0].analysis.moves);
}

#[test]
fn the_chances_come_true_and_hard_gives_little_away() {
    let audit = audit::audit(audit::Schedule::DudoTables, SOUND, None, 30, 1);
    let surplus = |bands: &[Band]| {
        let sum = bands.iter().map(|band| (band.won.value() - band.stated.value()) * band.won.count as f64);
        sum.sum::<f64>() / bands.iter().map(|band| band.won.count).sum::<u64>() as f64
    };
    let (risky, safe) = audit.bands.split_at(8);
    assert!(surplus(risky).abs() < 0.1 && surplus(safe).abs() < 0.06, "{audit:?}");
    assert!(audit.player.marked.count > 300 && audit.player.error.value() < 0.05, "{audit:?}");
}
