//! `dice-lab bound --game dudo`.

use std::io::Write;
use std::path::Path;

use liars::dudo::Ones;
use liars::dudo::heads_up::asset::{Asset, BadAsset};
use liars::dudo::heads_up::{self, Book, Matchup};
use serde_json::json;

use super::{as_json, figures, read, unreadable, write};
use crate::Outcome;

pub fn run(
    file: Option<&Path>,
    ones: Ones,
    dice: Option<[u8; 2]>,
    json: bool,
    out: &mut impl Write,
) -> Outcome {
    let refuse = |fault: BadAsset| unreadable(file.unwrap_or(Path::new("Hard's strategy")), fault);
    let bytes = file.map(read).transpose()?;
    let asset = Asset::read(bytes.as_deref().unwrap_or(heads_up::ASSET)).map_err(refuse)?;
    let book = Book::new(asset).ok_or_else(|| refuse(BadAsset::CutOff))?;
    let bound = |matchup| book.bound(matchup).ok_or_else(|| refuse(BadAsset::Damaged));
    if let Some(dice) = dice {
        return write(bound(Matchup { ones, dice })?, json, out);
    }

    let bounds = Matchup::all(ones).map(|matchup| Ok((matchup.dice, bound(matchup)?)));
    let bounds = bounds.collect::<Result<Vec<_>, String>>()?;
    let most = bounds.iter().map(|&(_, best)| figures(best)[0]).fold(0.0, f64::max);
    if json {
        let rows = bounds.iter().map(|&(dice, best)| {
            let mut row = as_json(best);
            row["dice"] = json!(dice);
            row
        });
        return Ok(writeln!(
            out,
            "{}",
            json!({"best_response_wins": most, "bounds": rows.collect::<Vec<_>>()})
        )?);
    }
    writeln!(out, "A perfect counter-strategy wins at most {most:.6} of rounds:")?;
    writeln!(out, "dice      mean  as opener  as second")?;
    for ([opener, second], best) in bounds {
        let [mean, as_opener, as_second] = figures(best);
        writeln!(out, "{opener},{second} {mean:>10.6} {as_opener:>10.6} {as_second:>10.6}")?;
    }
    Ok(())
}
