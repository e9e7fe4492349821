//! `dice-lab train --game dudo`.

use std::io::Write;
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};
use liars::dudo::heads_up::Matchup;
use liars::dudo::heads_up::asset::Asset;
use liars::dudo::heads_up::training::{STAGES, train};
use store::shown;

use super::{cannot, replace};
use crate::{Outcome, bound};

pub fn run(
    file: &Path,
    checkpoint: Option<&Path>,
    stages: Option<u32>,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let stages = stages.unwrap_or(STAGES);
    let mut pages = match checkpoint.filter(|path| path.exists()) {
        Some(path) => resume(path, stages)?,
        None => Vec::new(),
    };
    let save = |path: &Path, pages: &[Vec<u8>]| {
        let bytes = Asset { stages, pages: pages.iter().map(Vec::as_slice).collect() }.bytes();
        replace(path, bound::LARGEST_STRATEGY as u64, |out| out.write_all(&bytes)).map(|()| bytes.len())
    };

    let style = ProgressStyle::with_template("{wide_bar} seat {pos}/{len}, {msg}, {elapsed}")?;
    let bar = ProgressBar::new(Matchup::seats().count() as u64).with_style(style);
    for (matchup, seat) in Matchup::seats().skip(pages.len()) {
        let [opener, second] = matchup.dice;
        let name = format!("{opener} against {second}, {:?} ones", matchup.ones).to_lowercase();
        bar.set_position(pages.len() as u64);
        bar.set_message(name.clone());
        pages.push(train(matchup, seat, stages).ok_or_else(|| format!("{name}: too many tables to store"))?);
        checkpoint.map(|path| save(path, &pages)).transpose()?;
    }
    bar.finish_and_clear();

    let bytes = save(file, &pages)?;
    if json {
        writeln!(out, "{}", serde_json::json!({"bytes": bytes}))?;
    } else {
        writeln!(out, "Wrote {bytes} bytes. `dice-lab bound --game dudo {}` gives the bounds.", shown(file))?;
    }
    Ok(())
}

/// The pages that are done.
fn resume(checkpoint: &Path, stages: u32) -> Result<Vec<Vec<u8>>, String> {
    let bytes = bound::read(checkpoint)?;
    let asset = Asset::read(&bytes).map_err(|fault| cannot("carry on from", checkpoint, &fault))?;
    if asset.stages != stages {
        return Err(cannot(
            "carry on from",
            checkpoint,
            &format!("it was begun with --stages {}", asset.stages),
        ));
    }
    Ok(asset.pages.into_iter().map(Vec::from).collect())
}
