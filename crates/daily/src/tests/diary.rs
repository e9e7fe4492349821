use jiff::tz::Offset;
use liars::rules::Move;

use super::*;

fn day(number: usize) -> Date {
    days_from(date(2026, 12, 27)).nth(number).unwrap()
}

fn answer(diary: &mut Diary, date: Date, points: &[u8]) {
    for (number, &points) in points.iter().enumerate() {
        diary.note(&Entry::Answered { date, number, answer: Answer { action: Move::Challenge, points } });
    }
}

fn done_on(days: &[usize]) -> Diary {
    let mut diary = Diary::default();
    days.iter().for_each(|&number| answer(&mut diary, day(number), &[20; POSITIONS]));
    diary
}

fn look(diary: &mut Diary, today: Date, hours: i32) {
    let arrival = diary.arrival(today, Offset::from_seconds(3600 * hours).unwrap());
    arrival.iter().for_each(|entry| diary.note(entry));
}

#[test]
fn a_position_has_one_try_and_a_deal_goes_on_where_it_stopped() {
    let mut diary = Diary::default();
    answer(&mut diary, day(0), &[3, 0]);
    let skipping = Answer { action: Move::Challenge, points: 20 };
    diary.note(&Entry::Answered { date: day(0), number: 3, answer: skipping });
    assert_eq!((diary.day(day(0)).points(), diary.day(day(0)).is_done()), (3, false));
    answer(&mut diary, day(0), &[20; POSITIONS + 1]);
    assert_eq!((diary.day(day(0)).points(), diary.day(day(0)).is_done()), (63, true));
    assert_eq!(diary, serde_json::from_value(serde_json::json!(diary)).unwrap());
}

#[test]
fn an_expedition_ends_once() {
    let (mut diary, date) = (Diary::default(), day(0));
    diary.note(&Entry::SetOut { date });
    assert_eq!(diary.day(date).expedition, Some(Expedition { beaten: None }));
    for entry in [2, 6].map(|beaten| Entry::Returned { date, beaten, of: 6 }) {
        diary.note(&entry);
        diary.note(&Entry::SetOut { date });
    }
    assert_eq!((diary.day(date).expedition.unwrap().beaten, diary.streak(date)), (Some((2, 6)), 0));
}

#[test]
fn a_streak_stands_while_today_is_open_and_ends_with_a_missed_day() {
    let diary = done_on(&[3, 4, 5, 6, 8, 9]);
    assert_eq!([9, 10, 11].map(|today| diary.streak(day(today))), [2, 2, 0]);
    assert_eq!(diary.best_streak(), 4);
    assert_eq!([Date::MIN, Date::MAX].map(|today| diary.streak(today)), [0, 0]);
}

#[test]
fn a_deal_that_midnight_cuts_off_neither_counts_nor_ends_the_streak() {
    let mut diary = done_on(&[0, 1]);
    answer(&mut diary, day(2), &[20, 20]);
    assert_eq!(diary.streak(day(3)), 2);
    answer(&mut diary, day(3), &[0; POSITIONS]);
    assert_eq!(diary.streak(day(3)), 3);
}

#[test]
fn a_wrong_clock_costs_no_streak() {
    let diary = done_on(&[1, 2, 3, 400]);
    assert_eq!([0, 2, 4].map(|today| diary.streak(day(today))), [3; 3]);
    assert!(diary.day(day(400)).is_done());
}

#[test]
fn only_a_long_journey_east_excuses_a_date() {
    for (zone, streak) in [(11, 2), (-7, 0), (-11, 0)] {
        let mut diary = done_on(&[0, 1]);
        look(&mut diary, day(1), -8);
        look(&mut diary, day(3), zone);
        look(&mut diary, day(4), zone);
        assert_eq!([3, 4].map(|today| diary.streak(day(today))), [streak, 0]);
    }
    assert_eq!(Diary::default().arrival(day(0), Offset::UTC), None);
}

#[test]
fn the_shared_line_has_points_and_that_days_streak_and_no_move() {
    let mut diary = done_on(&[4, 6]);
    answer(&mut diary, day(5), &[20, 7, 20, 0, 20]);
    diary.note(&Entry::Returned { date: day(5), beaten: 4, of: 6 });
    assert_eq!(
        diary.share_line(day(5)),
        "Dice Duel, daily deal 2027-01-01: 67/100 · 20+7+20+0+20 · Expedition 4/6 · 2 days in a row"
    );
    assert_eq!(diary.share_line(day(7)), "Dice Duel, daily deal 2027-01-03: 0/100");
}
