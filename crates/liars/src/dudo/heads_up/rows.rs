//! One hand's chances, told in answers to yes-or-no questions.

use super::bits::{Coder, Odds};
use crate::solver::{Action, Choice, Play};

/// One of a table's moves, as one hand sees it.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// Among the table's moves.
    pub place: u8,
    pub action: Action,
    /// How many dice of the raise, or of the challenged bid, the hand holds and lacks.
    pub count: u8,
    pub need: u8,
}

/// How much of a hand's remaining chance a move takes.
#[derive(Clone, Copy)]
enum Share {
    Unknown,
    Nothing,
    Part,
    Rest,
}

pub struct Rows {
    /// Chances are whole parts of this, a power of two.
    parts: u8,
    /// Whether a move takes nothing, and whether it takes the rest, by what is known of it.
    shares: Vec<[Odds; 2]>,
    /// The binary digits of a part, by the length of what is left and by the digits so far.
    digits: Vec<[Odds; 128]>,
    /// For each move of this table, its share in the last hand that held as many of two faces.
    latest: Vec<[[Share; 6]; 6]>,
}

impl Rows {
    pub fn new(parts: u8) -> Self {
        let (shares, digits) = (vec![[Odds::EVEN; 2]; 1 << 11], vec![[Odds::EVEN; 128]; 8]);
        Self { parts, shares, digits, latest: Vec::new() }
    }

    pub fn begin_table(&mut self, moves: usize) {
        self.latest.clear();
        self.latest.resize(moves, [[Share::Unknown; 6]; 6]);
    }

    /// Writes the `known` row or reads one, and hands `take` each move that has a chance.
    /// `candidates` are the challenge and then the raises, safest first. The hand holds `held` dice
    /// of the standing bid.
    pub fn code(
        &mut self,
        coder: &mut Coder,
        candidates: &[Candidate],
        held: u8,
        known: &[Choice<Action>],
        mut take: impl FnMut(Candidate, f32),
    ) -> Option<()> {
        let (whole, mut left) = (f32::from(self.parts), self.parts);
        for (rank, pair) in candidates.windows(2).enumerate() {
            let (this, next) = (pair[0], pair[1]);
            let is_challenge = this.action.raise().is_none();
            let count = if is_challenge { next.count } else { this.count };
            let share = &mut self.latest[usize::from(this.place)][usize::from(count)][usize::from(held)];
            let facts = [
                (*share as u8, 4),
                (is_challenge.into(), 2),
                ((left == self.parts).into(), 2),
                (this.need.min(3), 4),
                (if is_challenge { next.need } else { next.need - this.need }.min(3), 4),
                (rank.min(3) as u8, 4),
                ((rank > 0 && candidates[rank - 1].need < this.need).into(), 2),
            ];
            let facts = facts.iter().fold(0, |index, &(fact, values)| index * values + usize::from(fact));
            let [is_nothing, is_rest] = &mut self.shares[facts];
            let chosen = known.iter().find(|choice| choice.0 == this.action);
            let mut parts = chosen.map_or(0, |choice| (choice.1 * whole) as u8);
            if coder.bit(is_nothing, parts == 0)? {
                *share = Share::Nothing;
            } else if coder.bit(is_rest, parts == left)? {
                *share = Share::Rest;
                take(this, f32::from(left) / whole);
                return Some(());
            } else {
                *share = Share::Part;
                parts = self.part(coder, parts, left)?;
                take(this, f32::from(parts) / whole);
                left -= parts;
            }
        }
        take(*candidates.last()?, f32::from(left) / whole);
        Some(())
    }

    /// A number of parts between nothing and all that is `left`.
    fn part(&mut self, coder: &mut Coder, known: u8, left: u8) -> Option<u8> {
        let length = (left - 1).checked_ilog2()?;
        let (odds, mut read) = (&mut self.digits[length as usize], 1);
        for digit in (0..=length).rev() {
            read = read * 2 + usize::from(coder.bit(&mut odds[read], known >> digit & 1 == 1)?);
        }
        Some((read - (2 << length)) as u8).filter(|parts| (1..left).contains(parts))
    }
}
