//! `dice-lab tour`.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use indicatif::{ProgressBar, ProgressIterator};
use liars::players::Entrant;
use serde_json::{Value, json};
use tour::simulation::{Effort, TRIES, Trial, hours, median_tables, reach};
use tour::{Star, Table, Tavern};

use super::Outcome;

#[derive(clap::Args)]
pub struct Arguments {
    /// Who takes the person's seat, each in turn: levels, characters or the arena's plain players
    #[arg(long, value_delimiter = ',', default_value = "easy,normal,hard")]
    players: Vec<Entrant>,
    /// Play only this tavern's tables [default: all]
    #[arg(long, value_parser = PossibleValuesParser::new(Tavern::all().iter().map(|it| it.id.as_str())))]
    tavern: Option<String>,
    /// How many matches to play at each table
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    matches: u64,
    /// How many of the lost ones the coach reviews. It reviews a quarter as many won ones
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    reviews: u64,
    /// Chooses the dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let &Arguments { ref players, ref tavern, matches, reviews, seed } = arguments;
    let is_wanted = |table: &&Table| tavern.as_ref().is_none_or(|id| *id == table.tavern().id);
    let tables: Vec<_> = Table::all().filter(is_wanted).collect();
    // Only in a lost match does playing well decide the table.
    let effort = Effort { matches, reviews: [reviews, reviews.div_ceil(4)], seed };
    let mut results = Vec::new();
    for &player in players {
        let tables = tables.iter().progress_with(ProgressBar::new(tables.len() as u64));
        let trials: Vec<_> = tables.map(|table| Trial::of(table, player, effort)).collect();
        if json { results.push(as_json(player, &trials)) } else { print(player, &trials, out)? }
    }
    if json {
        writeln!(out, "{}", json!({"tries": TRIES, "players": results}))?;
    }
    Ok(())
}

fn as_json(player: Entrant, trials: &[Trial]) -> Value {
    let row = |(&Trial { table, won, sound, feat, passed }, reach)| {
        json!({
            "id": table.id, "minutes": table.minutes(),
            "won": won, "sound": sound, "feat": feat, "passed": passed, "reach": reach,
        })
    };
    json!({
        "player": player.to_string(),
        "median_tables": median_tables(trials),
        "hours": hours(trials),
        "tables": trials.iter().zip(reach(trials)).map(row).collect::<Value>(),
    })
}

fn print(player: Entrant, trials: &[Trial], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{:<12} Minutes     Won   Sound    Feat  Passed   Reach", player.to_string())?;
    for (&Trial { table, won, sound, feat, passed }, reach) in trials.iter().zip(reach(trials)) {
        let shares = [won, sound, feat, passed, reach].map(|share| format!("{:>7.0}%", 100.0 * share));
        writeln!(
            out,
            "{:<12} {:>7}{}  {}",
            table.id,
            table.minutes(),
            shares.concat(),
            table.goal(Star::Feat)
        )?;
    }
    let (median, all) = (median_tables(trials), trials.len());
    writeln!(out, "Within {TRIES} tries at each, half pass {median} of {all} tables.")?;
    match hours(trials) {
        Some(hours) => writeln!(out, "With every retry, all take {hours:.1} hours.\n"),
        None => writeln!(out, "One table was never passed.\n"),
    }
}
