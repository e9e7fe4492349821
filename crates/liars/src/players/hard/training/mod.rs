//! Learns from nothing, by policy gradient: Hard's weights, or a counter-strategy to any player.

mod critic;
mod lesson;
mod optimiser;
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
use student::Student;
use table::Table;

use super::network::Block;
use super::rating::{Manners, Rating};
use super::{Trail, weights};
use crate::players::opponent::Moves;
use crate::players::situation::Situation;
use crate::players::solved::Solved;
use crate::rules::{Move, Position, Rules};

/// A step plays one round at each table.
const TABLES: usize = 256;
const TABLES_IN_A_BATCH: usize = 64;
/// The tables change after so many steps, and a run can be saved only then.
const STEPS_IN_A_SITTING: u32 = 250;
const MAGIC: &[u8] = b"DUDOTABLE4";

/// Whom the learner meets.
pub enum Field<'a> {
    /// Itself and sparring partners.
    Open,
    /// Only `target`, in every other seat of tables of these sizes.
    Against {
        rules: Rules,
        seats: &'a [usize],
        target: &'a (dyn Fn(&Position) -> Result<Moves, String> + Sync),
    },
}

/// A run gives the same numbers on any number of threads, and whether or not it is stopped and taken up again.
#[derive(Clone, Debug, PartialEq)]
pub struct Training {
    recipe: Recipe,
    steps_done: u32,
    student: Student,
}

impl Training {
    /// More than any checkpoint has.
    pub const CHECKPOINT_BYTES: usize = 4 << 20;

    pub fn new(recipe: Recipe) -> Self {
        let known = recipe.start.map_or(&[][..], |start| &start.shipped()[0]);
        Self { recipe, steps_done: 0, student: Student::knowing(known) }
    }

    pub fn steps_done(&self) -> u32 {
        self.steps_done
    }

    /// It fails only if the target does.
    pub fn run_sitting(&mut self, field: &Field) -> Result<(), String> {
        if self.steps_done == self.recipe.school.steps {
            self.student = Student::knowing(&self.student.mean);
        }
        let (stage, done) = self.recipe.stage(self.steps_done);
        let sitting = u64::from(self.steps_done) << 32 | u64::from(self.recipe.seed) << 16;
        let seeds = (0..).map(|number| stream(Stream::Dice, Some(sitting | number)));
        let mut tables: Vec<Table> =
            seeds.map(|random| Table::new(field, self.recipe.purpose, stage, random)).take(TABLES).collect();
        for earlier in done..stage.steps.min(done + STEPS_IN_A_SITTING) {
            let [pace, mixing] = stage.after(earlier);
            // A round at each table, and the gradient from each batch of them.
            let practise = |batch: &mut [Table]| {
                let (weights, gradient) = (&self.student.weights, vec![Block::ZERO; CRITIC.end()]);
                let lesson = Lesson {
                    weights,
                    anchor: &self.student.mean,
                    anchoring: stage.anchoring,
                    mixing,
                    gradient,
                };
                let mut practice = Practice { field, stage, lesson };
                batch.iter_mut().try_for_each(|table| practice.play(table)).map(|()| practice.lesson.gradient)
            };
            let batches =
                tables.par_chunks_mut(TABLES_IN_A_BATCH).map(practise).collect::<Result<Vec<_>, _>>()?;
            let sum = |place| Block::ZERO.plus(batches.iter().map(|gradient| (&gradient[place], 1.0)));
            self.student.step(&Vec::from_iter((0..CRITIC.end()).map(sum)), pace, earlier);
            self.steps_done += 1;
        }
        Ok(())
    }

    /// The target does not adapt, so a counter-strategy need not mix its moves. Once a larger table is down to
    /// two, it plays as Hard, which its few rounds of practice there could not match.
    pub fn counter_move(&self, position: &Position) -> Move {
        let solved = (position.dice.len() > 2).then(|| Solved::of_two(position)).flatten();
        let (situation, mut trail, learned) = (Situation::of(position), Trail::default(), &self.student.mean);
        let moves = match solved {
            Some(solved) => solved.moves(),
            None if situation.must_challenge() => return Move::Challenge,
            None => Rating::of(trail.follow(position, &[], learned), &situation, Manners::Shameless, learned)
                .mix(),
        };
        moves.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).expect("a seat on turn has a move").0
    }

    /// One set, as a file such as `assets/strategy/wild-table.bin` holds it.
    pub fn asset(&self) -> Vec<u8> {
        weights::packed(&self.student.mean)
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        let counts = [self.recipe.steps(), self.steps_done, self.recipe.fingerprint()];
        let mut body: Vec<u8> = counts.into_iter().flat_map(u32::to_le_bytes).collect();
        body.extend(self.student.clone().numbers().flat_map(|number| number.to_le_bytes()));
        [MAGIC, &crc32fast::hash(&body).to_le_bytes(), &body].concat()
    }

    /// The pace falls over a run, so it can go on only towards the same number of steps.
    pub fn resume(checkpoint: &[u8], recipe: Recipe) -> Result<Self, String> {
        let (words, rest) = checkpoint.strip_prefix(MAGIC).ok_or("it is not a checkpoint")?.as_chunks();
        let (mut student, damaged) = (Student::knowing(&[]), "it is cut off or damaged");
        let (&head, numbers) = words.split_first_chunk().ok_or(damaged)?;
        let [checksum, planned, steps_done, fingerprint] = head.map(u32::from_le_bytes);
        let is_whole = rest.is_empty() && numbers.len() == student.numbers().count();
        student.numbers().zip(numbers).for_each(|(number, &word)| *number = f32::from_le_bytes(word));
        let is_sound = steps_done <= planned && student.numbers().all(|number| number.is_finite());
        if !is_whole || !is_sound || crc32fast::hash(words[1..].as_flattened()) != checksum {
            return Err(damaged.to_owned());
        }
        if fingerprint != recipe.fingerprint() {
            return Err("it is from a run under other rules or options, or from another version".to_owned());
        }
        if planned != recipe.steps() {
            return Err(format!("it is from a run of {planned} steps, not {}", recipe.steps()));
        }
        Ok(Self { recipe, steps_done, student })
    }
}
