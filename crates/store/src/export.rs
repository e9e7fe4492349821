//! A record as a file to take elsewhere.

use std::path::Path;

use engine::credits::CreditedLine;
use engine::record::Record;
use engine::replay::Invalid;
use jiff::tz::TimeZone;

use super::{Draft, Fault, Problem};
use crate::games;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    Json,
    Csv,
}

impl ExportFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Csv => "csv",
        }
    }
}

/// Made of the game and the date, never of anything that a player typed.
pub fn suggested_name(record: &Record, format: ExportFormat) -> String {
    let game: String = record.game.chars().filter(char::is_ascii_lowercase).take(12).collect();
    let date = record
        .date
        .map(|date| date.to_zoned_datetime(TimeZone::system()).strftime("-%Y-%m-%d-%H%M").to_string());
    format!("dice-{game}{}.{}", date.unwrap_or_default(), format.extension())
}

/// Replaces whatever file is at `path`, in one step. The save dialog has asked about that.
/// Neither format holds a die that is still hidden.
pub fn export(record: &Record, format: ExportFormat, path: &Path) -> Result<(), Problem> {
    let write = || -> Result<(), Fault> {
        let text = match format {
            ExportFormat::Json => games::without_secrets(record)?.to_text().map_err(Fault::Unwritable)?,
            // Without the byte-order mark, Excel misreads every name that is not ASCII.
            ExportFormat::Csv => format!("\u{feff}{}", csv(record)?),
        };
        Ok(Draft::of(path)?.commit(|out| out.write_all(text.as_bytes()))?)
    };
    write().map_err(|fault| Problem::new(path, fault))
}

/// The log, which gives away no hidden die.
pub fn csv(record: &Record) -> Result<String, Invalid> {
    let header = ["round", "player", "move", "result"].map(String::from);
    let rows = games::log(record, &games::credits(record)?)?.into_iter().map(
        |CreditedLine { line, name, .. }| {
            [line.round.to_string(), name, line.action, line.result].map(as_text)
        },
    );
    let mut table = csv::Writer::from_writer(Vec::new());
    for row in std::iter::once(header).chain(rows) {
        table.write_record(row).expect("rows of one length, written to memory");
    }
    Ok(String::from_utf8_lossy(&table.into_inner().expect("written to memory")).into_owned())
}

/// An apostrophe stops a spreadsheet from running a cell as a formula. Where the list separator is
/// a semicolon, a spreadsheet starts a new cell after each one.
pub(super) fn as_text(cell: String) -> String {
    // The isolates that the screen puts around a name would only be litter in a cell.
    let cell = cell.replace(|c| matches!(c, '\u{2066}'..='\u{2069}'), "");
    let starts_formula = |part: &str| {
        part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let parts =
        cell.split(';').map(|part| if starts_formula(part) { format!("'{part}") } else { part.to_owned() });
    parts.collect::<Vec<_>>().join(";")
}
