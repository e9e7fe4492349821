//! `dice-lab daily`.

use std::io::Write;
use std::path::{Path, PathBuf};

use daily::{Answer, DAYS, POSITIONS};
use indicatif::ProgressBar;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use liars::coach::{Difficulty, Puzzle, Ruleset};
use serde_json::{Value, json};
use store::shown;

use super::{Outcome, drills, schedule};

#[derive(clap::Args)]
pub struct Arguments {
    /// The day, such as 2027-01-01 [default: today]
    #[arg(long)]
    date: Option<Date>,
    /// Deal every day anew, and write the list to this file
    #[arg(long, value_name = "FILE", conflicts_with = "date")]
    remake: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    if let Some(file) = &arguments.remake {
        return remake(file, json, out);
    }
    let date =
        arguments.date.unwrap_or_else(|| Timestamp::now().to_zoned_datetime(TimeZone::system()).date());
    let rules = Ruleset::of(daily::rules(date));
    let puzzles = (0..POSITIONS).map(|number| daily::puzzle(date, number)).zip((1..).map(Difficulty::from));
    if json {
        let positions: Vec<Value> =
            puzzles.map(|(puzzle, difficulty)| as_json(&puzzle, difficulty)).collect();
        writeln!(out, "{}", json!({"date": date, "rules": rules.key(), "positions": positions}))?;
        return Ok(());
    }
    writeln!(out, "{}: {}", daily::date_in_words(date), rules.title())?;
    for (puzzle, difficulty) in puzzles {
        drills::print(&puzzle, difficulty, out)?;
        let points: Vec<_> = answers(&puzzle).map(|it| format!("{} for {}", it.points, it.action)).collect();
        writeln!(out, "  Points: {}", points.join(", "))?;
    }
    Ok(())
}

fn answers(puzzle: &Puzzle) -> impl Iterator<Item = Answer> {
    puzzle.choices.iter().filter_map(|&action| Answer::of(puzzle, action))
}

fn as_json(puzzle: &Puzzle, difficulty: Difficulty) -> Value {
    let mut fields = drills::as_json(puzzle, difficulty);
    fields["points"] = answers(puzzle).map(|it| (it.action.to_string(), it.points)).collect();
    fields
}

fn remake(file: &Path, json: bool, out: &mut impl Write) -> Outcome {
    schedule::check_writable(file)?;
    let bar = ProgressBar::new(DAYS as u64);
    let list = daily::deal_list(DAYS, || bar.inc(1)).ok_or("the rules of a day leave too few positions")?;
    bar.finish_and_clear();
    schedule::write(file, list.as_bytes())?;
    if json {
        writeln!(out, "{}", json!({"days": DAYS, "bytes": list.len()}))?;
    } else {
        writeln!(out, "Days: {DAYS}. Wrote {} bytes to {}.", list.len(), shown(file))?;
    }
    Ok(())
}
