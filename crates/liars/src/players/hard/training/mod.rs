//! Learns from nothing, by policy gradient: Hard's weights, or a counter-strategy to any player.

mod critic;
mod lesson;
mod practice;
mod recipe;
mod sparring;
mod student;
mod table;

#[cfg(test)]
mod tests;

use critic::CRITIC;
use engine::random::{Stream, stream};
use lesson::Lesson;
use practice::Practice;
use rayon::prelude::*;
pub use recipe::Recipe;
use student::{LEARNER, Student};
use table::Table;

use super::network::{Block, WIDTH};
use super::rating::{Manners, RATER, Rating};
use super::{SHIPPED, Trail, from_bytes, to_bytes};
use crate::players::opponent::Moves;
use crate::players::situation::Situation;
use crate::players::solved::Solved;
use crate::rules::{Move, Position, Rules};

/// A step plays one round at each table.
const TABLES: usize = 256;
const TABLES_IN_A_BATCH: usize = 64;
/// The tables change after so many steps, and a run can be saved only then.
const STEPS_IN_A_SITTING: u32 = 250;
const MAGIC: &[u8] = b"DUDOTABLE3";

/// Whom the learner meets.
pub enum Field<'a> {
    /// Itself, sparring partners and in the end a rival, under any rules.
    Open,
    /// Only `target`, in every other seat of tables of these sizes.
    Against {
        rules: Rules,
        seats: &'a [usize],
        target: &'a (dyn Fn(&Position) -> Result<Moves, String> + Sync),
    },
}

impl Field<'_> {
    fn manners(&self) -> Manners {
        if matches!(self, Self::Open) { Manners::Decent } else { Manners::Shameless }
    }
}

/// A run gives the same numbers on any number of threads, and whether or not it is stopped and taken up again.
#[derive(Clone, Debug, PartialEq)]
pub struct Training {
    recipe: Recipe,
    steps_done: u32,
    students: [Student; 2],
}

impl Training {
    pub const CHECKPOINT_BYTES: usize = MAGIC.len() + 8 + 2 * 3 * 4 * WIDTH * CRITIC.end();

    pub fn new(recipe: Recipe) -> Self {
        let known = if recipe.is_warm { &SHIPPED[..] } else { &[] };
        Self { recipe, steps_done: 0, students: [known; 2].map(Student::knowing) }
    }

    fn learned(&self) -> &[Block] {
        &self.students[LEARNER].weights[..RATER.end()]
    }

    pub fn steps_done(&self) -> u32 {
        self.steps_done
    }

    /// It fails only if the target does.
    pub fn run_sitting(&mut self, field: &Field) -> Result<(), String> {
        let start_of_league = self.recipe.school.steps;
        if self.steps_done == start_of_league {
            self.students = [self.learned(); 2].map(Student::knowing);
        }
        let is_league = self.steps_done >= start_of_league;
        let seeds = (0..).map(|number| stream(Stream::Dice, Some(u64::from(self.steps_done) << 32 | number)));
        let mut tables: Vec<Table> =
            seeds.map(|random| Table::new(field, is_league, random)).take(TABLES).collect();
        let end_of_stage = if is_league { self.recipe.steps() } else { start_of_league };
        for _ in 0..STEPS_IN_A_SITTING.min(end_of_stage - self.steps_done) {
            let regime = self.recipe.after(self.steps_done);
            let batches = self.practise(field, regime.mixing, &mut tables)?;
            for (number, student) in self.students.iter_mut().enumerate().take(1 + usize::from(is_league)) {
                let sum = |place| Block::ZERO.plus(batches.iter().map(|it| (&it[number][place], 1.0)));
                student.step((0..CRITIC.end()).map(sum), regime.paces[number], regime.earlier);
            }
            self.steps_done += 1;
        }
        Ok(())
    }

    /// A round at each table, and both students' gradients from each batch of them.
    fn practise(
        &self,
        field: &Field,
        mixing: [f32; 2],
        tables: &mut [Table],
    ) -> Result<Vec<[Vec<Block>; 2]>, String> {
        let practise = |batch: &mut [Table]| {
            let gradients = [(); 2].map(|()| vec![Block::ZERO; CRITIC.end()]);
            let mut practice =
                Practice { field, lesson: Lesson { students: &self.students, mixing, gradients } };
            batch.iter_mut().try_for_each(|table| practice.play(table)).map(|()| practice.lesson.gradients)
        };
        tables.par_chunks_mut(TABLES_IN_A_BATCH).map(practise).collect()
    }

    /// The target does not adapt, so a counter-strategy need not mix its moves. Once a larger table is down to
    /// two, it plays from the book, which its few rounds of practice there could not match.
    pub fn counter_move(&self, position: &Position) -> Move {
        let solved = Solved::at(position).filter(|_| position.dice.len() > 2);
        let (situation, mut trail) = (Situation::of(position), Trail::default());
        let moves = match solved {
            Some(solved) => solved.moves(),
            None if situation.must_challenge() => return Move::Challenge,
            None => Rating::of(
                trail.follow(position, &[], self.learned()),
                &situation,
                Manners::Shameless,
                self.learned(),
            )
            .mix(),
        };
        moves.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).expect("a seat on turn has a move").0
    }

    /// What `assets/strategy/dudo-table.bin` holds.
    pub fn asset(&self) -> Vec<u8> {
        to_bytes(self.learned()).collect()
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &self.recipe.steps().to_le_bytes(), &self.steps_done.to_le_bytes()].concat();
        let parts = self.students.iter().flat_map(|it| [&it.weights, &it.moments[0], &it.moments[1]]);
        bytes.extend(parts.flat_map(|part| to_bytes(part)));
        bytes
    }

    /// The pace falls over a run, so it can go on only towards the same number of steps.
    pub fn resume(checkpoint: &[u8], recipe: Recipe) -> Result<Self, String> {
        let body = checkpoint.strip_prefix(MAGIC).ok_or("it is not a checkpoint")?;
        if checkpoint.len() != Self::CHECKPOINT_BYTES {
            return Err("it is cut off or damaged".to_owned());
        }
        let [planned, steps_done] = [0, 1].map(|index| u32::from_le_bytes(body.as_chunks().0[index]));
        let mut blocks = from_bytes(&body[8..]);
        if steps_done > planned || !blocks.iter().flat_map(|block| block.0).all(f32::is_finite) {
            return Err("it is damaged".to_owned());
        }
        if planned != recipe.steps() {
            return Err(format!("it is from a run of {planned} steps, not {}", recipe.steps()));
        }
        let mut part = || blocks.drain(..CRITIC.end()).collect();
        let students = [(); 2].map(|()| Student { weights: part(), moments: [part(), part()] });
        Ok(Self { recipe, steps_done, students })
    }
}
