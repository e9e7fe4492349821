//! `dice-lab train`.

use std::error::Error;
use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use liars::book::{Contents, Matchup, Training, Volume};
use liars::rules::Rules;
use store::{Draft, shown};

use super::Outcome;
use super::bound::{self, LARGEST_STRATEGY, within};
use super::solver_values::{GameName, family};

const CHECKPOINT_EVERY: Duration = Duration::from_secs(30);
/// In bytes. Dice Duel's usual run ends at 156 MB.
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
    #[arg(long, default_value = "duel", value_enum)]
    game: GameName,
    /// Dudo's preset; dudo and wild share a file [default: dudo]
    #[arg(long, value_parser = super::values::preset())]
    rules: Option<Rules>,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let &Arguments { ref file, ref checkpoint, stages, game, rules } = arguments;
    let family = family(game, rules)?;
    let volume = family.volume();
    // A path that cannot be written should fail now, not after the run. So does a pipe or a device.
    for path in checkpoint.iter().chain([file]) {
        Draft::of(path).map_err(|fault| cannot("write", path, &fault))?;
    }
    let stages = stages.unwrap_or(volume.usual_stages());
    let mut training = Training::new(volume, stages);
    let all = training.stages_left();
    if let Some(path) = checkpoint.as_ref().filter(|path| path.exists()) {
        training = resume(path, volume, stages).map_err(|fault| cannot("carry on from", path, &fault))?;
    }

    let style = ProgressStyle::with_template("{wide_bar} stage {pos}/{len}, {msg}, {elapsed}")?;
    let bar = ProgressBar::new(all.into()).with_style(style);
    let mut saved = Instant::now();
    while training.stages_left() > 0 {
        let (Matchup { family, dice: [opener, second] }, lines) = training.under_way();
        bar.set_position((all - training.stages_left()).into());
        bar.set_message(format!("{}, {opener} against {second}, {lines} lines of bids", family.name()));
        training.run_stage();
        let is_due = saved.elapsed() >= CHECKPOINT_EVERY || training.stages_left() == 0;
        if let Some(path) = checkpoint.as_ref().filter(|_| is_due) {
            replace(path, LARGEST_CHECKPOINT, |out| training.save(out))?;
            saved = Instant::now();
        }
    }
    bar.finish_and_clear();

    let bytes = training.file();
    replace(file, LARGEST_STRATEGY as u64, |out| out.write_all(&bytes))?;
    if volume == Volume::Duel {
        bound::write_one(Contents::read(&bytes, volume)?.solution(Matchup::DUEL)?.bound(), json, out)?;
    } else if json {
        writeln!(out, "{}", serde_json::json!({"bytes": bytes.len()}))?;
    } else {
        let (size, file) = (bytes.len(), shown(file));
        let rules = rules.map(|_| format!(" --rules {}", family.name())).unwrap_or_default();
        writeln!(out, "Wrote {size} bytes. `dice-lab bound --game dudo{rules} {file}` gives the bounds.")?;
    }
    Ok(())
}

fn resume(path: &Path, volume: Volume, stages: u32) -> Result<Training, Box<dyn Error>> {
    within(path.metadata()?.len(), LARGEST_CHECKPOINT)?;
    Ok(Training::resume(volume, stages, &fs::read(path)?)?)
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

fn cannot(action: &str, path: &Path, fault: &dyn Display) -> String {
    format!("cannot {action} {}: {fault}", shown(path))
}
