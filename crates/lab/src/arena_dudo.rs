//! `dice-lab arena --game dudo`.

use std::io::Write;

use engine::game::Game;
use liars::dudo::opponents::arena::{Entrant, Tally, series};
use liars::dudo::{Dudo, Preset};
use serde_json::json;

use super::Outcome;
use super::series::Series;

#[derive(clap::Args)]
#[group(id = "dudo")]
#[command(next_help_heading = "With --game dudo")]
pub struct Arguments {
    /// The preset to play [default: dudo]
    #[arg(long, value_name = "PRESET")]
    rules: Option<Rules>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Rules {
    Dudo,
    Wild,
    SpotOn,
}

impl Arguments {
    /// For the other games, which would ignore the option.
    pub fn refuse_any(&self) -> Result<(), &'static str> {
        self.rules.map_or(Ok(()), |_| Err("--rules is for --game dudo"))
    }
}

pub fn run(
    arguments: &Arguments,
    players: &[Entrant],
    setting: &Series,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let options = match arguments.rules {
        Some(Rules::Dudo) | None => Preset::Dudo,
        Some(Rules::Wild) => Preset::Wild,
        Some(Rules::SpotOn) => Preset::SpotOn,
    }
    .options();
    let (seats, found) = (Dudo::seats(&options), players.len());
    if !seats.contains(&found) {
        let (least, most) = seats.into_inner();
        return Err(format!("--players needs {least} to {most} players for Dudo, and has {found}").into());
    }
    let tallies = series(options, players, setting.matches, setting.seed);
    let wins: Vec<u64> = tallies.iter().map(|tally| tally.wins).collect();
    if json {
        let each = |share: fn(Tally) -> f64| tallies.iter().copied().map(share).collect();
        let mut report = setting.json(&wins);
        report["options"] = json!(options);
        report["bluff_share"] = each(Tally::bluff_share);
        report["exact_share"] = each(Tally::exact_share);
        return Ok(writeln!(out, "{report}")?);
    }
    let shares = tallies
        .iter()
        .map(|tally| format!("{:>6.1}% {:>6.1}%", 100.0 * tally.bluff_share(), 100.0 * tally.exact_share()));
    Ok(setting.write_table(&wins, " bluffs   exact", shares, out)?)
}
