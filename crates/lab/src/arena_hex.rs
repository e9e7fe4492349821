//! `dice-lab arena --game hex`.

use std::io::Write;

use engine::arena::Contender;
use engine::player::Computer;
use hex::Length;
use hex::opponents::arena::{MOST_ROUNDS, series};
use serde_json::json;

use super::Outcome;
use super::series::Series;

#[derive(clap::Args)]
#[group(id = "hex")]
#[command(next_help_heading = "With --game hex")]
pub struct Arguments {
    #[arg(long, help = format!(
        "How a match ends; after {MOST_ROUNDS} rounds it counts as unfinished [default: brawl]"
    ))]
    length: Option<LengthName>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LengthName {
    Brawl,
    Timed,
    Classic,
}

impl Arguments {
    /// For the other games, which would ignore the option.
    pub fn refuse_any(&self) -> Result<(), &'static str> {
        self.length.map_or(Ok(()), |_| Err("--length is for --game hex"))
    }
}

pub fn run(
    arguments: &Arguments,
    players: [Contender; 2],
    setting: &Series,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let has_slider =
        |player: &Contender| matches!(player, Contender::Computer(Computer { bluff: Some(_), .. }));
    if let Some(player) = players.into_iter().find(has_slider) {
        return Err(format!("{player}: Die Die Dice has no bluffing slider").into());
    }
    let length = match arguments.length {
        Some(LengthName::Brawl) | None => Length::Brawl,
        Some(LengthName::Timed) => Length::Timed,
        Some(LengthName::Classic) => Length::Classic,
    };
    let results = series(length, players, setting.matches, setting.seed);
    let (tallies, median, unfinished) = (results.tallies, results.median_rounds(), results.unfinished);
    let (wins, knockouts) = (tallies.map(|tally| tally.wins as f64), tallies.map(|tally| tally.knockouts));
    let first_seat_wins = results.first_seat_wins();
    if json {
        let mut report = setting.json(&wins);
        report["knockouts"] = json!(knockouts);
        report["first_seat_wins"] = json!(first_seat_wins);
        report["length"] = json!(length);
        report["median_rounds"] = json!(median);
        report["unfinished"] = json!(unfinished);
        return Ok(writeln!(out, "{report}")?);
    }
    setting.write_table(&wins, " knockouts", knockouts.map(|count| format!("{count:>10}")), out)?;
    let [share, low, high] = setting.percentages(first_seat_wins as f64);
    writeln!(out, "The player who moved first won {share:.1}% ({low:.1} to {high:.1}%).")?;
    if length != Length::Timed {
        writeln!(out, "Median rounds: {median}. Unfinished after {MOST_ROUNDS} rounds: {unfinished}.")?;
    }
    Ok(())
}
