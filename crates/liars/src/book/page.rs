//! One matchup's tables as bytes. They stand in the order of their lines, on *shelves* that are
//! compressed apart, so that play unpacks only what it reaches.

use std::collections::HashMap;
use std::sync::OnceLock;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::{Matchup, Solution};
use crate::solver::bytes::{BadBytes, Input, require, with_length};
use crate::solver::{Action, Line, MOST_RUNGS, MoveTable, Packed, Rung, Rungs, Variant};

/// Chances are whole parts of this. As a power of two, it makes them exact in floating point.
const PARTS: u8 = 128;
/// A shelf ends once it holds so many bytes. Longer ones compress better, and unpack later.
const SHELF: usize = 12 << 10;
const BEST_COMPRESSION: u8 = 9;
/// The most bytes that a page unpacks to, so that a small file cannot fill the memory.
const LARGEST_PAGE: usize = 32 << 20;

pub fn pack(tables: &HashMap<Line, MoveTable>, variant: &Variant) -> Vec<u8> {
    let mut tables = Vec::from_iter(tables);
    tables.sort_unstable_by_key(|(line, _)| **line);
    let (mut page, mut shelf) = (Vec::new(), Vec::new());
    for (place, &(&line, table)) in tables.iter().enumerate() {
        if shelf.is_empty() {
            page.extend(set_as_bytes(line.0, variant));
        }
        write_table(&mut shelf, line, table, variant);
        if shelf.len() >= SHELF || place + 1 == tables.len() {
            page.extend(with_length(&compress_to_vec_zlib(&shelf, BEST_COMPRESSION)));
            shelf.clear();
        }
    }
    page
}

/// Whatever it accepts has only legal moves.
pub fn unpack(page: &[u8], matchup: Matchup) -> Result<Solution, BadBytes> {
    let (mut solution, mut room) = (matchup.unsolved(), LARGEST_PAGE);
    for shelf in shelves(page, &solution.variant)? {
        solution.strategy.tables.extend(shelf.unpack(matchup, &solution.variant, &mut room)?);
    }
    Ok(solution)
}

/// Like [`unpack`], but a shelf waits until it is asked for. A damaged one then has no tables.
pub fn unpack_on_demand(page: &'static [u8], matchup: Matchup) -> Result<Solution, BadBytes> {
    let mut solution = matchup.unsolved();
    let shelves =
        shelves(page, &solution.variant)?.into_iter().map(|shelf| (shelf, OnceLock::new())).collect();
    solution.strategy.packed =
        Some(Box::new(OnDemand { matchup, variant: solution.variant.clone(), shelves }));
    Ok(solution)
}

type Tables = Vec<(Line, MoveTable)>;

struct OnDemand {
    matchup: Matchup,
    variant: Variant,
    shelves: Vec<(Shelf<'static>, OnceLock<Tables>)>,
}

impl Packed for OnDemand {
    fn table(&self, line: Line) -> Option<&MoveTable> {
        let place = self.shelves.partition_point(|(shelf, _)| shelf.first <= line).checked_sub(1)?;
        let ((shelf, tables), mut room) = (&self.shelves[place], LARGEST_PAGE);
        let tables =
            tables.get_or_init(|| shelf.unpack(self.matchup, &self.variant, &mut room).unwrap_or_default());
        tables.binary_search_by_key(&line, |(line, _)| *line).ok().map(|index| &tables[index].1)
    }
}

struct Shelf<'a> {
    first: Line,
    compressed: &'a [u8],
}

fn shelves<'a>(page: &'a [u8], variant: &Variant) -> Result<Vec<Shelf<'a>>, BadBytes> {
    let (mut input, mut shelves) = (Input(page), Vec::new());
    while !input.0.is_empty() {
        shelves.push(Shelf { first: Line(read_set(&mut input, variant)?), compressed: input.block()? });
    }
    Ok(shelves)
}

impl Shelf<'_> {
    /// Takes its size from the `room` that is left.
    fn unpack(&self, matchup: Matchup, variant: &Variant, room: &mut usize) -> Result<Tables, BadBytes> {
        let bytes =
            decompress_to_vec_zlib_with_limit(self.compressed, *room).map_err(|_| BadBytes::Damaged)?;
        *room -= bytes.len();
        require(bytes.starts_with(&set_as_bytes(self.first.0, variant)))?;
        let (mut input, mut tables) = (Input(&bytes), Vec::new());
        while !input.0.is_empty() {
            let line = Line(read_set(&mut input, variant)?);
            require(line.0 >> variant.ladder.len() == 0 && line.bids() <= matchup.longest_line())?;
            tables.push((line, read_table(&mut input, line, variant)?));
        }
        tables.shrink_to_fit();
        Ok(tables)
    }
}

/// Stands for the challenge in a set of moves.
fn challenge(variant: &Variant) -> Rung {
    variant.rungs().max(MOST_RUNGS)
}

/// A line or a set of moves takes eight bytes, or more under a longer ladder.
fn set_size(variant: &Variant) -> usize {
    challenge(variant) / 8 + 1
}

fn set_as_bytes(set: u128, variant: &Variant) -> Vec<u8> {
    set.to_le_bytes()[..set_size(variant)].to_vec()
}

fn read_set(input: &mut Input, variant: &Variant) -> Result<u128, BadBytes> {
    Ok(input.slice(set_size(variant))?.iter().rfold(0, |set, &byte| set << 8 | u128::from(byte)))
}

fn write_table(out: &mut Vec<u8>, line: Line, table: &MoveTable, variant: &Variant) {
    let hands = variant.hands[line.mover()].len();
    let code = |action: Action| action.raise().unwrap_or(challenge(variant));
    let rows = Vec::from_iter((0..hands).filter_map(|hand| Some((hand, table.row(hand)?))));
    let moves: Rungs = rows.iter().flat_map(|(_, row)| *row).map(|choice| code(choice.0)).collect();
    let mut listed = vec![0; hands.div_ceil(8)];
    rows.iter().for_each(|(hand, _)| listed[hand / 8] |= 1 << (hand % 8));
    out.extend([set_as_bytes(line.0, variant), set_as_bytes(moves.0, variant), listed].concat());
    for (_, row) in rows {
        let mut unwritten = moves;
        for (place, &(action, chance)) in row.iter().enumerate() {
            out.extend(unwritten.by_ref().take_while(|&other| other != code(action)).map(|_| 0));
            // One number for all that is left compresses far better than the number itself.
            out.push(if place + 1 == row.len() { PARTS } else { (chance * f32::from(PARTS)) as u8 });
        }
    }
}

fn read_table(input: &mut Input, line: Line, variant: &Variant) -> Result<MoveTable, BadBytes> {
    let (hands, raises) = (variant.hands[line.mover()].len(), variant.raises(line));
    let (moves, listed) = (Rungs(read_set(input, variant)?), input.slice(hands.div_ceil(8))?);
    let legal = if line.bids() == 0 { raises } else { raises.with(challenge(variant)) };
    require(moves.and(legal) == moves)?;
    let (mut table, mut row) = (MoveTable::EMPTY, Vec::new());
    for hand in (0..hands).filter(|hand| listed[hand / 8] >> (hand % 8) & 1 == 1) {
        let (mut unread, mut left) = (moves, PARTS);
        row.clear();
        while left > 0 {
            let (code, parts) = (unread.next().ok_or(BadBytes::Damaged)?, input.byte()?.min(left));
            if parts > 0 {
                row.push((
                    Action::of((code != challenge(variant)).then_some(code)),
                    f32::from(parts) / f32::from(PARTS),
                ));
            }
            left -= parts;
        }
        table.push(hand, &row);
    }
    // A clone has none of the spare room that growing left.
    Ok(table.clone())
}
