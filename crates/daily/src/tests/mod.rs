mod calendar;
mod deals;
mod diary;
mod expedition;

use jiff::civil::{Date, date};

use crate::*;

const MONDAY: Date = date(2026, 12, 28);

fn days_from(first: Date) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(first), |day| day.tomorrow().ok())
}
