//! A finished strategy: tables for the solved lines, and a rule for all others.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Line;
use super::asset::Packed;
use super::rule_of_thumb::RuleOfThumb;
use crate::games::duel::{Bid, Move};

/// A move and its chance.
pub type Choice = (Move, f32);

#[derive(Default)]
pub struct Strategy {
    pub tables: HashMap<Line, Table>,
    /// Where the shipped strategy keeps its tables instead.
    pub packed: Packed,
    /// Plays the hands that no table lists. Without it, they challenge.
    pub fallback: Option<RuleOfThumb>,
}

impl Strategy {
    pub fn at(&self, line: Line) -> Decision<'_> {
        let table = self.tables.get(&line).or_else(|| self.packed.table(line));
        Decision { table, fallback: self.fallback.as_ref().map(|rule| rule.at(line)) }
    }
}

/// What every hand does after one line of bids.
#[derive(Clone, Copy)]
pub struct Decision<'a> {
    table: Option<&'a Table>,
    fallback: Option<&'a [Move]>,
}

impl<'a> Decision<'a> {
    /// The moves that `hand` may make, lowest first and the challenge last. The chances add to 1.
    #[inline]
    pub fn moves(&self, hand: usize) -> &'a [Choice] {
        let listed = self.table.and_then(|table| table.row(hand));
        listed.unwrap_or_else(|| surely(self.fallback.map_or(Move::Challenge, |moves| moves[hand])))
    }
}

fn surely(chosen: Move) -> &'static [Choice] {
    static ALL: LazyLock<Vec<[Choice; 1]>> =
        LazyLock::new(|| (0..=Bid::COUNT).map(|code| [(move_of(code), 1.0)]).collect());
    &ALL[code_of(chosen)]
}

/// A bid's index, or 60 for a challenge.
pub fn code_of(chosen: Move) -> usize {
    match chosen {
        Move::Bid(bid) => bid.index(),
        Move::Challenge => Bid::COUNT,
    }
}

pub fn move_of(code: usize) -> Move {
    Bid::from_index(code).map_or(Move::Challenge, Move::Bid)
}

/// The moves of some hands after one line.
#[derive(Debug, Default, PartialEq)]
pub struct Table {
    /// One bit for each hand that has a row.
    listed: [u64; 4],
    /// How many rows come before each word of `listed`.
    rows_before: [u8; 4],
    /// Where each row ends in `choices`.
    ends: Vec<u16>,
    choices: Vec<Choice>,
}

impl Table {
    /// Hands come in rising order.
    pub fn push(&mut self, hand: usize, row: &[Choice]) {
        self.listed[hand / 64] |= 1 << (hand % 64);
        self.rows_before[hand / 64 + 1..].iter_mut().for_each(|rows| *rows += 1);
        self.choices.extend_from_slice(row);
        self.ends.push(self.choices.len() as u16);
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    #[inline]
    pub fn row(&self, hand: usize) -> Option<&[Choice]> {
        let (word, bit) = (self.listed[hand / 64], 1 << (hand % 64));
        (word & bit != 0).then(|| {
            let row = usize::from(self.rows_before[hand / 64]) + (word & (bit - 1)).count_ones() as usize;
            let start = row.checked_sub(1).map_or(0, |before| self.ends[before]);
            &self.choices[start.into()..self.ends[row].into()]
        })
    }
}
