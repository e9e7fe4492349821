use engine::dice::Face;
use engine::game::{Game, Viewer};
use engine::player::{Computer, Level};
use engine::random::Random;
use engine::seat::Seat;
use rand::SeedableRng;

use crate::analysis::{Analysis, Mark};
use crate::coach::{audit, decisions};
use crate::mean::Band;
use crate::mix::share_of;
use crate::players::{Opponent, SOUND};
use crate::rules::{Cup, Exact, Liars, Move, Ones, Position, Rules, Step};
use crate::tests::bid;

const EASY: Computer = Computer { level: Level::Easy, bluff: None, character: None };

fn position(options: Rules, dice: &[u8], hand: &str, bids: &str) -> Position {
    let (dice, hand) = (dice.iter().copied().collect(), Cup::of(hand));
    let bids = bids.split_whitespace().map(|bid| bid.parse().unwrap()).collect();
    Position {
        rules: options,
        dice,
        lives_lost: Default::default(),
        opener: Seat::FIRST,
        palifico: false,
        hand,
        bids,
    }
}

fn usual(dice: &[u8], hand: &str, bids: &str) -> Analysis {
    Analysis::new(&position(Rules::default(), dice, hand, bids), &[])
}

fn reason(analysis: &Analysis, action: Move) -> Option<String> {
    analysis.judge(action).map(|verdict| verdict.reason().text())
}

#[test]
fn only_the_dice_make_a_chance_certain() {
    let certain = |analysis: Analysis| {
        let texts = analysis.moves.iter().map(|rated| format!("{} {}", rated.action, rated.chance_text()));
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
        let seated =
            [Some(EASY), None, Some(Computer { level: Level::Normal, bluff: Some(255), character: None })];
        let (analysis, legal) = (Analysis::new(&turn, &seated), turn.legal_moves());
        assert_eq!(analysis.moves.len(), legal.len(), "{turn:?}");
        assert!(analysis.moves.is_sorted_by(|a, b| a.worth >= b.worth - 1e-5), "{turn:?}");
        assert!((analysis.moves.iter().map(|rated| rated.sound).sum::<f64>() - 1.0).abs() < 1e-6);
        assert_eq!(analysis.verdict_on(analysis.hint).mark, None, "{turn:?}");
        for action in legal {
            assert!((0.0..=1.0).contains(&analysis.rated(action).unwrap().chance), "{action} in {turn:?}");
            assert!(reason(&analysis, action).unwrap().ends_with('.'), "{action} in {turn:?}");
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
    let turn = position(crate::tests::preset("wild"), &[1, 2], "4", "");
    let exact = Analysis::new(&turn, &[]);
    for rated in Analysis::estimated(&turn, &[]).moves {
        let by_hand = |(theirs, chance)| chance * enumerated(&turn, [turn.hand, theirs], rated.action);
        let truth: f64 = Cup::every(2).iter().copied().map(by_hand).sum();
        assert!((rated.chance - truth).abs() < 0.01 + 3.0 * rated.error, "{rated:?} is really {truth}");
        // The search plays on as well as it can, and the estimates as Hard does.
        assert!(exact.is_exact() && exact.rated(rated.action).unwrap().chance > truth - 1e-5, "{rated:?}");
        assert!(rated.error < 0.05, "{rated:?}");
    }
}

#[test]
fn a_plain_blunder_is_marked_and_explained() {
    let analysis = usual(&[5, 5, 5], "14446", "3x4");
    assert_eq!(analysis.judge(Move::Challenge).unwrap().mark, Some(Mark::Blunder));
    let text = reason(&analysis, Move::Challenge).unwrap();
    assert!(text.starts_with("You hold four 4s (counting wild ones), so their bid is true"), "{text}");
    let text = reason(&analysis, bid("10x2")).unwrap();
    assert!(text.contains("needs nine 2s from them"), "{text}");
    assert!(text.contains("Expect a bid of ten 2s to"), "{text}");
    let warning = analysis.warning(bid("10x2")).unwrap();
    assert!(!warning.contains(&analysis.judge(bid("10x2")).unwrap().best.action.in_words()), "{warning}");
    assert_eq!((analysis.warning(analysis.hint.action), reason(&analysis, bid("2x4"))), (None, None));
}

#[test]
fn the_prize_of_exact_counts_where_there_is_one() {
    let exact = |options, hand, dice| {
        Analysis::new(&position(options, dice, hand, "2x6"), &[]).rated(Move::Exact).unwrap()
    };
    let regain = Rules { dice: 2, ..Rules::default() };
    let (short, full) = (exact(regain, "6", &[2, 1, 2, 2]), exact(regain, "62", &[2, 2, 2, 1]));
    assert!(short.worth > 1.4 * short.chance && full.worth == full.chance, "{short:?} {full:?}");
    // A right call would win the match at once.
    let last =
        Analysis::new(&position(crate::tests::preset("spot-on"), &[1; 4], "6", "2x6"), &[Some(EASY); 4]);
    assert_eq!(last.hint.action, Move::Exact);
    assert!(last.reason().text().contains("costs every other player a die"));
}

#[test]
fn a_bid_is_read_as_its_bidder_plays() {
    let turn = position(crate::tests::preset("wild"), &[5, 5], "22356", "3x4");
    let fours = |bluff| Analysis::new(&turn, &[Some(Computer { bluff, ..EASY }), None]).expected()[3];
    let (honest, bold) = (fours(Some(0)), fours(Some(100)));
    assert!(honest > 2.3 && honest > bold, "{honest} {bold}");
    let (mut random, four) = (Random::seed_from_u64(2), Face::ALL[3]);
    let dealt: Vec<_> = (0..60).map(|_| Analysis::deal(&turn, &mut random)).collect();
    let mean = dealt.iter().map(|hands| f64::from(turn.terms().count(hands[0], four))).sum::<f64>() / 60.0;
    assert!((mean - Analysis::new(&turn, &[]).expected()[3]).abs() < 0.35, "{mean}");
    assert!(dealt.iter().all(|hands| hands[1] == turn.hand));
    assert!(usual(&[5, 5], "22356", "9x4").basis().contains("a guess"));
    assert!(!Analysis::new(&turn, &[Some(EASY)]).basis().contains("a guess"));
}

#[test]
fn a_higher_bid_is_challenged_more_often() {
    let turn = position(Rules::default(), &[3, 3, 3], "245", "2x4");
    let [low, high, illegal] =
        ["3x4", "7x4", "2x3"].map(|bid| Analysis::new(&turn, &[]).replies(bid.parse().unwrap()));
    assert!(share_of(&low, Move::Challenge) < 0.5 && high[0].0 == Move::Challenge && illegal.is_empty());
    assert!(low.is_sorted_by(|a, b| a.1 >= b.1));
    assert!((low.iter().map(|reply| reply.1).sum::<f64>() - 1.0).abs() < 1e-6);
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
        decisions(&game.view(Viewer::Onlooker), &[], |seat, _| seat == Seat::FIRST)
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
fn the_chances_come_true_and_hard_is_seldom_marked() {
    let audit = audit::audit(audit::Schedule::DudoTables, SOUND, EASY, 30, 1);
    let surplus = |bands: &[Band]| {
        let sum = bands.iter().map(|band| (band.won.value() - band.stated.value()) * band.won.count as f64);
        sum.sum::<f64>() / bands.iter().map(|band| band.won.count).sum::<u64>() as f64
    };
    let (risky, safe) = audit.bands.split_at(8);
    assert!(surplus(risky).abs() < 0.1 && surplus(safe).abs() < 0.06, "{audit:?}");
    assert!(audit.player.marked.count > 300 && audit.player.marked.value() < 0.05, "{audit:?}");
}
