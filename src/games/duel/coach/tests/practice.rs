use std::collections::HashSet;

use super::{record, view};
use crate::engine::game::Viewer;
use crate::engine::player::Player;
use crate::engine::random::{Random, Stream, stream};
use crate::games::duel::coach::practice::CLEARLY;
use crate::games::duel::coach::{Puzzle, retries, review};
use crate::games::duel::{Bid, Move};

/// A hundred varied drills, each with its one right answer.
fn drills(make: fn(&mut Random) -> Option<Puzzle>) -> Vec<(Puzzle, Move)> {
    let mut random = stream(Stream::Computer, Some(1));
    let drills: Vec<Puzzle> = (0..100).map(|_| make(&mut random).unwrap()).collect();
    let positions: HashSet<_> =
        drills.iter().map(|drill| (drill.analysis.hand.sorted(), &drill.analysis.bids)).collect();
    assert!(positions.len() >= 80, "{}", positions.len());
    let solve = |drill: Puzzle| {
        let answers = drill.choices.iter().map(|&choice| drill.judge(choice).unwrap());
        let (right, wrong): (Vec<_>, Vec<_>) = answers.partition(|answer| answer.right);
        assert_eq!(right.len(), 1);
        assert!(wrong.iter().all(|answer| answer.verdict.loss() >= CLEARLY));
        assert!(right.iter().chain(&wrong).all(|answer| answer.sentence().matches('%').count() >= 2));
        assert_eq!(drill.judge(Move::Bid(Bid::from_index(59).unwrap())), None);
        (drill, right[0].verdict.played.action)
    };
    drills.into_iter().map(solve).collect()
}

#[test]
fn calling_is_right_about_half_the_time() {
    let calls = drills(Puzzle::call_or_raise).iter().filter(|drill| drill.1 == Move::Challenge).count();
    assert!((35..=65).contains(&calls), "{calls}");
}

#[test]
fn the_bluff_hides_among_other_bluffs() {
    let mut places = [0; 4];
    for (drill, answer) in drills(Puzzle::find_the_bluff) {
        assert!(drill.choices.iter().all(|&choice| drill.judge(choice).unwrap().verdict.is_bluff()));
        let mut verdicts = drill.analysis.moves.iter().filter_map(|rated| drill.analysis.judge(rated.action));
        assert!(verdicts.all(|verdict| verdict.is_bluff() || verdict.mark().is_some()));
        places[drill.choices.iter().position(|&choice| choice == answer).unwrap()] += 1;
    }
    assert!(places.iter().all(|&times| times < 40), "{places:?}");
}

#[test]
fn a_mistake_can_be_retried_with_any_legal_move() {
    let review = review(&view("12446/44456 2x4 !", Viewer::Onlooker));
    let record = record("12446/44456 2x4 !");
    assert_eq!(Puzzle::retry(&review.decisions[0], &record), None);
    let puzzle = Puzzle::retry(&review.decisions[1], &record).unwrap();
    assert!(!puzzle.judge(Move::Challenge).unwrap().right);
    assert!(puzzle.judge(puzzle.analysis.hint.action).unwrap().right);
    assert_eq!(puzzle.judge(Move::Bid(Bid::LOWEST)), None);
}

#[test]
fn a_retry_is_against_the_opponent_of_its_match() {
    // The second seat blunders, then the first, and then the first in a round that is still in play.
    let mut record = record("12446/44456 2x4 ! 12446/44456 9x1 ! 12446/44456 9x2");
    let opponents =
        |record: &_| retries(record).into_iter().map(|it| it.opponent.unwrap()).collect::<Vec<_>>();
    assert_eq!(opponents(&record), [record.players[1].clone()]);
    record.players = ["Ann", " "].map(Player::person).into();
    assert_eq!(opponents(&record), ["Ann", "Player 2"].map(Player::person));
}
