//! `dice-lab bound`.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use liars::book::{self, Contents, Family, Impromptu, Matchup, Solution};
use liars::rules::{Preset, Rules};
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
    if let Some(rules) =
        rules.filter(|&rules| file.is_none() && Preset::ALL.iter().all(|it| it.rules != rules))
    {
        return of_house_rules(rules, dice, json, out);
    }
    let family = family(game, rules)?;
    let matchups = Vec::from_iter(Matchup::all(family).filter(|it| dice.is_none_or(|dice| it.dice == dice)));
    if matchups.is_empty() {
        let (name, (least, most)) = (family.name(), family.cups().into_inner());
        let cups = if least == most { most.to_string() } else { format!("{least} to {most}") };
        return Err(format!("under {name} a cup holds {cups} dice").into());
    }
    let solutions = match file {
        Some(file) => of_file(file, family, &matchups)
            .map_err(|fault| format!("cannot read {}: {fault}", shown(file)))?,
        None => of_hard(&matchups).ok_or("cannot read Hard's strategy: it is damaged")?,
    };
    if game == GameName::Duel || dice.is_some() {
        return write_one(solutions[0].bound(), json, out);
    }
    let bounds = Vec::from_iter(solutions.iter().map(|solution| solution.bound()));
    let of_matches = (family == Family::Stars).then(|| book::match_bounds(&solutions));
    write_all(&Vec::from_iter(matchups.iter().map(|it| it.dice)), &bounds, of_matches.as_deref(), json, out)
}

fn of_house_rules(rules: Rules, dice: Option<[u8; 2]>, json: bool, out: &mut impl Write) -> Outcome {
    let bound = |dice| {
        let booked = Matchup::of(rules, dice).and_then(book::solution);
        booked.map_or_else(|| Impromptu::of(rules, dice).bound(), |solution| solution.bound())
    };
    if let Some(dice) = dice {
        return write_one(bound(dice), json, out);
    }
    let cups =
        Vec::from_iter(rules.cups().flat_map(|opener| rules.cups().map(move |second| [opener, second])));
    write_all(&cups, &Vec::from_iter(cups.iter().copied().map(bound)), None, json, out)
}

type Solutions = Vec<Arc<Solution>>;

fn of_hard(matchups: &[Matchup]) -> Option<Solutions> {
    matchups.iter().copied().map(book::solution).collect()
}

fn of_file(file: &Path, family: Family, matchups: &[Matchup]) -> Result<Solutions, Box<dyn Error>> {
    let bytes = read_bytes(file, LARGEST_STRATEGY)?;
    within(bytes.len() as u64, LARGEST_STRATEGY as u64)?;
    let contents = Contents::read(&bytes, family.volume())?;
    matchups.iter().map(|&matchup| Ok(contents.solution(matchup)?.into())).collect()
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
