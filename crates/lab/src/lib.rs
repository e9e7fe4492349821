//! `dice-lab`, the command-line companion.

mod analyse;
mod arena;
mod arena_hex;
mod arena_liars;
mod arena_players;
mod audit;
mod bound;
mod counter;
mod daily;
mod drills;
#[cfg(feature = "phones")]
mod host;
mod learn;
// The pages describe the default build.
#[cfg(all(test, feature = "phones"))]
mod manual;
mod moves;
mod policy;
mod position;
mod process;
mod program;
mod questions;
mod review;
mod roller;
mod schedule;
mod series;
#[cfg(feature = "serve")]
mod serve;
mod show;
mod solve;
mod solver_values;
mod tour;
mod train;
mod trials;
mod values;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use engine::record::Record;
use system::cli;

/// Study Dice Duel from the command line.
#[derive(Parser)]
#[command(name = "dice-lab", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print JSON instead of text
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Check a record by playing it, and print its log
    Show(show::Arguments),
    /// Solve one round with any number of dice
    Solve(solve::Arguments),
    /// Work out the most that a perfect counter-strategy wins against Hard
    Bound(bound::Arguments),
    /// Remake the strategy that Hard plays
    Train(train::Arguments),
    /// Remake what Hard has learned of Dudo
    Learn(learn::Arguments),
    /// Train a counter-strategy against a Dudo player, and measure what it wins
    Counter(counter::Arguments),
    /// Give the coach's verdict on every move of a record
    Review(review::Arguments),
    /// Rate every legal move of each position on stdin
    Analyse(analyse::Arguments),
    /// Deal Dice Duel's drills, with their answers
    Drills(drills::Arguments),
    /// Print a day's daily deal, with its answers
    Daily(daily::Arguments),
    /// Check the coach's figures against matches between computers
    Audit(audit::Arguments),
    /// Print a computer opponent's strategy for each line of bids on stdin
    Policy(policy::Arguments),
    /// Print a computer opponent's moves for each position on stdin
    Move(moves::Arguments),
    /// Play computer players against each other
    Arena(arena::Arguments),
    /// Measure how far computer players get on the tour
    Tour(tour::Arguments),
    /// Serve an unfinished match to browsers, with no window
    #[cfg(feature = "phones")]
    Host(host::Arguments),
    /// Serve many tables, each opened from a browser or a window
    #[cfg(feature = "serve")]
    Serve(serve::Arguments),
    /// Score a Dice Roller hand
    Score(roller::score::Arguments),
    /// Work out the exact Dice Roller odds
    Odds(roller::odds::Arguments),
    /// Throw the 3D dice with no window, and read them where they rest
    Throws(roller::throws::Arguments),
}

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Runs `dice-lab` with the arguments of this process.
pub fn run_lab() -> ExitCode {
    cli::run("dice-lab", |Arguments { command, json }| {
        let out = &mut io::stdout().lock();
        match command {
            Command::Show(arguments) => show::run(&arguments, json, out)?,
            Command::Solve(arguments) => solve::run(&arguments, json, out)?,
            Command::Bound(arguments) => bound::run(&arguments, json, out)?,
            Command::Train(arguments) => train::run(&arguments, json, out)?,
            Command::Learn(arguments) => learn::run(&arguments, json, out)?,
            Command::Counter(arguments) => counter::run(&arguments, json, out)?,
            Command::Review(arguments) => review::run(&arguments, json, out)?,
            Command::Analyse(arguments) => analyse::run(&arguments, out)?,
            Command::Drills(arguments) => drills::run(&arguments, json, out)?,
            Command::Daily(arguments) => daily::run(&arguments, json, out)?,
            Command::Audit(arguments) => audit::run(&arguments, json, out)?,
            Command::Policy(arguments) => policy::run(&arguments, out)?,
            Command::Move(arguments) => moves::run(&arguments, out)?,
            Command::Arena(arguments) => arena::run(&arguments, json, out)?,
            Command::Tour(arguments) => tour::run(&arguments, json, out)?,
            #[cfg(feature = "phones")]
            Command::Host(arguments) => host::run(&arguments, json, out)?,
            #[cfg(feature = "serve")]
            Command::Serve(arguments) => serve::run(arguments, json, out)?,
            Command::Score(arguments) => roller::score::run(&arguments, json, out)?,
            Command::Odds(arguments) => roller::odds::run(&arguments, json, out)?,
            Command::Throws(arguments) => roller::throws::run(&arguments, json, out)?,
        }
        Ok(out.flush()?)
    })
}

fn read_record(path: &Path) -> Result<Record, store::Problem> {
    let record = store::read_record(path)?;
    if let Some(slip) = store::slip_in_options(&record) {
        let _ = writeln!(io::stderr(), "dice-lab: the match is played without this: {slip}");
    }
    Ok(record)
}
