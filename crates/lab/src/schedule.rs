//! A run of training with its progress bar and checkpoints, for `learn` and `counter`.

use std::error::Error;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use liars::players::hard::training::{Field, Recipe, Training};
use store::{Draft, read_bytes, shown};

#[derive(clap::Args)]
pub struct Schedule {
    /// Save the run here every 250 steps, and carry on from here if the file exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// How long to practise; fewer steps make a weaker player sooner [default: by the rules, or 250000 for counter]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    steps: Option<u32>,
}

impl Schedule {
    pub fn run(&self, recipe: Recipe, field: &Field) -> Result<Training, String> {
        let recipe = self.steps.map_or(recipe, |steps| recipe.lasting(steps));
        self.checkpoint.iter().try_for_each(|path| check_writable(path))?;
        let mut training = match self.checkpoint.as_ref().filter(|path| path.exists()) {
            Some(path) => resume(path, recipe)
                .map_err(|fault| format!("cannot carry on from {}: {fault}", shown(path)))?,
            None => Training::new(recipe),
        };
        let style = ProgressStyle::with_template("{wide_bar} step {pos}/{len}, {elapsed}");
        let bar =
            ProgressBar::new(recipe.steps().into()).with_style(style.map_err(|fault| fault.to_string())?);
        while training.steps_done() < recipe.steps() {
            bar.set_position(training.steps_done().into());
            training.run_sitting(field)?;
            self.checkpoint.iter().try_for_each(|path| write(path, &training.checkpoint()))?;
        }
        bar.finish_and_clear();
        Ok(training)
    }
}

fn resume(path: &Path, recipe: Recipe) -> Result<Training, Box<dyn Error>> {
    Ok(Training::resume(&read_bytes(path, Training::CHECKPOINT_BYTES)?, recipe)?)
}

/// A path that cannot be written should fail before the run, not after it.
pub fn check_writable(path: &Path) -> Result<(), String> {
    Draft::of(path).map(drop).map_err(|fault| format!("cannot write {}: {fault}", shown(path)))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let written = Draft::of(path).and_then(|draft| draft.commit(|out| out.write_all(bytes)));
    written.map_err(|fault| format!("cannot write {}: {fault}", shown(path)))
}
