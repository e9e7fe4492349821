//! What is the same for everyone on a date: five positions of Liar's Dice, and one expedition of Dice Roller.

#[macro_use]
extern crate text;

mod answer;
mod calendar;
mod card;
mod dealing;
mod deals;
mod diary;
mod expedition;

#[cfg(test)]
mod tests;

pub use answer::Answer;
pub use calendar::{date_in_words, month, month_title, weekday_initials};
pub use dealing::deal_list;
pub use deals::{DAYS, POSITIONS, puzzle, rules};
pub use diary::{Day, Diary, Entry, Expedition, streak_in_words};
pub use expedition::{chance, date_of, expedition, returned};
