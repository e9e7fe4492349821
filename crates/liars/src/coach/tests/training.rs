use jiff::Timestamp;

use super::record;
use crate::coach::practice_log::MOST_CARDS;
use crate::coach::{Attempt, DrillScore, PracticeLog, Progress, Puzzle, Slip};
use crate::rules::Cup;

const DAY: i64 = 86_400;

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(1_700_000_000 + second).unwrap()
}

fn mistake() -> (Vec<Slip>, Puzzle) {
    let mut progress = Progress::default();
    progress.add(&record("12446/23455 2x4 3x5 9x1 !"));
    let puzzle = Puzzle::of(&progress.slips[0], "Ann").unwrap();
    (progress.slips, puzzle)
}

#[test]
fn the_difficulty_follows_the_results() {
    let mut tally = DrillScore::default();
    let after = |answer| {
        tally.count(answer == '+');
        tally.difficulty.number().to_string()
    };
    assert_eq!("-+++++-+++++++++++++++-".chars().map(after).collect::<String>(), "11122211122233344455554");
    assert_eq!((tally.right, tally.tried), (20, 23));
}

#[test]
fn a_mistake_returns_less_often_each_time_and_soon_after_a_miss() {
    let ((slips, puzzle), mut training, mut now) = (mistake(), PracticeLog::default(), 0);
    assert_eq!(training.due(&[slips.clone(), slips.clone()].concat(), at(0)), slips);
    for (right, wait) in [(true, DAY), (true, 3 * DAY), (true, 7 * DAY), (false, 600), (true, DAY)] {
        training.note(&Attempt::new(&puzzle, right, at(now)));
        // Solving it again at once does not put it off further.
        training.note(&Attempt::new(&puzzle, true, at(now + 1)));
        now += wait;
        assert_eq!(training.next_due(at(now - 1)), Some(at(now)));
        assert_eq!(training.due(&slips, at(now - 1)), []);
        assert_eq!(training.due(&[], at(now)), slips);
    }
}

#[test]
fn a_clock_that_was_wrong_loses_no_mistake() {
    let ((slips, puzzle), mut training) = (mistake(), PracticeLog::default());
    training.note(&Attempt::new(&puzzle, true, at(9000 * DAY)));
    assert_eq!(training.due(&[], at(0)), slips);
}

#[test]
fn the_schedule_is_bounded() {
    let ((_, mut puzzle), mut training) = (mistake(), PracticeLog::default());
    for (number, sorted) in Cup::every(5).iter().cycle().take(MOST_CARDS + 20).enumerate() {
        puzzle.analysis.position.hand = sorted.0;
        puzzle.analysis.position.bids.truncate(2 - number / 252);
        training.note(&Attempt::new(&puzzle, false, at(0)));
    }
    assert_eq!(training.due(&[], at(DAY)).len(), MOST_CARDS);
}
