//! A record as a file to take elsewhere.

use std::io;
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;

use super::{Problem, disk};
use crate::engine::record::Record;
use crate::engine::replay::Invalid;
use crate::games;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    Json,
    Csv,
}

/// Made of the game and the date, never of anything that a player typed.
pub fn suggested_name(record: &Record, format: ExportFormat) -> String {
    let game: String = record.game.chars().filter(char::is_ascii_lowercase).take(12).collect();
    let date = record
        .date
        .map(|date| date.to_zoned_datetime(TimeZone::system()).strftime("-%Y-%m-%d-%H%M").to_string());
    let extension = match format {
        ExportFormat::Json => "json",
        ExportFormat::Csv => "csv",
    };
    format!("dice-{game}{}.{extension}", date.unwrap_or_default())
}

/// Returns the path written: `path`, or if that is taken, `path` with `-2`, `-3`… after its name.
pub fn export(record: &Record, format: ExportFormat, path: &Path) -> Result<PathBuf, Problem> {
    let text = match format {
        ExportFormat::Json => record.to_json(),
        // Without the byte-order mark, Excel misreads every name that is not ASCII.
        ExportFormat::Csv => {
            format!("\u{feff}{}", csv(record).map_err(|invalid| Problem::new(path, invalid))?)
        }
    };
    if path.is_dir() {
        return Err(Problem::new(path, io::Error::from(io::ErrorKind::IsADirectory)));
    }
    let (mut free, mut number) = (path.to_owned(), 1);
    loop {
        match disk::write_new(&free, text.as_bytes()) {
            Ok(()) => return Ok(free),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && number < 10_000 => number += 1,
            Err(error) => return Err(Problem::new(path, error)),
        }
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        free = path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default());
    }
}

/// The log, which gives away no hidden die.
pub fn csv(record: &Record) -> Result<String, Invalid> {
    let names = games::names(record)?;
    let header = ["round", "player", "move", "result"].map(String::from);
    let rows = games::log(record, &names)?.into_iter().map(|line| {
        let player = line.seat.map(|seat| names[seat].clone()).unwrap_or_default();
        [line.round.to_string(), player, line.action, line.result].map(as_text)
    });
    let mut table = csv::Writer::from_writer(Vec::new());
    for row in std::iter::once(header).chain(rows) {
        table.write_record(row).expect("rows of one length, written to memory");
    }
    Ok(String::from_utf8_lossy(&table.into_inner().expect("written to memory")).into_owned())
}

/// An apostrophe stops a spreadsheet from running a cell as a formula. Where the list separator is
/// a semicolon, a spreadsheet starts a new cell after each one.
fn as_text(cell: String) -> String {
    let starts_formula = |part: &str| {
        part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let parts =
        cell.split(';').map(|part| if starts_formula(part) { format!("'{part}") } else { part.to_owned() });
    parts.collect::<Vec<_>>().join(";")
}
