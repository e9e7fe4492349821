//! `dice-lab show`.

use std::io::Write;
use std::path::PathBuf;

use super::Outcome;
use crate::games;
use crate::record::Record;

#[derive(clap::Args)]
pub struct Arguments {
    /// The record of a match
    file: PathBuf,
}

pub fn run(arguments: &Arguments, json: bool, out: &mut impl Write) -> Outcome {
    let record: Record = serde_json::from_slice(&std::fs::read(&arguments.file)?)?;
    let standing = games::check(&record)?;
    if json {
        writeln!(out, "{}", serde_json::json!({"winner": standing.winner, "score": standing.score}))?;
        return Ok(());
    }
    let names = record.names();
    for line in games::log(&record)? {
        let player = line.seat.map_or("", |seat| &names[seat]);
        writeln!(out, "{}\t{player}\t{}\t{}", line.round, line.action, line.result)?;
    }
    Ok(())
}
