//! `dice-lab learn`.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};
use liars::players::hard::training::{STEPS, Training};
use serde_json::json;
use store::{Draft, read_bytes, shown};

use super::Outcome;

const CHECKPOINT_EVERY: u32 = 250;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write what is learned
    file: PathBuf,
    /// Save the run here every 250 steps, and carry on from here if the file exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// How long to practise; fewer steps make a weaker player sooner
    #[arg(long, default_value_t = STEPS, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    steps: u32,
}

pub fn run(
    &Arguments { ref file, ref checkpoint, steps }: &Arguments,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    // A path that cannot be written should fail now, not after the run.
    for path in checkpoint.iter().chain([file]) {
        Draft::of(path).map_err(|fault| format!("cannot write {}: {fault}", shown(path)))?;
    }
    let mut training = match checkpoint.as_ref().filter(|path| path.exists()) {
        Some(path) => {
            resume(path, steps).map_err(|fault| format!("cannot carry on from {}: {fault}", shown(path)))?
        }
        None => Training::new(steps),
    };

    let style = ProgressStyle::with_template("{wide_bar} step {pos}/{len}, {elapsed}")?;
    let bar = ProgressBar::new(steps.into()).with_style(style);
    for step in training.steps_done() + 1..=steps {
        training.run_step();
        bar.set_position(step.into());
        let is_due = step.is_multiple_of(CHECKPOINT_EVERY) || step == steps;
        if let Some(path) = checkpoint.as_ref().filter(|_| is_due) {
            write(path, &training.checkpoint())?;
        }
    }
    bar.finish_and_clear();

    let asset = training.asset();
    write(file, &asset)?;
    if json {
        writeln!(out, "{}", json!({"steps": steps, "bytes": asset.len()}))?;
    } else {
        writeln!(out, "Steps: {steps}. Wrote {} bytes to {}.", asset.len(), shown(file))?;
    }
    Ok(())
}

fn resume(path: &Path, steps: u32) -> Result<Training, Box<dyn Error>> {
    Ok(Training::resume(&read_bytes(path, Training::CHECKPOINT_BYTES)?, steps)?)
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let written = Draft::of(path).and_then(|draft| draft.commit(|out| out.write_all(bytes)));
    written.map_err(|fault| format!("cannot write {}: {fault}", shown(path)))
}
