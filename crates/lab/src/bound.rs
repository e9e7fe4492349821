//! `dice-lab bound`.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use liars::book::{self, Contents, Matchup, Volume};
use liars::rules::{Ones, Preset, Rules};
use liars::solver::BestResponse;
use serde_json::{Value, json};
use store::{read_bytes, shown};

use super::Outcome;
use super::solver_values::{dice, game};

/// In bytes: over ten times a shipped strategy.
pub const LARGEST_STRATEGY: usize = 32 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A strategy made by `train` [default: the one that Hard plays]
    file: Option<PathBuf>,
    /// Whose Hard; in Dudo, with two players left
    #[arg(long, default_value = "duel", value_parser = game())]
    game: Volume,
    /// Dudo's preset, of those that have solved tables [default: dudo]
    #[arg(long, value_parser = super::values::preset())]
    rules: Option<Rules>,
    /// In Dudo, the opener's dice and the other player's, 1 to 5 each [default: all 25]
    #[arg(long, value_name = "A,B", value_parser = dice)]
    dice: Option<[u8; 2]>,
}

pub fn run(
    &Arguments { ref file, game, rules, dice }: &Arguments,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let matchups = match (game, rules, dice) {
        (Volume::Duel, None, None) => vec![Matchup::DUEL],
        (Volume::Duel, ..) => return Err("--rules and --dice need --game dudo".into()),
        (Volume::Dudo, _, Some(dice)) => {
            vec![Matchup { ones: solved_ones(rules.unwrap_or_default())?, dice }]
        }
        (Volume::Dudo, _, None) => Matchup::all(solved_ones(rules.unwrap_or_default())?).collect(),
    };
    let bounds = match file {
        Some(file) => {
            of_file(file, game, &matchups).map_err(|fault| format!("cannot read {}: {fault}", shown(file)))?
        }
        None => of_hard(&matchups).ok_or("cannot read Hard's strategy: it is damaged")?,
    };
    match bounds[..] {
        [best] => write_one(best, json, out),
        _ => write_all(&matchups, &bounds, json, out),
    }
}

/// With two players left, the presets that are solved differ only in their ones.
fn solved_ones(rules: Rules) -> Result<Ones, String> {
    let matchup = |rules: Rules| Matchup::of(rules, [rules.dice; 2]);
    matchup(rules).map(|matchup| matchup.ones).ok_or_else(|| {
        let solved: Vec<_> =
            Preset::ALL.iter().filter(|it| matchup(it.rules).is_some()).map(|it| it.name).collect();
        let name = Preset::of(rules).map_or("these rules", |preset| preset.name);
        format!(
            "Hard has no solved tables for {name}, and so no bound; it has them for {}",
            solved.join(" and ")
        )
    })
}

fn of_hard(matchups: &[Matchup]) -> Option<Vec<BestResponse>> {
    matchups.iter().map(|&matchup| Some(book::solution(matchup)?.bound())).collect()
}

fn of_file(file: &Path, volume: Volume, matchups: &[Matchup]) -> Result<Vec<BestResponse>, Box<dyn Error>> {
    let bytes = read_bytes(file, LARGEST_STRATEGY)?;
    within(bytes.len() as u64, LARGEST_STRATEGY as u64)?;
    let contents = Contents::read(&bytes, volume)?;
    matchups.iter().map(|&matchup| Ok(contents.solution(matchup)?.bound())).collect()
}

pub fn within(size: u64, limit: u64) -> io::Result<()> {
    if size > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {} MiB", limit >> 20)));
    }
    Ok(())
}

pub fn write_one(best: BestResponse, json: bool, out: &mut impl Write) -> Outcome {
    let [mean, as_opener, as_second] = figures(best);
    if json {
        writeln!(out, "{}", as_json(best))?;
    } else {
        writeln!(out, "A perfect counter-strategy wins at most {mean:.6} of rounds:")?;
        writeln!(out, "{as_opener:.6} when it opens, and {as_second:.6} when it does not.")?;
    }
    Ok(())
}

fn write_all(matchups: &[Matchup], bounds: &[BestResponse], json: bool, out: &mut impl Write) -> Outcome {
    let most = bounds.iter().map(|&best| figures(best)[0]).fold(0.0, f64::max);
    let rows = matchups.iter().zip(bounds).map(|(matchup, &best)| (matchup.dice, best));
    if json {
        let rows = Value::from_iter(rows.map(|(dice, best)| {
            let mut row = as_json(best);
            row["dice"] = json!(dice);
            row
        }));
        return Ok(writeln!(out, "{}", json!({"best_response_wins": most, "bounds": rows}))?);
    }
    writeln!(out, "A perfect counter-strategy wins at most {most:.6} of rounds:")?;
    writeln!(out, "dice      mean  as opener  as second")?;
    for ([opener, second], best) in rows {
        let [mean, as_opener, as_second] = figures(best);
        writeln!(out, "{opener},{second} {mean:>10.6} {as_opener:>10.6} {as_second:>10.6}")?;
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
