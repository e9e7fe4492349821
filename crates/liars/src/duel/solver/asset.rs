//! The file that holds Hard's tables. `docs/solver.md` describes its bytes.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::{Line, Strategy, rule_of_thumb};
use crate::duel::hands::HANDS;
use crate::duel::{Bid, Move};
use crate::solver::{self, Packed, Play};

type Table = solver::Table<Move>;
type Choice = solver::Choice<Move>;

/// Chances are whole parts of this. As a power of two, it makes them exact in floating point.
pub const PARTS: u8 = 128;
/// No table is for a longer line of bids.
pub const LONGEST_LINE: usize = 7;

const MAGIC: &[u8] = b"DUELHARD2";
/// Marks a row's last move, which takes the parts that are left.
const LAST: u8 = 0x80;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAsset {
    #[error("it is not a strategy file")]
    Foreign,
    #[error("it is cut off")]
    CutOff,
    #[error("it is damaged")]
    Damaged,
}

pub fn encode(strategy: &Strategy) -> Vec<u8> {
    let mut tables: Vec<_> = strategy.tables.iter().collect();
    tables.sort_unstable_by_key(|(line, _)| **line);
    let mut bytes = [MAGIC, &(tables.len() as u32).to_le_bytes()].concat();
    for (line, table) in tables {
        let rows: Vec<_> = (0..HANDS).filter_map(|hand| Some((hand, table.row(hand)?))).collect();
        bytes.extend(line.0.to_le_bytes());
        bytes.push(rows.len() as u8);
        for (hand, row) in rows {
            bytes.push(hand as u8);
            for (place, &(chosen, chance)) in row.iter().enumerate() {
                let code = chosen.raise().unwrap_or(Bid::COUNT) as u8;
                if place + 1 == row.len() {
                    bytes.push(code | LAST);
                } else {
                    bytes.extend([code, (chance * f32::from(PARTS)) as u8]);
                }
            }
        }
    }
    bytes
}

/// Whatever it accepts is a whole strategy with only legal moves.
pub fn decode(bytes: &[u8]) -> Result<Strategy, BadAsset> {
    let mut input = Input(bytes.strip_prefix(MAGIC).ok_or(BadAsset::Foreign)?);
    let count = u32::from_le_bytes(input.take()?) as usize;
    let mut tables = HashMap::with_capacity(count.min(bytes.len() / 9));
    for _ in 0..count {
        let (line, table) = input.table()?;
        require(tables.insert(line, table).is_none())?;
    }
    require(input.0.is_empty())?;
    Ok(Strategy { tables, ..rule_of_thumb() })
}

/// Like [`decode`], but unpacks tables as play reaches them, since all of them take megabytes.
/// A shelf is some tables in a row, given by the first one's line and offset.
pub fn decode_on_demand(bytes: &'static [u8], shelves: &[(u64, usize)]) -> Strategy {
    let ends = shelves.iter().skip(1).map(|&(_, start)| start).chain([bytes.len()]);
    let shelves = shelves.iter().zip(ends).map(|(&(first, start), end)| Shelf {
        first: Line(first),
        bytes: &bytes[start..end],
        tables: OnceLock::new(),
    });
    Strategy { packed: Some(Box::new(Shelves(shelves.collect()))), ..rule_of_thumb() }
}

/// Tables in the order of their lines.
struct Shelves(Vec<Shelf>);

struct Shelf {
    first: Line,
    bytes: &'static [u8],
    tables: OnceLock<Vec<(Line, Table)>>,
}

impl Packed<Move> for Shelves {
    fn table(&self, line: Line) -> Option<&Table> {
        let shelf = &self.0[self.0.partition_point(|shelf| shelf.first <= line).checked_sub(1)?];
        let tables = shelf.tables.get_or_init(|| {
            let mut input = Input(shelf.bytes);
            std::iter::from_fn(|| input.table().ok()).collect()
        });
        tables.binary_search_by_key(&line, |(line, _)| *line).ok().map(|index| &tables[index].1)
    }
}

fn require(holds: bool) -> Result<(), BadAsset> {
    holds.then_some(()).ok_or(BadAsset::Damaged)
}

struct Input<'a>(&'a [u8]);

impl Input<'_> {
    fn table(&mut self) -> Result<(Line, Table), BadAsset> {
        let line = Line(u64::from_le_bytes(self.take()?));
        require(line.0 >> Bid::COUNT == 0 && line.bids() <= LONGEST_LINE)?;
        let (mut table, mut row, mut lowest_hand) = (Table::EMPTY, Vec::new(), 0);
        for _ in 0..self.byte()? {
            let hand = usize::from(self.byte()?);
            require((lowest_hand..HANDS).contains(&hand))?;
            lowest_hand = hand + 1;
            self.row(line, &mut row)?;
            table.push(hand, &row);
        }
        // A clone has none of the spare room that growing left.
        Ok((line, table.clone()))
    }

    fn take<const COUNT: usize>(&mut self) -> Result<[u8; COUNT], BadAsset> {
        let (taken, rest) = self.0.split_first_chunk().ok_or(BadAsset::CutOff)?;
        self.0 = rest;
        Ok(*taken)
    }

    fn byte(&mut self) -> Result<u8, BadAsset> {
        self.take().map(u8::from_le_bytes)
    }

    fn row(&mut self, line: Line, row: &mut Vec<Choice>) -> Result<(), BadAsset> {
        row.clear();
        let (mut below, mut left) = (line.standing().and_then(Bid::from_index).map(Move::Bid), PARTS);
        while left > 0 {
            let byte = self.byte()?;
            let code = usize::from(byte & !LAST);
            let chosen = Move::of(Some(code));
            require(code <= Bid::COUNT && Some(chosen) > below)?;
            require(chosen != Move::Challenge || line.bids() > 0)?;
            let parts = if byte & LAST == 0 { self.byte()? } else { left };
            require((1..=left).contains(&parts))?;
            row.push((chosen, f32::from(parts) / f32::from(PARTS)));
            (below, left) = (Some(chosen), left - parts);
        }
        Ok(())
    }
}
