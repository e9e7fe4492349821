//! A computer opponent as the search sees it: its very moves, with no allowance for straying.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::sync::{Arc, Mutex, OnceLock};

use engine::host::lock;
use engine::player::{Computer, Level};

use super::model::{Model, Solved};
use crate::duel::hands::{self, HANDS, SortedHand};
use crate::duel::opponents::{Policy, bluff_of, default_bluff};
use crate::duel::{Bid, Move};

/// Those that play one fixed strategy, which is what can be searched.
const KNOWN_LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];
/// How many computers' moves stay in memory.
const REMEMBERED: usize = 2;
const BID_OR_NONE: usize = Bid::COUNT + 1;

type Rows = [OnceLock<Box<[(Move, f32)]>>; HANDS];
/// By the standing bid and the same player's bid before it, which is all that Easy and Normal look at.
type Tables = Vec<OnceLock<Box<Rows>>>;

static LATEST: Mutex<Vec<(Computer, Arc<Tables>)>> = Mutex::new(Vec::new());

/// Frees the remembered moves. They are worked out again when they are needed.
pub fn forget_rivals() {
    lock(&LATEST).clear();
}

pub fn is_known(computer: Computer) -> bool {
    KNOWN_LEVELS.contains(&computer.level)
}

pub fn is_sound(computer: Computer) -> bool {
    computer.level == Level::Hard && bluff_of(computer) == default_bluff(Level::Hard)
}

pub struct Rival {
    computer: Computer,
    /// Filled as moves are asked for. Hard has none: it looks at too many bids.
    tables: Option<Arc<Tables>>,
    solved: Option<Solved>,
}

impl Rival {
    pub fn new(computer: Computer) -> Self {
        let tables = (computer.level != Level::Hard).then(|| tables_of(computer));
        Self { computer, tables, solved: is_sound(computer).then(Solved::new) }
    }

    fn place(&self, bids: &[Bid]) -> usize {
        let code = |back| bids.iter().rev().nth(back).map_or(Bid::COUNT, |bid: &Bid| bid.index());
        code(0) + if self.computer.level == Level::Easy { 0 } else { BID_OR_NONE * code(2) }
    }
}

fn tables_of(computer: Computer) -> Arc<Tables> {
    let mut latest = lock(&LATEST);
    if let Some((_, tables)) = latest.iter().find(|(known, _)| *known == computer) {
        return tables.clone();
    }
    let tables = Arc::new((0..BID_OR_NONE * BID_OR_NONE).map(|_| OnceLock::new()).collect::<Tables>());
    latest.insert(0, (computer, tables.clone()));
    latest.truncate(REMEMBERED);
    tables
}

impl Model for Rival {
    const BIDS: usize = Bid::COUNT;
    /// Only so that a bid which it never makes, as on the analysis board, still has a reading.
    const STRAYING: f32 = 1e-7;

    type Row<'a> = Cow<'a, [(Move, f32)]>;

    fn hands(&self) -> &[SortedHand] {
        hands::all()
    }

    fn after<'a>(&'a self, bids: &[Bid]) -> impl Fn(usize) -> Self::Row<'a> {
        let empty = || Box::new(std::array::from_fn(|_| OnceLock::new()));
        let rows = self.tables.as_ref().map(|tables| tables[self.place(bids)].get_or_init(empty));
        let solved = self.solved.as_ref().map(|solved| solved.after(bids));
        let policy = OnceCell::new();
        move |hand| {
            let work_out = || -> Vec<(Move, f32)> {
                let moves = policy.get_or_init(|| Policy::new(self.computer, bids)).moves(hand);
                moves.iter().map(|&(chosen, chance)| (chosen, chance as f32)).collect()
            };
            match (rows, &solved) {
                (Some(rows), _) => Cow::Borrowed(&**rows[hand].get_or_init(|| work_out().into())),
                (_, Some(solved)) => Cow::Borrowed(solved(hand)),
                _ => Cow::Owned(work_out()),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn remembered_moves_are_freed_once_forgotten_and_out_of_use() {
        let rival = Rival::new(Computer { level: Level::Normal, bluff: Some(37) });
        let tables = Arc::downgrade(rival.tables.as_ref().unwrap());
        forget_rivals();
        assert!(!rival.after(&[])(0).is_empty());
        drop(rival);
        assert!(tables.upgrade().is_none());
    }
}
