//! `dice-lab bound`.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::games::duel::hard;
use crate::games::duel::solver::{BestResponse, Strategy, Variant, asset};
use crate::store::{read_bytes, shown};

/// In bytes: fifteen times the shipped strategy.
pub const LARGEST_STRATEGY: usize = 32 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A strategy made by `train` [default: the one that Hard plays]
    file: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    match &arguments.file {
        Some(file) => {
            let strategy = read(file).map_err(|fault| format!("cannot read {}: {fault}", shown(file)))?;
            report(&strategy, json, out)
        }
        None => report(hard::strategy(), json, out),
    }
}

fn read(file: &Path) -> Result<Strategy, Box<dyn Error>> {
    let bytes = read_bytes(file, LARGEST_STRATEGY)?;
    if bytes.len() > LARGEST_STRATEGY {
        return Err(format!("it is larger than the limit of {} MiB", LARGEST_STRATEGY >> 20).into());
    }
    Ok(asset::decode(&bytes)?)
}

pub fn report(strategy: &Strategy, json: bool, out: &mut impl Write) -> Outcome {
    let best = BestResponse::against(strategy, &Variant::duel());
    let [mean, as_opener, as_second] = [best.mean(), best.as_opener, best.as_second].map(round_up);
    if json {
        let report =
            serde_json::json!({"best_response_wins": mean, "as_opener": as_opener, "as_second": as_second});
        writeln!(out, "{report}")?;
    } else {
        writeln!(out, "A perfect counter-strategy wins at most {mean:.6} of rounds:")?;
        writeln!(out, "{as_opener:.6} when it opens, and {as_second:.6} when it does not.")?;
    }
    Ok(())
}

/// To six places, after a margin far above what rounding in `f64` can have lost.
fn round_up(share: f64) -> f64 {
    ((share + 1e-9) * 1e6).ceil() / 1e6
}
