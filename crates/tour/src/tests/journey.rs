use serde_json::{Value, json};

use super::{WIN, outing, record, table};
use crate::{Gift, Journey, Kind, News, Star, Step, Table, Tavern};

fn with(tables: Value) -> Journey {
    serde_json::from_value(json!({"tables": tables})).unwrap()
}

/// Has won the first so many tables.
fn after(tables: usize) -> Journey {
    with(Table::all().take(tables).map(|table| (table.id.clone(), json!({"won": true}))).collect())
}

fn open(journey: &Journey) -> usize {
    Table::all().filter(|table| journey.is_open(table)).count()
}

#[test]
fn a_match_counts_once_and_its_stars_outlast_a_worse_try() {
    let (mut journey, first, won) = (Journey::default(), table("burrow-1"), record("burrow-1", 1, WIN));
    assert!(!journey.has_counted(&won));
    journey.note(&Step::Played(outing("burrow-1", 1, WIN)));
    let once: Journey = serde_json::from_str(&serde_json::to_string(&journey).unwrap()).unwrap();
    journey.note(&Step::Played(outing("burrow-1", 1, WIN)));
    assert_eq!(journey, once);
    assert!(once.has_counted(&won) && !once.has_counted(&record("burrow-1", 0, WIN)));
    journey.note(&Step::Played(outing("burrow-1", 2, "resign")));
    assert_eq!((journey.tries(first), journey.stars_at(first.tavern())), (2, 3));
}

#[test]
fn a_win_or_good_play_opens_the_next_table_and_a_feat_does_not() {
    for (star, tables) in [("won", 2), ("sound", 2), ("feat", 1)] {
        let journey = with(json!({"burrow-1": {star: true}}));
        assert_eq!(open(&journey), tables);
        assert_eq!(journey.next_table(), Table::all().nth(tables - 1));
    }
    assert_eq!(open(&with(json!({"mill-1": {"won": true}}))), 5);
}

#[test]
fn passing_a_champion_brings_the_cup_and_the_next_tavern_or_the_end() {
    let (taverns, all) = (Tavern::all(), Table::all().count());
    let cup = |tavern| News::Gift(Gift { tavern, kind: Kind::Cup });
    assert_eq!(after(2).news(&after(1)), []);
    assert_eq!(after(3).news(&after(2)), [News::Opened(&taverns[1]), cup(&taverns[0])]);
    assert_eq!(after(all).news(&after(all - 1)), [News::Finished, cup(&taverns[6])]);
    assert_eq!((after(all).next_table(), open(&after(all))), (None, all));
}

#[test]
fn only_a_gift_that_is_earned_can_be_worn() {
    let three = json!({"won": true, "sound": true, "feat": true});
    let mut journey = with(json!({"burrow-1": three, "burrow-2": {"won": true, "feat": true}}));
    Kind::ALL.into_iter().for_each(|kind| journey.note(&Step::Wore(kind, Some("burrow".into()))));
    journey.note(&Step::Wore(Kind::Dice, Some("mill".into())));
    assert_eq!(Kind::ALL.map(|kind| journey.worn(kind)), [None, Tavern::called("burrow"), None]);
    journey.note(&Step::Wore(Kind::Dice, None));
    assert_eq!(journey.worn(Kind::Dice), None);
}

#[test]
fn ids_of_a_later_version_are_kept_and_earn_nothing() {
    let later = json!({
        "tables": {"cellar-1": {"won": true, "sound": false, "feat": false, "tries": []}},
        "notebook": {"zed": {"sightings": 2}, "pip": {"sightings": u32::MAX}},
        "worn": {"cup": "cellar", "dice": "mill", "hat": "burrow"},
    });
    let mut journey: Journey = serde_json::from_value(later.clone()).unwrap();
    assert_eq!(serde_json::to_value(&journey).unwrap(), later);
    assert_eq!((open(&journey), Kind::ALL.map(|kind| journey.worn(kind))), (1, [None; 3]));
    journey.note(&Step::Played(outing("burrow-1", 0, "11111/66666 1x1 5x6 challenge resign")));
    assert!(!journey.has(table("burrow-1"), Star::Won));
}
