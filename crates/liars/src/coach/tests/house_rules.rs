use engine::dice::Face;
use engine::game::{Game, Viewer};
use engine::player::Level;
use engine::random::{Stream, stream};
use engine::seat::Seat;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::position;
use crate::analysis::{Analysis, OutOfTurn, Query};
use crate::arena::{play, positions};
use crate::coach::{Decision, Slip, decisions};
use crate::players::{Opponent, SOUND};
use crate::rules::*;
use crate::tests::{bid, bids, preset, random_rules, step};

/// All that the coach can say of a turn.
fn sentences(analysis: &Analysis, actions: &[Move]) -> String {
    let mut all = vec![analysis.hint_comment(), analysis.basis()];
    all.extend(analysis.odds_sentence());
    for &action in actions {
        let verdict = analysis.judge(action).unwrap();
        all.extend([verdict.comment(), verdict.comparison()].into_iter().chain(analysis.warning(action)));
    }
    all.join(" ")
}

#[test]
fn any_combination_is_rated_and_told_in_its_own_stakes() {
    let random = &mut stream(Stream::Dice, Some(2));
    for number in 0..40 {
        let (rules, seats) = (random_rules(random), random.random_range(2..=8));
        let turns = positions(&play(rules, &vec![Level::Easy.into(); seats], 1, number).0);
        let turn = turns.choose(random).unwrap();
        let (analysis, legal) = (Analysis::new(turn, None), turn.legal_moves());
        assert_eq!(analysis.moves.len(), legal.len(), "{turn:?}");
        assert!(analysis.moves.iter().all(|rated| (0.0..=1.0).contains(&rated.chance)), "{turn:?}");
        assert!(analysis.theirs.iter().all(|it| (it.0.iter().sum::<f64>() - 1.0).abs() < 1e-4), "{turn:?}");
        let some: Vec<Move> = legal.iter().take(5).chain(legal.iter().rev().take(3)).copied().collect();
        let mut text = sentences(&analysis, &some);
        if rules.cost == Cost::Difference {
            text = text.replace("lose a die for each that you are off by", "");
        }
        let wrong: &[&str] = match rules.cost {
            Cost::Life => &["keeps your dice", "a die"],
            Cost::Shed => &["keeps", "keep them", "lose a die", "losing a die", "you a die", "life"],
            Cost::Difference => &["lose a die", "losing a die", "cost you a die", "life"],
            _ => &["life", "lives"],
        };
        assert!(wrong.iter().all(|words| !text.contains(words)), "{text} in {turn:?}");
    }
}

/// The chance of each total on `face`, over every pair of the other two hands.
fn enumerated(turn: &Position, others: [u8; 2], face: Face) -> [f64; 22] {
    let (terms, mut totals) = (turn.terms(), [0.0; 22]);
    for &(first, one) in Cup::every(others[0]) {
        for &(second, other) in Cup::every(others[1]) {
            let total: u8 = [turn.hand, first, second].map(|cup| terms.count(cup, face)).iter().sum();
            totals[usize::from(total)] += one * other;
        }
    }
    totals
}

#[test]
fn the_plain_odds_are_those_of_every_hand() {
    for (rules, others, hand, line) in [
        (preset("snyd"), [1, 3], "12", ""),
        (preset("snyd"), [4, 4], "2566", "2x3 3x5"),
        (preset("chui-niu"), [5, 5], "11333", ""),
        (preset("chui-niu"), [5, 5], "11333", "3x1 4x3"),
        (Rules { hands: Hands::Leopard, ..Rules::DUDO }, [5, 2], "12345", "2x3 3x5"),
    ] {
        let mut dice = [hand.len() as u8, others[0], others[1]];
        dice.rotate_right(bids(line).len());
        let turn = position(rules, &dice, hand, line);
        let analysis = Analysis::new(&turn, None);
        for face in Face::ALL {
            let totals = enumerated(&turn, others, face);
            for bid in (1..=turn.terms().most()).map(|quantity| Bid { quantity, face }) {
                let truth: f64 = totals[bid.quantity.into()..].iter().sum();
                assert!((turn.chance_true(bid) - truth).abs() < 1e-9, "{bid} in {turn:?}");
                assert_eq!(turn.truth(bid) == Some(false), truth == 0.0, "{bid} in {turn:?}");
                // Before the first bid there is nothing to read.
                assert!(
                    !line.is_empty() || (analysis.chance_true(bid) - truth).abs() < 1e-5,
                    "{bid} in {turn:?}"
                );
            }
        }
    }
}

/// The chance that `seat` comes through, over every way that Hard can play on.
fn played_out(game: &Liars, seat: Seat) -> f64 {
    let Some(turn) = game.open_view().position() else {
        return game.open_view().round().unwrap().is_survived_by(seat).into();
    };
    let after = |(chosen, share): (Move, f64)| {
        let mut game = game.clone();
        game.play(&chosen.into()).unwrap();
        share * played_out(&game, seat)
    };
    SOUND.moves(&turn).into_iter().map(after).sum()
}

#[test]
fn the_estimates_agree_with_the_referee_where_the_cost_or_the_ones_change() {
    let small = Rules { dice: 1, ..preset("wild") };
    for rules in [
        Rules { cost: Cost::Difference, ..small },
        Rules { ones: Ones::UntilBid, ..small },
        Rules { dice: 1, ..preset("snyd") },
    ] {
        let turn = position(rules, &[1; 3], "4", "");
        for rated in Analysis::new(&turn, Some(SOUND)).moves {
            let pairs = Cup::every(1).iter().flat_map(|a| Cup::every(1).iter().map(|b| [a.0, b.0]));
            let with = |[second, third]: [Cup; 2]| {
                let mut game = Liars::at(&turn, vec![turn.hand, second, third]).unwrap();
                game.play(&rated.action.into()).unwrap();
                played_out(&game, Seat::FIRST) / 36.0
            };
            let truth: f64 = pairs.map(with).sum();
            assert!(
                (rated.chance - truth).abs() < 0.02 + 3.0 * rated.error,
                "{rated:?} is {truth} under {rules:?}"
            );
        }
    }
}

#[test]
fn waiting_is_rated_as_the_round_plays_on() {
    let rules = Rules { dice: 1, exact_by: ExactBy::Anyone, ..preset("spot-on") };
    let (position, seat) = (position(rules, &[1; 3], "4", "1x4"), Seat::ALL[2]);
    let rated = OutOfTurn::new(
        &Bystander { seat, position: position.clone() },
        Query { against: Some(SOUND), ..Query::default() },
    );
    let (mut weight, mut kept, mut right) = (0.0, 0.0, 0.0);
    for (&(first, _), &(second, _)) in
        Cup::every(1).iter().flat_map(|a| Cup::every(1).iter().map(move |b| (a, b)))
    {
        let bidding = crate::mix::share_of(&SOUND.moves(&position.with(first, &[])), bid("1x4"));
        weight += bidding;
        kept +=
            bidding * played_out(&Liars::at(&position, vec![first, second, position.hand]).unwrap(), seat);
        right += bidding * f64::from(first != position.hand && second != position.hand);
    }
    assert!(
        (rated.wait.chance - kept / weight).abs() < 0.03 + 3.0 * rated.wait.error,
        "{rated:?} {}",
        kept / weight
    );
    assert!((rated.exact.chance - right / weight).abs() < 0.05, "{rated:?} {}", right / weight);
}

#[test]
fn a_call_out_of_turn_is_not_put_down_to_the_mover() {
    let mut game = Liars::start(Rules { dice: 2, exact_by: ExactBy::Anyone, ..Rules::DUDO }, 3);
    "14/46/24 2x4 =2".split(' ').for_each(|word| game.play(&step(word)).unwrap());
    let view = game.view(Viewer::Referee);
    let judged: Vec<_> = decisions(&view, |_, _| true).iter().map(|it| (it.seat, it.step)).collect();
    assert_eq!((judged, Decision::latest_in(view.round().unwrap())), (vec![(Seat::FIRST, 2)], None));
}

#[test]
fn a_slip_keeps_the_lives_and_tells_house_rules_apart() {
    let mut turn = position(preset("two-lives"), &[5, 0, 5, 5], "23456", "3x4");
    (turn.opener, turn.lives_lost[1], turn.lives_lost[3]) = (Seat::ALL[2], 2, 1);
    let slip = |turn: &Position| Slip::new(turn, Move::Exact, None);
    let stored: Slip = serde_json::from_value(serde_json::to_value(slip(&turn)).unwrap()).unwrap();
    assert_eq!(stored.turn().unwrap().0.stakes().to_vec(), [2, 1, 2]);
    let unhurt = Position { lives_lost: LivesLost::default(), ..turn.clone() };
    let leopards = Position { rules: Rules { hands: Hands::Leopard, ..turn.rules }, ..turn.clone() };
    assert!(slip(&unhurt).key() != stored.key() && slip(&leopards).key() != stored.key());
    assert_eq!(
        slip(&position(Rules::DUDO, &[5, 2], "62", "3x4")).key(),
        "26 3x4 [5, 2] 5 Halving Regain false"
    );
}
