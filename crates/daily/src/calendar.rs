//! Dates as numbers, as a month's cells, and in words.

use jiff::civil::{Date, date};

/// A Monday.
const FIRST_DAY: Date = date(2026, 12, 28);

/// 0 on a Monday, and negative before it.
pub(crate) fn day_number(date: Date) -> i64 {
    date.duration_since(FIRST_DAY).as_hours() / 24
}

/// 0 on Mondays.
fn weekday(date: Date) -> usize {
    day_number(date).rem_euclid(7) as usize
}

/// The cells of `date`'s month, in whole weeks from Monday.
pub fn month(date: Date) -> Vec<Option<Date>> {
    let first = date.first_of_month();
    let days = std::iter::successors(Some(first), |day| day.tomorrow().ok());
    let mut cells = vec![None; weekday(first)];
    cells.extend(days.take_while(|day| day.month() == first.month()).map(Some));
    cells.resize(cells.len().next_multiple_of(7), None);
    cells
}

pub fn month_title(date: Date) -> String {
    tr!("month and year" => "{0} {1}", month_name(date), date.year())
}

/// From Monday.
pub fn weekday_initials() -> Vec<String> {
    tr!("weekdays from Monday" => "M T W T F S S").split(' ').map(str::to_owned).collect()
}

pub fn date_in_words(date: Date) -> String {
    tr!("date" => "{0}, {1} {2} {3}", weekday_name(date), date.day(), month_name(date), date.year())
}

fn weekday_name(date: Date) -> String {
    match weekday(date) {
        0 => tr!("Monday"),
        1 => tr!("Tuesday"),
        2 => tr!("Wednesday"),
        3 => tr!("Thursday"),
        4 => tr!("Friday"),
        5 => tr!("Saturday"),
        _ => tr!("Sunday"),
    }
}

fn month_name(date: Date) -> String {
    match date.month() {
        1 => tr!("January"),
        2 => tr!("February"),
        3 => tr!("March"),
        4 => tr!("April"),
        5 => tr!("May"),
        6 => tr!("June"),
        7 => tr!("July"),
        8 => tr!("August"),
        9 => tr!("September"),
        10 => tr!("October"),
        11 => tr!("November"),
        _ => tr!("December"),
    }
}
