//! `dice-lab train`.

mod dudo;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use liars::duel::solver::{STAGES, Training, asset};
use store::{Draft, shown};

use super::solver_values::Game;
use super::{Outcome, bound};

const CHECKPOINT_EVERY: Duration = Duration::from_secs(30);
/// In bytes. The usual run ends at 156 MB.
const LARGEST_CHECKPOINT: u64 = 4 << 30;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the strategy
    file: PathBuf,
    /// Save the run here every 30 seconds, and carry on from here if the file exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Stop after this many stages; fewer make a weaker strategy sooner [default: 150, or 32 for dudo]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=1000))]
    stages: Option<u32>,
    /// Whose Hard; in Dudo, with two players left
    #[arg(long, default_value = "duel")]
    game: Game,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let Arguments { file, checkpoint, stages, game } = arguments;
    // A path that cannot be written should fail now, not after the run. So does a pipe or a device.
    for path in checkpoint.iter().chain([file]) {
        Draft::of(path).map_err(|fault| cannot("write", path, &fault))?;
    }
    if *game == Game::Dudo {
        return dudo::run(file, checkpoint.as_deref(), *stages, json, out);
    }
    let stages = stages.unwrap_or(STAGES);
    let mut training = match checkpoint.as_ref().filter(|path| path.exists()) {
        Some(path) => resume(path).map_err(|fault| cannot("carry on from", path, &fault))?,
        None => Training::new(),
    };

    let style = ProgressStyle::with_template("{wide_bar} stage {pos}/{len}, {msg}, {elapsed}")?;
    let bar = ProgressBar::new(stages.into()).with_style(style);
    let mut saved = Instant::now();
    while training.stages_done() < stages {
        bar.set_position(training.stages_done().into());
        bar.set_message(format!("{} lines of bids", training.lines()));
        training.run_stage();
        let is_due = saved.elapsed() >= CHECKPOINT_EVERY || training.stages_done() == stages;
        if let Some(path) = checkpoint.as_ref().filter(|_| is_due) {
            replace(path, LARGEST_CHECKPOINT, |mut out| training.save(&mut out))?;
            saved = Instant::now();
        }
    }
    bar.finish_and_clear();

    let bytes = training.asset();
    replace(file, bound::LARGEST_STRATEGY as u64, |out| out.write_all(&bytes))?;
    bound::report(&asset::decode(&bytes)?, json, out)
}

fn resume(path: &Path) -> io::Result<Training> {
    let file = File::open(path)?;
    within(file.metadata()?.len(), LARGEST_CHECKPOINT)?;
    Training::resume(&mut BufReader::new(file))
}

/// Leaves the old file whole if the run is stopped half-way, or the new one could not be read back.
fn replace(
    path: &Path,
    limit: u64,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), String> {
    let limited = |out: &mut dyn Write| write(&mut Limited { out, written: 0, limit });
    Draft::of(path).and_then(|draft| draft.commit(limited)).map_err(|fault| cannot("write", path, &fault))
}

struct Limited<'a> {
    out: &'a mut dyn Write,
    written: u64,
    limit: u64,
}

impl Write for Limited<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.written += bytes.len() as u64;
        within(self.written, self.limit)?;
        self.out.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn within(size: u64, limit: u64) -> io::Result<()> {
    if size > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {} MiB", limit >> 20)));
    }
    Ok(())
}

fn cannot(action: &str, path: &Path, fault: &dyn Display) -> String {
    format!("cannot {action} {}: {fault}", shown(path))
}
