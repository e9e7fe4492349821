//! `dice-lab arena --game roller`.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use crate::engine::arena::{Contender, interval};
use crate::engine::player::{Computer, Level};
use crate::games::roller::arena::{Series, Strategy};
use crate::games::roller::{Roster, Scoring, Setup};
use crate::lab::{Outcome, values};

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "roller")]
#[command(next_help_heading = "With --game roller, which takes one player")]
pub struct Arguments {
    /// How strong the enemies are [default: normal]
    #[arg(long, value_parser = values::level())]
    difficulty: Option<Level>,
    /// How combinations count [default: added]
    #[arg(long, value_parser = values::scoring())]
    scoring: Option<Scoring>,
    /// A changed copy of assets/enemies.json
    #[arg(long, value_name = "FILE")]
    enemies: Option<PathBuf>,
}

impl Arguments {
    /// For the other games, which would ignore these options.
    pub fn refuse_any(&self) -> Result<(), &'static str> {
        let refusal = "--difficulty, --scoring and --enemies are for --game roller";
        if *self == Self::default() { Ok(()) } else { Err(refusal) }
    }
}

fn strategy(players: &[Contender]) -> Result<(Strategy, &'static str), String> {
    match *players {
        [Contender::Random] => Ok((Strategy::Random, "picks at random")),
        [Contender::Greedy] => Ok((Strategy::KeepLargest, "keeps the largest groups")),
        [Contender::Computer(Computer { level, bluff: None })] => Ok(match level {
            Level::Easy => (Strategy::NeverReroll, "never rerolls"),
            Level::Normal => (Strategy::Advisor, "follows the advisor"),
            Level::Hard | Level::Adaptive => (Strategy::Perfect, "plays perfectly for the win"),
        }),
        [_] => Err("Dice Roller has no bluffing slider".to_owned()),
        _ => {
            Err(format!("--game roller needs one player, such as --players hard, and has {}", players.len()))
        }
    }
}

pub fn run(
    arguments: &Arguments,
    players: &[Contender],
    runs: u64,
    seed: Option<u64>,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let (strategy, manner) = strategy(players)?;
    let (difficulty, scoring) =
        (arguments.difficulty.unwrap_or_default(), arguments.scoring.unwrap_or_default());
    let roster = arguments.enemies.as_deref().map(|file| super::read(file, Roster::from_json)).transpose()?;
    let options = roster.as_ref().unwrap_or(Roster::standard()).options(Setup { difficulty, scoring });
    let seed = super::seed_or_any(seed);
    let series = Series::play(strategy, &options, runs, seed)?;
    let (player, wins, mean) = (players[0].to_string(), series.wins, series.mean_turns());
    let [shortest, longest] = series.shortest_and_longest();
    if json {
        let report = json!({
            "players": [player, "enemies"],
            "matches": runs,
            "seed": seed,
            "difficulty": difficulty,
            "scoring": scoring,
            "wins": [wins, runs - wins],
            "win_share_95": [interval(wins, runs), interval(runs - wins, runs)],
            "exact_win_chance": series.exact_win_chance,
            "mean_turns": mean,
            "runs_by_turns": series.lengths,
        });
        return Ok(writeln!(out, "{report}")?);
    }
    let ([low, high], share) =
        (interval(wins, runs).map(|end| 100.0 * end), 100.0 * wins as f64 / runs as f64);
    writeln!(
        out,
        "Runs: {runs}. Difficulty: {}. Scoring: {}. Seed: {seed}.",
        difficulty.title(),
        scoring.title()
    )?;
    writeln!(out, "{player} ({manner}) wins {wins}: {share:.1}%, 95% interval {low:.1} to {high:.1}%.")?;
    if let Some(chance) = series.exact_win_chance {
        writeln!(out, "Exact chance of a win: {:.2}%.", 100.0 * chance)?;
    }
    Ok(writeln!(out, "Turns in a run: {mean:.1} on average, {shortest} to {longest}.")?)
}
