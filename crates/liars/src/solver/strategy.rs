//! A finished strategy: tables for the solved lines, and a rule for all others.

use std::collections::HashMap;

use super::{Line, Refuges, RuleOfThumb, Rung, Rungs};

/// A raise, which may be [`super::Variant::exact`], or the challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(Option<u8>);

impl Action {
    /// Without a raise, the challenge.
    pub fn of(raise: Option<Rung>) -> Self {
        Self(raise.map(|bid| bid as u8))
    }

    pub fn raise(self) -> Option<Rung> {
        self.0.map(Rung::from)
    }
}

/// A move and its chance.
pub type Choice = (Action, f32);

const SURE_CHALLENGE: &[Choice] = &[(Action(None), 1.0)];

/// Tables that are unpacked as play reaches them.
pub trait Packed: Send + Sync {
    fn table(&self, line: Line) -> Option<&MoveTable>;
}

pub struct Strategy {
    pub tables: HashMap<Line, MoveTable>,
    /// Where a shipped strategy keeps its tables instead.
    pub packed: Option<Box<dyn Packed>>,
    /// See [`Line::with_passes`].
    pub passes: Rungs,
    /// Plays the hands that no table lists. Without it, they challenge.
    pub fallback: Option<RuleOfThumb>,
    /// They overrule both, where a hand would always challenge.
    pub refuges: Option<Refuges>,
}

impl Strategy {
    pub fn new(fallback: Option<RuleOfThumb>) -> Self {
        Self { tables: HashMap::new(), packed: None, passes: Rungs::default(), fallback, refuges: None }
    }

    pub fn table(&self, line: Line) -> Option<&MoveTable> {
        let line = line.with_passes(self.passes);
        self.tables.get(&line).or_else(|| self.packed.as_ref()?.table(line))
    }

    pub fn at(&self, line: Line) -> Decision<'_> {
        Decision {
            table: self.table(line),
            fallback: self.fallback.as_ref().map(|rule| rule.at(line)),
            refuges: self.refuges.as_ref().map_or(&[], |refuges| refuges.at(line)),
        }
    }
}

/// What every hand does after one line of bids.
#[derive(Clone, Copy)]
pub struct Decision<'a> {
    table: Option<&'a MoveTable>,
    fallback: Option<&'a [Choice]>,
    refuges: &'a [Option<Choice>],
}

impl<'a> Decision<'a> {
    /// The moves that `hand` may make, lowest first and the challenge last. The chances add to 1.
    #[inline]
    pub fn moves(&self, hand: usize) -> &'a [Choice] {
        let listed = self.table.and_then(|table| table.row(hand));
        let moves = listed.unwrap_or_else(|| self.fallback.map_or(SURE_CHALLENGE, |it| &it[hand..=hand]));
        match self.refuges.get(hand) {
            Some(refuge @ Some(_)) if moves == SURE_CHALLENGE => refuge.as_slice(),
            _ => moves,
        }
    }
}

/// The moves of some hands after one line.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveTable {
    /// One bit for each hand that has a row.
    listed: [u64; 4],
    /// How many rows come before each word of `listed`.
    rows_before: [u8; 4],
    /// Where each row ends in `choices`.
    ends: Vec<u16>,
    choices: Vec<Choice>,
}

impl MoveTable {
    pub const EMPTY: Self =
        Self { listed: [0; 4], rows_before: [0; 4], ends: Vec::new(), choices: Vec::new() };

    /// Hands come in rising order.
    pub fn push(&mut self, hand: usize, row: &[Choice]) {
        self.listed[hand / 64] |= 1 << (hand % 64);
        self.rows_before[hand / 64 + 1..].iter_mut().for_each(|rows| *rows += 1);
        self.choices.extend_from_slice(row);
        self.ends.push(self.choices.len() as u16);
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
