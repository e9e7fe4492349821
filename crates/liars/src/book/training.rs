//! The making of a strategy file, a stage at a time. A checkpoint is the file so far, followed by
//! the solvers of the page under way.

use std::io::{self, Write};

use super::recipe::{Recipe, Run};
use super::{BadFile, Contents, Matchup, Volume};
use crate::solver::bytes::{BadBytes, require};

pub struct Training {
    volume: Volume,
    stages: u32,
    /// Those before the one under way.
    pages: Vec<Vec<u8>>,
    run: Run,
}

impl Training {
    pub fn new(volume: Volume, stages: u32) -> Self {
        Self { volume, stages, pages: Vec::new(), run: Run::new(volume.matchups()[0]) }
    }

    /// Until its first page is finished, a run can be given another number of `stages`.
    pub fn resume(volume: Volume, stages: u32, checkpoint: &[u8]) -> Result<Self, BadFile> {
        let (so_far, mut input) =
            Contents::read_beginning(checkpoint, volume).map_err(|fault| match fault {
                _ if checkpoint.is_empty() => BadBytes::CutOff.into(),
                BadFile::Foreign | BadFile::NotOf(_) => BadFile::NoCheckpoint,
                _ => fault,
            })?;
        let mut run = Run::new(*volume.matchups().get(so_far.pages.len()).ok_or(BadFile::NoCheckpoint)?);
        if so_far.stages != stages && !so_far.pages.is_empty() {
            return Err(BadFile::OtherStages(so_far.stages));
        }
        run.stages_done = u32::from_le_bytes(input.take()?);
        run.solvers.iter_mut().try_for_each(|solver| solver.load(&mut input))?;
        require(input.0.is_empty())?;
        Ok(Self { volume, stages, pages: so_far.pages.into_iter().map(Vec::from).collect(), run })
    }

    pub fn save(&self, checkpoint: &mut dyn Write) -> io::Result<()> {
        checkpoint.write_all(&self.file_of(&self.pages))?;
        checkpoint.write_all(&self.run.stages_done.to_le_bytes())?;
        self.run.solvers.iter().try_for_each(|solver| solver.save(checkpoint))
    }

    /// Over all pages.
    pub fn stages_left(&self) -> u32 {
        let later = self.volume.matchups().into_iter().skip(self.pages.len() + 1);
        later.map(|matchup| self.stages_of(matchup)).sum::<u32>() + self.stages_left_on_page()
    }

    /// The matchup under way, and how many lines of bids its solvers hold.
    pub fn under_way(&self) -> (Matchup, usize) {
        (self.run.matchup, self.run.solvers.iter().map(|solver| solver.lines()).sum())
    }

    pub fn run_stage(&mut self) {
        if self.stages_left_on_page() == 0
            && let Some(&next) = self.volume.matchups().get(self.pages.len() + 1)
        {
            self.pages.push(self.run.page());
            self.run = Run::new(next);
        }
        self.run.run_stage();
    }

    /// It is whole once no stage is left.
    pub fn file(&self) -> Vec<u8> {
        self.file_of(&[&self.pages[..], &[self.run.page()]].concat())
    }

    fn file_of(&self, pages: &[Vec<u8>]) -> Vec<u8> {
        Contents {
            volume: self.volume,
            stages: self.stages,
            pages: pages.iter().map(Vec::as_slice).collect(),
        }
        .bytes()
    }

    fn stages_of(&self, matchup: Matchup) -> u32 {
        self.stages * Recipe::of(matchup).stretch
    }

    fn stages_left_on_page(&self) -> u32 {
        self.stages_of(self.run.matchup).saturating_sub(self.run.stages_done)
    }
}
