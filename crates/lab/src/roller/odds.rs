//! `dice-lab odds`.

use std::io::Write;
use std::path::PathBuf;

use engine::random::{Stream, stream};
use roller::odds::Odds;
use roller::{Pattern, Points, Scoring};
use serde_json::{Map, Value, json};

use crate::{Outcome, values};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many rolls a turn has, counting the first throw; 1 to 10
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=10), allow_negative_numbers = true)]
    rolls: u8,
    /// How combinations count
    #[arg(long, default_value = "added", value_parser = values::scoring())]
    scoring: Scoring,
    /// Changed rows of the points table, such as {"pair": {"points": 10, "multiplier": 2}}
    #[arg(long, value_name = "FILE")]
    points: Option<PathBuf>,
    /// Also play this many turns for each figure, as a check
    #[arg(long, value_name = "TURNS", value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    simulate: Option<u32>,
    /// Makes the simulation repeatable
    #[arg(long, requires = "simulate")]
    seed: Option<u64>,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let (rolls, scoring) = (arguments.rolls.into(), arguments.scoring);
    let points = match &arguments.points {
        Some(file) => super::read(file, |changes| Ok(Points::changed(&changes)?))?,
        None => Points::STANDARD,
    };
    let exact = Odds::exact(rolls, scoring, &points);
    let seed = super::seed_or_any(arguments.seed);
    let check = arguments.simulate.map(|turns| {
        (turns, Odds::simulated(rolls, scoring, &points, turns, &mut stream(Stream::Dice, Some(seed))))
    });
    if json {
        let mut report = as_json(&exact);
        if let Some((turns, simulated)) = check {
            report["simulated"] = as_json(&simulated);
            report["simulated"]["turns"] = turns.into();
            report["simulated"]["seed"] = seed.into();
            report["simulated"]["largest_gap"] = exact.largest_gap(&simulated).into();
        }
        return Ok(writeln!(out, "{report}")?);
    }
    write_table(&exact, out)?;
    if let Some((turns, simulated)) = check {
        writeln!(out, "\nSimulated turns for each figure: {turns}. Seed: {seed}.")?;
        write_table(&simulated, out)?;
        writeln!(
            out,
            "Largest gap from an exact chance: {:.4} points",
            100.0 * exact.largest_gap(&simulated)
        )?;
    }
    Ok(())
}

fn as_json(odds: &Odds) -> Value {
    let named = |chances: [f64; 9]| -> Map<String, Value> {
        Pattern::ALL
            .iter()
            .zip(chances)
            .map(|(pattern, chance)| (pattern.key().into(), chance.into()))
            .collect()
    };
    json!({
        "keep_largest": named(odds.keep_largest),
        "chasing": named(odds.chasing),
        "best_mean_score": odds.best_mean_score,
    })
}

fn write_table(odds: &Odds, out: &mut impl Write) -> std::io::Result<()> {
    writeln!(out, "pattern         keep largest    chasing")?;
    for pattern in Pattern::ALL {
        let [keeping, chasing] =
            [odds.keep_largest, odds.chasing].map(|chances| 100.0 * chances[pattern.index()]);
        writeln!(out, "{:<16}{keeping:>11.4}%{chasing:>10.4}%", pattern.title())?;
    }
    writeln!(out, "Mean score with perfect play: {:.4}", odds.best_mean_score)
}
