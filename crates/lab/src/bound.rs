//! `dice-lab bound`.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use liars::book::{self, Contents, Family, Matchup, Solution};
use liars::rules::Rules;
use liars::solver::BestResponse;
use serde_json::{Value, json};
use store::{read_bytes, shown};

use super::Outcome;
use super::solver_values::{GameName, dice, family};

/// In bytes: over ten times any shipped strategy.
pub const LARGEST_STRATEGY: usize = 32 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A strategy made by `train` [default: the one that Hard plays]
    file: Option<PathBuf>,
    /// Whose Hard; in Dudo, with two players left
    #[arg(long, default_value = "duel", value_enum)]
    game: GameName,
    /// Dudo's preset, and any other options, as in wild,ones=plain [default: dudo]
    #[arg(long, value_parser = super::values::HouseRules)]
    rules: Option<Rules>,
    /// In Dudo, the opener's dice and the other player's, 1 to 5 each [default: all that occur]
    #[arg(long, value_name = "A,B", value_parser = dice)]
    dice: Option<[u8; 2]>,
}

pub fn run(
    &Arguments { ref file, game, rules, dice }: &Arguments,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    if game == GameName::Duel && (rules.is_some() || dice.is_some()) {
        return Err("--rules and --dice need --game dudo".into());
    }
    let in_play = match (game, file) {
        (GameName::Dudo, None) => rules.unwrap_or_default(),
        _ => family(game, rules)?.rules(),
    };
    let cups = Vec::from_iter(in_play.pairs_of_cups().filter(|&it| dice.is_none_or(|dice| it == dice)));
    if cups.is_empty() {
        let (least, most) = in_play.cups().into_inner();
        let cups = if least == most { most.to_string() } else { format!("{least} to {most}") };
        return Err(format!("under these rules a cup holds {cups} dice").into());
    }
    let (bounds, solutions) = match file {
        Some(file) => {
            let solutions = of_file(file, family(game, rules)?, &cups)
                .map_err(|fault| format!("cannot read {}: {fault}", shown(file)))?;
            (Vec::from_iter(solutions.iter().map(|it| it.bound())), solutions)
        }
        None => {
            cups.iter().map(|&dice| (book::bound(in_play, dice), book::in_play(in_play, dice, 0))).unzip()
        }
    };
    if game == GameName::Duel || dice.is_some() {
        return write_one(bounds[0], json, out);
    }
    let of_matches = (in_play == Family::Stars.rules()).then(|| book::match_bounds(&solutions));
    write_all(&cups, &bounds, of_matches.as_deref(), json, out)
}

fn of_file(file: &Path, family: Family, cups: &[[u8; 2]]) -> Result<Vec<Arc<Solution>>, Box<dyn Error>> {
    let bytes = read_bytes(file, LARGEST_STRATEGY)?;
    within(bytes.len() as u64, LARGEST_STRATEGY as u64)?;
    let contents = Contents::read(&bytes, family.volume())?;
    cups.iter().map(|&dice| Ok(contents.solution(Matchup { family, dice })?.into())).collect()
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

/// With the share of whole matches, where the tables play for those.
fn write_all(
    cups: &[[u8; 2]],
    bounds: &[BestResponse],
    of_matches: Option<&[BestResponse]>,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let most = |bounds: &[BestResponse]| bounds.iter().map(|&best| figures(best)[0]).fold(0.0, f64::max);
    if json {
        let rows = Value::from_iter(cups.iter().enumerate().map(|(place, dice)| {
            let mut row = as_json(bounds[place]);
            row["dice"] = json!(dice);
            if let Some(of_matches) = of_matches {
                row["match"] = as_json(of_matches[place]);
            }
            row
        }));
        return Ok(writeln!(out, "{}", json!({"best_response_wins": most(bounds), "bounds": rows}))?);
    }
    for (what, bounds) in [("rounds", bounds)].into_iter().chain(of_matches.map(|it| ("matches", it))) {
        writeln!(out, "A perfect counter-strategy wins at most {:.6} of {what}:", most(bounds))?;
        writeln!(out, "dice      mean  as opener  as second")?;
        for ([opener, second], &best) in cups.iter().zip(bounds) {
            let [mean, as_opener, as_second] = figures(best);
            writeln!(out, "{opener},{second} {mean:>10.6} {as_opener:>10.6} {as_second:>10.6}")?;
        }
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
