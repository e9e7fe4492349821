//! `dice-lab learn`.

use std::io::Write;
use std::path::PathBuf;

use liars::players::hard::Purpose;
use liars::players::hard::training::{Field, Recipe};
use liars::rules::Rules;
use serde_json::json;
use store::shown;

use super::Outcome;
use super::schedule::{self, Schedule};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write what is learned
    file: PathBuf,
    /// Learn the weights that Hard plays under these rules: a preset's, or with options that no preset has,
    /// as in dudo,exact=off, those that it shares with house rules of its kind [default: the general weights, for Adaptive and the coach]
    #[arg(long, value_name = "PRESET", value_parser = super::values::HouseRules)]
    rules: Option<Rules>,
    /// With --rules, the size of the table. Five or more players have weights of their own
    #[arg(long, default_value_t = 3, requires = "rules", value_parser = clap::value_parser!(u8).range(3..=8))]
    seats: u8,
    /// Practise with other dice, for one more set of weights to append to a file
    #[arg(long, default_value_t = 0)]
    seed: u16,
    #[command(flatten)]
    schedule: Schedule,
}

pub fn run(
    Arguments { file, rules, seats, seed, schedule }: &Arguments,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    schedule::check_writable(file)?;
    let purpose = rules.map_or(Purpose::General, |rules| Purpose::of(rules, (*seats).into()));
    let training = schedule.run(Recipe::hard(purpose).seeded(*seed), &Field::Open)?;
    let (steps, asset) = (training.steps_done(), training.asset());
    schedule::write(file, &asset)?;
    if json {
        writeln!(out, "{}", json!({"steps": steps, "bytes": asset.len()}))?;
    } else {
        writeln!(out, "Steps: {steps}. Wrote {} bytes to {}.", asset.len(), shown(file))?;
    }
    Ok(())
}
