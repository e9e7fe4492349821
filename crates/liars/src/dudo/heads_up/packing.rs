//! One seat's tables as bytes: a walk over its lines, told in answers to yes-or-no questions.
//!
//! Only legal and sensible moves are ever asked about, so no bytes can unpack to any other.

use std::collections::{HashMap, HashSet};
use std::iter::successors;

use super::bits::{Coder, Odds};
use super::matchup::fallback;
use super::rows::{Candidate, Rows};
use crate::solver::{Action, Line, Play, Rung, Rungs, Strategy, Table, Variant};

/// Stops damaged bytes from filling the memory.
const MOST_TABLES: usize = 50_000;

/// `strategy` has its chances in whole `parts`, a power of two.
pub fn pack(strategy: &Strategy<Action>, variant: &Variant, seat: usize, parts: u8) -> Option<Vec<u8>> {
    let leading_to = |&line: &Line| successors(Some(line), |line| line.standing().map(|_| line.earlier()));
    let source = Source { strategy, lines: strategy.tables.keys().flat_map(leading_to).collect() };
    let view = variant.clone().with_passes(strategy.passes);
    let walk = Walk::over(&view, seat, parts, Coder::writing(), Some(source))?;
    Some([vec![strategy.passes as u8, parts], walk.coder.finish()].concat())
}

pub fn unpack(bytes: &[u8], variant: &Variant, seat: usize) -> Option<Strategy<Action>> {
    let (&[passes, parts], bytes) = bytes.split_first_chunk()?;
    let passes = usize::from(passes);
    if !parts.is_power_of_two() || passes > if seat == 0 { 0 } else { variant.always_possible(seat) } {
        return None;
    }
    let view = variant.clone().with_passes(passes);
    let Walk { tables, .. } = Walk::over(&view, seat, parts, Coder::reading(bytes)?, None)?;
    Some(Strategy { tables, passes, ..Strategy::new(Some(fallback(variant))) })
}

/// What is being packed.
struct Source<'a> {
    strategy: &'a Strategy<Action>,
    /// The lines that have a table, or lead to one.
    lines: HashSet<Line>,
}

struct Walk<'a> {
    variant: &'a Variant,
    seat: usize,
    coder: Coder<'a>,
    source: Option<Source<'a>>,
    /// Whether a raise is in the tables: by the length of the line, by how far up the raise is, and
    /// by whether the one below it is.
    is_listed: [[[Odds; 2]; 8]; 16],
    rows: Rows,
    tables: HashMap<Line, Table<Action>>,
}

impl<'a> Walk<'a> {
    fn over(
        variant: &'a Variant,
        seat: usize,
        parts: u8,
        coder: Coder<'a>,
        source: Option<Source<'a>>,
    ) -> Option<Self> {
        let (is_listed, rows) = ([[[Odds::EVEN; 2]; 8]; 16], Rows::new(parts));
        let mut walk = Self { variant, seat, coder, source, is_listed, rows, tables: HashMap::new() };
        let hands: Vec<usize> = (0..variant.hands[seat].len()).collect();
        let turn = if seat == 0 { Self::own_turn } else { Self::other_turn };
        turn(&mut walk, Line::default(), &hands).map(|()| walk)
    }

    /// `hands` are those that get here.
    fn other_turn(&mut self, line: Line, hands: &[usize]) -> Option<()> {
        let is_listed =
            |&bid: &Rung| self.source.as_ref().is_some_and(|all| all.lines.contains(&line.then(bid)));
        let known = self.variant.raises(line).filter(is_listed).collect();
        self.raises(line, known)?.try_for_each(|bid| self.own_turn(line.then(bid), hands))
    }

    fn own_turn(&mut self, line: Line, hands: &[usize]) -> Option<()> {
        let decision = self.source.as_ref().map(|source| source.strategy.at(line));
        let known = |hand| decision.map_or(&[][..], |decision| decision.moves(hand));
        let made = hands.iter().flat_map(|&hand| known(hand)).filter_map(|choice| choice.0.raise());
        let raises = self.raises(line, made.collect())?;

        let mut going_on = vec![Vec::new(); raises.count() + 1];
        let (mut table, mut candidates, mut row) = (Table::EMPTY, Vec::new(), Vec::new());
        self.rows.begin_table(going_on.len());
        for &hand in hands {
            self.list_candidates(line, hand, raises, &mut candidates);
            let held = line.standing().map_or(0, |bid| self.variant.count(bid, self.seat, hand));
            row.clear();
            self.rows.code(&mut self.coder, &candidates, held, known(hand), |candidate, chance| {
                row.push((candidate.action, chance));
                going_on[usize::from(candidate.place)].push(hand);
            })?;
            row.sort_unstable_by_key(|choice| choice.0.raise().unwrap_or(Rung::MAX));
            table.push(hand, &row);
        }
        self.tables.insert(line, table);
        if self.tables.len() > MOST_TABLES {
            return None;
        }
        raises.zip(&going_on[1..]).try_for_each(|(bid, hands)| self.other_turn(line.then(bid), hands))
    }

    /// Writes the `known` raises, or reads them.
    fn raises(&mut self, line: Line, known: Rungs) -> Option<Rungs> {
        let (mut listed, mut was_listed) = (Rungs::default(), true);
        for (step, bid) in self.variant.raises(line).enumerate() {
            let odds = &mut self.is_listed[line.bids().min(15)][(step / 3).min(7)][usize::from(was_listed)];
            was_listed = self.coder.bit(odds, known.has(bid))?;
            if was_listed {
                listed = listed.with(bid);
            }
        }
        Some(listed)
    }

    /// The sensible ones of the challenge, at place 0, and the `raises`, safest first.
    fn list_candidates(&self, line: Line, hand: usize, raises: Rungs, candidates: &mut Vec<Candidate>) {
        let (variant, seat) = (self.variant, self.seat);
        let counts = variant.hands[seat][hand].counts;
        let candidate = |place, raise, bid: Rung| {
            let claim = variant.ladder[bid];
            let count = counts[claim.face.index()];
            Candidate { place, action: Action::of(raise), count, need: claim.quantity.saturating_sub(count) }
        };
        let is_possible = |candidate: &Candidate| candidate.need <= variant.dice[1 - seat];
        let challenge = line.standing().map(|bid| candidate(0, None, bid));
        candidates.clear();
        candidates.extend(challenge.filter(|challenge| challenge.need > 0));
        if challenge.as_ref().is_none_or(is_possible) {
            let first = candidates.len();
            candidates.extend(
                raises.zip(1..).map(|(bid, place)| candidate(place, Some(bid), bid)).filter(is_possible),
            );
            candidates[first..].sort_by_key(|raise| raise.need);
        }
    }
}
