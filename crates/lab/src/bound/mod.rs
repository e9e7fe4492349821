//! `dice-lab bound`.

mod dudo;

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

use liars::dudo::Ones;
use liars::duel::hard;
use liars::duel::solver::{BestResponse, Strategy, asset, variant};
use serde_json::{Value, json};
use store::{read_bytes, shown};

use super::Outcome;
use super::solver_values::{Game, dice, rules};

/// In bytes: fifteen times the shipped strategy.
pub const LARGEST_STRATEGY: usize = 32 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A strategy made by `train` [default: the one that Hard plays]
    file: Option<PathBuf>,
    /// Whose Hard; in Dudo, with two players left
    #[arg(long, default_value = "duel")]
    game: Game,
    /// Dudo's preset [default: dudo]
    #[arg(long, value_parser = rules())]
    rules: Option<Ones>,
    /// In Dudo, the opener's dice and the other player's, 1 to 5 each [default: all 25]
    #[arg(long, value_name = "A,B", value_parser = dice)]
    dice: Option<[u8; 2]>,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let Arguments { file, game, rules, dice } = arguments;
    if *game == Game::Dudo {
        return dudo::run(file.as_deref(), rules.unwrap_or(Ones::Halving), *dice, json, out);
    }
    if rules.is_some() || dice.is_some() {
        return Err("--rules and --dice need --game dudo".into());
    }
    match file {
        Some(file) => {
            let strategy = asset::decode(&read(file)?).map_err(|fault| unreadable(file, fault))?;
            report(&strategy, json, out)
        }
        None => report(&hard::strategy(), json, out),
    }
}

pub fn read(file: &Path) -> Result<Vec<u8>, String> {
    let bytes = read_bytes(file, LARGEST_STRATEGY).map_err(|fault| unreadable(file, fault))?;
    if bytes.len() > LARGEST_STRATEGY {
        return Err(unreadable(
            file,
            format!("it is larger than the limit of {} MiB", LARGEST_STRATEGY >> 20),
        ));
    }
    Ok(bytes)
}

fn unreadable(file: &Path, fault: impl Display) -> String {
    format!("cannot read {}: {fault}", shown(file))
}

pub fn report(strategy: &Strategy, json: bool, out: &mut impl Write) -> Outcome {
    write(BestResponse::against(strategy, &variant()), json, out)
}

fn write(best: BestResponse, json: bool, out: &mut impl Write) -> Outcome {
    let [mean, as_opener, as_second] = figures(best);
    if json {
        writeln!(out, "{}", as_json(best))?;
    } else {
        writeln!(out, "A perfect counter-strategy wins at most {mean:.6} of rounds:")?;
        writeln!(out, "{as_opener:.6} when it opens, and {as_second:.6} when it does not.")?;
    }
    Ok(())
}

fn as_json(best: BestResponse) -> Value {
    let [mean, as_opener, as_second] = figures(best);
    json!({"best_response_wins": mean, "as_opener": as_opener, "as_second": as_second})
}

fn figures(best: BestResponse) -> [f64; 3] {
    [best.mean(), best.as_opener, best.as_second].map(round_up)
}

/// To six places, after a margin far above what rounding in `f64` can have lost.
fn round_up(share: f64) -> f64 {
    ((share + 1e-9) * 1e6).ceil() / 1e6
}
