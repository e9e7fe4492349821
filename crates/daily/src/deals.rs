//! A date's rules and positions, from the list that is built in.

use jiff::civil::Date;
use liars::coach::Puzzle;
use liars::rules::{Preset, Rules};

use crate::calendar::day_number;
use crate::card::Card;

pub const POSITIONS: usize = 5;
/// Then the list begins again. Whole fortnights keep each deal under its rules.
pub const DAYS: usize = 27 * FORTNIGHT;
pub(crate) const FORTNIGHT: usize = 14;

static LIST: &str = include_str!("../../../assets/daily-deals.txt");

/// From Monday: the preset, or none for Dice Duel, and the seats that its matches begin with.
const WEEK: [(Option<&str>, usize); 7] = [
    (None, 2),
    (Some("wild"), 3),
    (Some("dudo"), 4),
    (Some("spot-on"), 3),
    (Some("stars"), 4),
    (Some("chui-niu"), 3),
    (Some("snyd"), 3),
];

/// Dice Duel has too few good positions to fill every Monday.
const OTHER_MONDAY: (Option<&str>, usize) = (Some("two-lives"), 3);

/// The rules and the seats on a day of the list.
pub(crate) fn table(day: usize) -> (Rules, usize) {
    let (preset, seats) = if day % FORTNIGHT == WEEK.len() { OTHER_MONDAY } else { WEEK[day % WEEK.len()] };
    (preset.and_then(Preset::named).map_or(Rules::DUEL, |preset| preset.rules), seats)
}

pub fn rules(date: Date) -> Rules {
    table(day_of_list(date)).0
}

/// `number` is below [`POSITIONS`]. It takes an analysis, which belongs on a worker thread.
pub fn puzzle(date: Date, number: usize) -> Puzzle {
    card(date, number).puzzle()
}

fn day_of_list(date: Date) -> usize {
    day_number(date).rem_euclid(DAYS as i64) as usize
}

pub(crate) fn card(date: Date, number: usize) -> Card {
    let line = LIST.lines().nth(day_of_list(date) * POSITIONS + number % POSITIONS);
    line.and_then(|line| Card::read(line, rules(date))).expect("the tests read every line")
}
