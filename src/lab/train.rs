//! `dice-lab train`.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use tempfile::NamedTempFile;

use super::{Outcome, bound};
use crate::games::duel::solver::{STAGES, Training, asset};

const CHECKPOINT_EVERY: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the strategy
    file: PathBuf,
    /// Save the run here every 30 seconds, and carry on from here if the file exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Stop after this many stages; fewer make a weaker strategy sooner
    #[arg(long, default_value_t = STAGES, value_parser = clap::value_parser!(u32).range(1..=1000))]
    stages: u32,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let Arguments { file, checkpoint, stages } = arguments;
    // A path that cannot be written should fail now, not after the run.
    for path in checkpoint.iter().chain([file]) {
        draft_of(path).map_err(|fault| cannot("write", path, &fault))?;
    }
    let mut training = match checkpoint.as_ref().filter(|path| path.exists()) {
        Some(path) => File::open(path)
            .and_then(|file| Training::resume(&mut BufReader::new(file)))
            .map_err(|fault| cannot("carry on from", path, &fault))?,
        None => Training::new(),
    };

    let style = ProgressStyle::with_template("{wide_bar} stage {pos}/{len}, {msg}, {elapsed}")?;
    let bar = ProgressBar::new((*stages).into()).with_style(style);
    let mut saved = Instant::now();
    while training.stages_done() < *stages {
        bar.set_position(training.stages_done().into());
        bar.set_message(format!("{} lines of bids", training.lines()));
        training.run_stage();
        let is_due = saved.elapsed() >= CHECKPOINT_EVERY || training.stages_done() == *stages;
        if let Some(path) = checkpoint.as_ref().filter(|_| is_due) {
            replace(path, |mut out| training.save(&mut out))?;
            saved = Instant::now();
        }
    }
    bar.finish_and_clear();

    let bytes = training.asset();
    replace(file, |out| out.write_all(&bytes))?;
    bound::report(&asset::decode(&bytes)?, json, out)
}

/// Leaves the old file whole if the run is stopped half-way.
fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
    let attempt = || {
        let mut out = BufWriter::new(draft_of(path)?);
        write(&mut out)?;
        let draft = out.into_inner()?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    };
    attempt().map_err(|fault| cannot("write", path, &fault))
}

fn draft_of(path: &Path) -> io::Result<NamedTempFile> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Unlike `tempfile_in`, this gives the file the usual permissions.
    tempfile::Builder::new().make_in(folder.unwrap_or(Path::new(".")), |draft| File::create_new(draft))
}

fn cannot(action: &str, path: &Path, fault: &io::Error) -> String {
    format!("cannot {action} {}: {fault}", path.display())
}
