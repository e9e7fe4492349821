//! A date's rules and positions, from the list that is built in.

use jiff::civil::Date;
use liars::coach::Puzzle;
use liars::rules::{Preset, Rules};

use crate::calendar::{day_number, weekday};
use crate::card::Card;

pub const POSITIONS: usize = 5;
/// Then the list begins again. Whole weeks keep each deal on its weekday.
pub const DAYS: usize = 53 * 7;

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

/// The rules and the seats on a weekday, from 0.
pub(crate) fn table(weekday: usize) -> (Rules, usize) {
    let (preset, seats) = WEEK[weekday];
    (preset.and_then(Preset::named).map_or(Rules::DUEL, |preset| preset.rules), seats)
}

pub fn rules(date: Date) -> Rules {
    table(weekday(date)).0
}

/// `number` is below [`POSITIONS`]. It takes an analysis, which belongs on a worker thread.
pub fn puzzle(date: Date, number: usize) -> Puzzle {
    card(date, number).puzzle()
}

pub(crate) fn card(date: Date, number: usize) -> Card {
    let day = day_number(date).rem_euclid((LIST.lines().count() / POSITIONS) as i64) as usize;
    let line = LIST.lines().nth(day * POSITIONS + number % POSITIONS);
    line.and_then(|line| Card::read(line, rules(date))).expect("the tests read every line")
}
