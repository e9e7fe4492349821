//! What one person has played on which date. It holds no counter, so a wrong clock can spoil none.

use std::collections::BTreeMap;
use std::ops::{Not, RangeInclusive};

use engine::json;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use crate::answer::Answer;
use crate::calendar::day_number;
use crate::deals::POSITIONS;

/// In minutes. A clock that moves this far east has been on a journey, which can swallow a date.
const LONG_WAY_EAST: i32 = 3 * 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Diary {
    /// By date. Any other key is passed over.
    #[serde(deserialize_with = "json::lenient_values")]
    days: BTreeMap<String, Day>,
    /// Minutes ahead of UTC, when it was last looked at.
    #[serde(skip_serializing_if = "Option::is_none")]
    zone: Option<i16>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Day {
    /// In the order of the positions.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expedition: Option<Expedition>,
    #[serde(skip_serializing_if = "Not::not")]
    pub travelled: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Expedition {
    /// Once it is over: how many enemies, and of how many.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beaten: Option<(u8, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Answered {
        date: Date,
        number: usize,
        answer: Answer,
    },
    SetOut {
        date: Date,
    },
    Returned {
        date: Date,
        beaten: u8,
        of: u8,
    },
    /// From [`Diary::arrival`].
    Arrived {
        date: Date,
        zone: i16,
    },
}

impl Day {
    pub fn is_done(&self) -> bool {
        self.answers.len() >= POSITIONS
    }

    /// Of 100.
    pub fn points(&self) -> u32 {
        self.answers.iter().map(|answer| u32::from(answer.points)).sum()
    }

    /// A deal that midnight has cut off adds nothing to a streak, but does not end it. Nor does a journey.
    fn keeps_streak(&self) -> bool {
        self.travelled || !self.answers.is_empty()
    }
}

/// Days in a row that keep a streak, by their numbers, and how many of them are done.
struct Streak {
    days: RangeInclusive<i64>,
    done: u32,
}

impl Diary {
    /// The first answer to a position stands, and so does the first end of an expedition.
    pub fn note(&mut self, entry: &Entry) {
        match *entry {
            Entry::Answered { date, number, answer } => {
                if number < POSITIONS && number == self.day(date).answers.len() {
                    self.day_mut(date).answers.push(answer);
                }
            }
            Entry::SetOut { date } => _ = self.day_mut(date).expedition.get_or_insert_default(),
            Entry::Returned { date, beaten, of } => {
                self.day_mut(date).expedition.get_or_insert_default().beaten.get_or_insert((beaten, of));
            }
            Entry::Arrived { date, zone } => {
                let eastwards = self.zone.replace(zone).map_or(0, |left| i32::from(zone) - i32::from(left));
                if let (LONG_WAY_EAST.., Ok(yesterday)) = (eastwards, date.yesterday()) {
                    self.day_mut(yesterday).travelled = true;
                }
            }
        }
    }

    /// What to note before the diary is shown, if the time zone is new to it. An empty one needs none.
    pub fn arrival(&self, today: Date, offset: Offset) -> Option<Entry> {
        let zone = (offset.seconds() / 60) as i16;
        (!self.days.is_empty() && self.zone != Some(zone)).then_some(Entry::Arrived { date: today, zone })
    }

    pub fn day(&self, date: Date) -> Day {
        let mut day = self.days.get(&date.to_string()).cloned().unwrap_or_default();
        day.answers.truncate(POSITIONS);
        day
    }

    /// It stands while today is still open, and keeps the days that a clock set back has put in the future.
    pub fn streak(&self, today: Date) -> u32 {
        let today = day_number(today);
        let is_near = |it: &Streak| *it.days.start() <= today + 1 && today - 1 <= *it.days.end();
        self.streaks(Date::MAX).into_iter().filter(is_near).map(|it| it.done).max().unwrap_or(0)
    }

    pub fn first_day(&self) -> Option<Date> {
        self.days.keys().filter_map(|date| date.parse().ok()).min()
    }

    pub fn best_streak(&self) -> u32 {
        self.streaks(Date::MAX).into_iter().map(|it| it.done).max().unwrap_or(0)
    }

    /// It has each position's points, and no move.
    pub fn share_line(&self, date: Date) -> String {
        let day = self.day(date);
        let each: Vec<String> = day.answers.iter().map(|answer| answer.points.to_string()).collect();
        let streak = self.streaks(date).pop().filter(|it| day.is_done() && it.done > 1);
        let parts = [
            Some(tr!("Dice Duel, daily deal {0}: {1}/100", date, day.points())),
            (!each.is_empty()).then(|| each.join("+")),
            day.expedition.and_then(|it| it.beaten).map(|(beaten, of)| tr!("Expedition {0}/{1}", beaten, of)),
            streak.map(|it| streak_in_words(it.done)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn day_mut(&mut self, date: Date) -> &mut Day {
        self.days.entry(date.to_string()).or_default()
    }

    /// As they stood on the day `until`, the earliest first.
    fn streaks(&self, until: Date) -> Vec<Streak> {
        let dated = self.days.iter().filter_map(|(date, day)| Some((date.parse::<Date>().ok()?, day)));
        let kept: BTreeMap<_, _> = dated.filter(|(date, day)| *date <= until && day.keeps_streak()).collect();
        let mut streaks: Vec<Streak> = Vec::new();
        for (date, day) in kept {
            let (number, done) = (day_number(date), u32::from(day.is_done()));
            match streaks.last_mut().filter(|last| last.days.end() + 1 == number) {
                Some(last) => *last = Streak { days: *last.days.start()..=number, done: last.done + done },
                None => streaks.push(Streak { days: number..=number, done }),
            }
        }
        streaks
    }
}

pub fn streak_in_words(days: u32) -> String {
    trn!("{n} day in a row", "{n} days in a row", days)
}
