//! A computer opponent of Dice Duel as the search sees it: its very moves, with no allowance for straying.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, OnceLock};

use engine::host::lock;
use engine::player::{Computer, Level};

use super::model::{Model, Sound};
use crate::book::Matchup;
use crate::players::{Opponent, is_sound, provokes};
use crate::rules::{Bid, Cup, Move, Position};
use crate::solver::{Action, Choice, Line, MOST_RUNGS, Variant};

/// How many computers' moves stay in memory.
const REMEMBERED: usize = 2;
const BID_OR_NONE: usize = MOST_RUNGS + 1;
/// The standing bid is an opening, or it provokes a character, or it does not.
const MOODS: usize = 3;

/// By hand.
type Rows = [OnceLock<Box<[Choice]>>; 252];
/// By the standing bid and the same player's bid before it, which is all that Easy and Normal look at,
/// and by a character's mood.
type Tables = Vec<OnceLock<Box<Rows>>>;

static LATEST: Mutex<Vec<(Computer, Arc<Tables>)>> = Mutex::new(Vec::new());

/// Frees the remembered moves. They are worked out again when they are needed.
pub fn forget_rivals() {
    lock(&LATEST).clear();
}

pub struct Rival {
    computer: Computer,
    /// Filled as moves are asked for. Hard has none: it looks at too many bids.
    tables: Option<Arc<Tables>>,
    sound: Sound,
}

impl Rival {
    pub fn new(computer: Computer) -> Self {
        let tables = (computer.level != Level::Hard).then(|| tables_of(computer));
        Self { computer, tables, sound: Sound::of(Matchup::DUEL) }
    }

    fn place(&self, line: Line) -> usize {
        let code = |line: Line| line.standing().unwrap_or(MOST_RUNGS);
        let earlier = if self.computer.level == Level::Easy { 0 } else { code(line.earlier().earlier()) };
        code(line) + BID_OR_NONE * (earlier + BID_OR_NONE * self.mood(line).unwrap_or(0))
    }

    fn mood(&self, line: Line) -> Option<usize> {
        let bid = |line: Line| Some(self.variant().ladder[line.standing()?]);
        Some(1 + usize::from(provokes(self.computer.in_character()?, bid(line.earlier())?, bid(line)?)))
    }

    fn work_out(&self, line: Line, hand: usize) -> Vec<Choice> {
        let ladder = &self.variant().ladder;
        let made = std::iter::successors(Some(line), |line| Some(line.earlier())).map_while(Line::standing);
        let mut bids: Vec<Bid> = made.map(|rung| ladder[rung]).collect();
        bids.reverse();
        let action = |chosen: Move| Action::of(ladder.iter().position(|&bid| Move::Bid(bid) == chosen));
        let moves = self.computer.moves(&Position::in_duel(Cup::every(5)[hand].0, &bids));
        moves.into_iter().map(|(chosen, chance)| (action(chosen), chance as f32)).collect()
    }
}

fn tables_of(computer: Computer) -> Arc<Tables> {
    let mut latest = lock(&LATEST);
    if let Some((_, tables)) = latest.iter().find(|(known, _)| *known == computer) {
        return tables.clone();
    }
    let tables =
        Arc::new((0..BID_OR_NONE * BID_OR_NONE * MOODS).map(|_| OnceLock::new()).collect::<Tables>());
    latest.insert(0, (computer, tables.clone()));
    latest.truncate(REMEMBERED);
    tables
}

impl Model for Rival {
    /// Only so that a bid which it never makes, as on the analysis board, still has a reading.
    const STRAYING: f32 = 1e-7;

    type Row<'a> = Cow<'a, [Choice]>;

    fn variant(&self) -> &Variant {
        self.sound.variant()
    }

    fn after<'a>(&'a self, line: Line) -> impl Fn(usize) -> Self::Row<'a> {
        let empty = || Box::new(std::array::from_fn(|_| OnceLock::new()));
        let rows = self.tables.as_ref().map(|tables| tables[self.place(line)].get_or_init(empty));
        let solved = is_sound(self.computer).then(|| self.sound.after(line));
        move |hand| match (rows, &solved) {
            (Some(rows), _) => Cow::Borrowed(&**rows[hand].get_or_init(|| self.work_out(line, hand).into())),
            (_, Some(solved)) => Cow::Borrowed(solved(hand)),
            _ => Cow::Owned(self.work_out(line, hand)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::players::Counter;

    #[test]
    fn a_characters_remembered_moves_hold_after_every_line() {
        for character in Counter::targets() {
            let rival = Rival::new(character.into());
            let longer = |line: Line| rival.variant().raises(line).take(7).map(move |rung| line.then(rung));
            let mut lines = vec![Line::default()];
            for _ in 0..3 {
                lines = lines.into_iter().flat_map(longer).collect();
                for (&line, hand) in lines.iter().flat_map(|line| [0, 77, 140].map(|hand| (line, hand))) {
                    assert_eq!(*rival.after(line)(hand), rival.work_out(line, hand), "{character:?}");
                }
            }
        }
    }

    #[test]
    fn remembered_moves_are_freed_once_forgotten_and_out_of_use() {
        let rival = Rival::new(Computer { level: Level::Normal, bluff: Some(37), character: None });
        let tables = Arc::downgrade(rival.tables.as_ref().unwrap());
        forget_rivals();
        assert!(!rival.after(Line::default())(0).is_empty());
        drop(rival);
        assert!(tables.upgrade().is_none());
    }
}
