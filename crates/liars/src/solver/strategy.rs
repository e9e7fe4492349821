//! A finished strategy: tables for the solved lines, and a rule for all others.

use std::collections::HashMap;

use super::{Line, RuleOfThumb, Rung};

/// A move, in the type that a game has for it.
pub trait Play: Copy + PartialEq + Send + Sync + 'static {
    const SURE_CHALLENGE: &[Choice<Self>];

    /// Without a raise, the challenge.
    fn of(raise: Option<Rung>) -> Self;

    fn raise(self) -> Option<Rung>;
}

/// A move for a game whose own moves do not know their place in the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(Option<u8>);

impl Play for Action {
    const SURE_CHALLENGE: &[Choice<Self>] = &[(Self(None), 1.0)];

    fn of(raise: Option<Rung>) -> Self {
        Self(raise.map(|bid| bid as u8))
    }

    fn raise(self) -> Option<Rung> {
        self.0.map(Rung::from)
    }
}

/// A move and its chance.
pub type Choice<M> = (M, f32);

/// Tables that are unpacked as play reaches them.
pub trait Packed<M>: Send + Sync {
    fn table(&self, line: Line) -> Option<&Table<M>>;
}

pub struct Strategy<M> {
    pub tables: HashMap<Line, Table<M>>,
    /// Where a shipped strategy keeps its tables instead.
    pub packed: Option<Box<dyn Packed<M>>>,
    /// See [`Line::with_passes`].
    pub passes: usize,
    /// Plays the hands that no table lists. Without it, they challenge.
    pub fallback: Option<RuleOfThumb<M>>,
}

impl<M: Play> Strategy<M> {
    pub fn new(fallback: Option<RuleOfThumb<M>>) -> Self {
        Self { tables: HashMap::new(), packed: None, passes: 0, fallback }
    }

    pub fn table(&self, line: Line) -> Option<&Table<M>> {
        let line = line.with_passes(self.passes);
        self.tables.get(&line).or_else(|| self.packed.as_ref()?.table(line))
    }

    pub fn at(&self, line: Line) -> Decision<'_, M> {
        Decision { table: self.table(line), fallback: self.fallback.as_ref().map(|rule| rule.at(line)) }
    }
}

/// What every hand does after one line of bids.
#[derive(Clone, Copy)]
pub struct Decision<'a, M> {
    table: Option<&'a Table<M>>,
    fallback: Option<&'a [Choice<M>]>,
}

impl<'a, M: Play> Decision<'a, M> {
    /// The moves that `hand` may make, lowest first and the challenge last. The chances add to 1.
    #[inline]
    pub fn moves(&self, hand: usize) -> &'a [Choice<M>] {
        let listed = self.table.and_then(|table| table.row(hand));
        listed.unwrap_or_else(|| self.fallback.map_or(M::SURE_CHALLENGE, |moves| &moves[hand..=hand]))
    }
}

/// The moves of some hands after one line.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<M> {
    /// One bit for each hand that has a row.
    listed: [u64; 4],
    /// How many rows come before each word of `listed`.
    rows_before: [u8; 4],
    /// Where each row ends in `choices`.
    ends: Vec<u16>,
    choices: Vec<Choice<M>>,
}

impl<M: Play> Table<M> {
    pub const EMPTY: Self =
        Self { listed: [0; 4], rows_before: [0; 4], ends: Vec::new(), choices: Vec::new() };

    /// Hands come in rising order.
    pub fn push(&mut self, hand: usize, row: &[Choice<M>]) {
        self.listed[hand / 64] |= 1 << (hand % 64);
        self.rows_before[hand / 64 + 1..].iter_mut().for_each(|rows| *rows += 1);
        self.choices.extend_from_slice(row);
        self.ends.push(self.choices.len() as u16);
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    #[inline]
    pub fn row(&self, hand: usize) -> Option<&[Choice<M>]> {
        let (word, bit) = (self.listed[hand / 64], 1 << (hand % 64));
        (word & bit != 0).then(|| {
            let row = usize::from(self.rows_before[hand / 64]) + (word & (bit - 1)).count_ones() as usize;
            let start = row.checked_sub(1).map_or(0, |before| self.ends[before]);
            &self.choices[start.into()..self.ends[row].into()]
        })
    }
}
