//! `dice-lab show`.

use std::io::Write;
use std::path::PathBuf;

use engine::credits::CreditedLine;
use engine::game::Standing;
use engine::record::Record;
use engine::seat::Seat;
use jiff::tz::TimeZone;
use serde_json::json;
use store::games;
use unicode_width::UnicodeWidthStr;

use super::Outcome;

#[derive(clap::Args)]
pub struct Arguments {
    /// The record of a match
    file: PathBuf,
    /// Print the log as CSV
    #[arg(long)]
    csv: bool,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    if json && arguments.csv {
        return Err("--csv and --json cannot be used together".into());
    }
    let record = super::read_record(&arguments.file)?;
    let (standing, credits) = (games::check(&record)?, games::credits(&record)?);
    let log = games::log(&record, &credits)?;
    if arguments.csv {
        write!(out, "{}", store::csv(&record)?)?;
    } else if json {
        writeln!(out, "{}", as_json(&record, &standing, &log))?;
    } else {
        let outcome = (games::named(&record.game)?.outcome)(&standing, &credits.names());
        writeln!(out, "{}\n\n{}\n{outcome}", heading(&record), table(&log))?;
        credits.remarks().iter().try_for_each(|remark| writeln!(out, "{remark}"))?;
    }
    Ok(())
}

fn as_json(record: &Record, standing: &Standing, log: &[CreditedLine]) -> serde_json::Value {
    let line = |CreditedLine { line, name, maker }: &CreditedLine| {
        let name = line.seat.and(Some(name));
        json!({"round": line.round, "seat": line.seat, "move": line.action, "result": line.result, "name": name, "by": maker})
    };
    json!({
        "winner": standing.winner(),
        "ranks": standing.winner().map(|_| &standing.ranks),
        "score": standing.score,
        "game": record.game,
        "date": record.date,
        "players": record.names(),
        "log": log.iter().map(line).collect::<Vec<_>>(),
    })
}

fn heading(record: &Record) -> String {
    let players = Seat::ALL.into_iter().zip(record.seated()).map(|(seat, player)| match player.computer {
        Some(computer) => format!("{} (computer, {})", player.shown_name(seat), computer.level.title()),
        None => player.shown_name(seat),
    });
    let date = record
        .date
        .map(|date| date.to_zoned_datetime(TimeZone::system()).strftime(", %Y-%m-%d %H:%M").to_string());
    format!("{}{}", players.collect::<Vec<_>>().join(" against "), date.unwrap_or_default())
}

fn table(log: &[CreditedLine]) -> String {
    let mut rows = vec![["Round", "Player", "Move", "Result"].map(String::from)];
    rows.extend(log.iter().map(|CreditedLine { line, name, .. }| {
        [line.round.to_string(), name.clone(), line.action.clone(), line.result.clone()]
    }));
    let widths = [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let line = |row: &[String; 4]| {
        let cells =
            row.iter().zip(widths).map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - cell.width()));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
