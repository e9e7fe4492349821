use engine::player::{Level, Player};
use engine::record::Record;

use super::record;
use crate::coach::{Progress, PuzzleKind, Results, Trend, trials};
use crate::rules::Rules;

/// Ann answers a bid that her dice make impossible: rightly, or by raising it.
fn answering(rightly: bool) -> Record {
    let mut record = record(if rightly { "12446/23455 9x4 !" } else { "12446/23455 9x4 9x5 !" });
    record.players.reverse();
    record
}

/// From the newest record first.
fn progress(records: impl IntoIterator<Item = Record>) -> Progress {
    let mut progress = Progress::default();
    records.into_iter().for_each(|record| progress.add(&record));
    progress
}

#[test]
fn ten_matches_order_the_levels() {
    let ratings =
        trials::ratings(Rules::DUEL, &[Level::Easy, Level::Normal, Level::Hard], Level::Hard, 20, 1);
    assert_eq!((ratings.ordered.count, ratings.ordered.value()), (2, 1.0));
    let [(_, covered, wide), (_, _, narrow)] = ratings.intervals[..] else { panic!() };
    assert!(covered.value() >= 0.95 && wide.value() > 2.5 * narrow.value(), "{ratings:?}");
}

#[test]
fn one_flawless_move_proves_little() {
    let [one, twenty] = [1, 20].map(|count| progress(vec![answering(true); count]).rating().unwrap());
    assert_eq!((one.value, twenty.value), (2000, 2000));
    assert!(one.low < 500 && twenty.low > 1400, "{one:?} {twenty:?}");
}

#[test]
fn a_trend_needs_evidence() {
    let trend = |newest_first: &str| progress(newest_first.chars().map(|it| answering(it == '+'))).trend();
    assert_eq!(
        ["++---", "++-+--", "++++----", "----++++"].map(trend),
        [Trend::TooEarly, Trend::Steady, Trend::Rising(1750), Trend::Falling(1750)]
    );
}

#[test]
fn a_helped_match_is_marked_and_not_rated() {
    let mut helped = record("12446/23455 2x4 ! resign");
    helped.players[0].helped = true;
    let with_bo = Record { players: ["Bo", "ann"].map(Player::person).into(), ..record("resign") };
    let progress = progress([helped, with_bo, record("resign")]);
    assert_eq!((progress.rating(), progress.ratings(), progress.errors[0].helped), (None, vec![None], true));
    let rows: Vec<_> =
        progress.head_to_head.iter().map(|it| (&*it.name, it.level, it.results, it.helped.lost)).collect();
    let results = |won, lost| Results { won, lost };
    assert_eq!(rows, [("Vesper", Some(Level::Hard), results(0, 2), 1), ("Bo", None, results(1, 0), 0)]);
}

#[test]
fn the_weakest_skill_names_its_drill() {
    let drill = |record| progress([record]).weakness().map(|weakness| weakness.skill.drill());
    assert_eq!(drill(answering(true)), None);
    assert_eq!(drill(answering(false)), Some(PuzzleKind::CallOrRaise));
    assert_eq!(drill(record("44446/23455 9x4 !")), Some(PuzzleKind::PickTheRaise));
}
