use engine::game::Viewer;
use engine::player::Player;

use super::{every_decision, record, view};
use crate::coach::{Puzzle, retries};
use crate::rules::Move;
use crate::tests::bid;

#[test]
fn a_mistake_can_be_retried_with_any_legal_move() {
    let decisions = every_decision(&view("12446/44456 2x4 !", Viewer::Onlooker));
    let record = record("12446/44456 2x4 !");
    assert_eq!(Puzzle::retry(&decisions[0], &record), None);
    let puzzle = Puzzle::retry(&decisions[1], &record).unwrap();
    assert!(puzzle.judge(Move::Challenge).unwrap().mark.is_some());
    assert!(puzzle.judge(puzzle.analysis.hint.action).unwrap().mark.is_none());
    assert_eq!(puzzle.judge(bid("1x1")), None);
}

#[test]
fn a_retry_is_against_the_opponent_of_its_match() {
    // The second seat blunders, then the first, and then the first in a round that is still in play.
    let mut record = record("12446/44456 2x4 ! 12446/44456 9x1 ! 12446/44456 9x2");
    let opponents = |record: &_| retries(record).into_iter().flat_map(|it| it.others).collect::<Vec<_>>();
    assert_eq!(opponents(&record), [record.players[1].clone()]);
    record.players = ["Ann", " "].map(Player::person).into();
    assert_eq!(opponents(&record), ["Ann", "Player 2"].map(Player::person));
}
