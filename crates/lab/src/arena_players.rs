//! The arena's `--players`.

use std::fmt;
use std::str::FromStr;

use liars::players::Entrant;

const RUN: &str = "run:";
const COACH: &str = "coach";

#[derive(Clone, Debug)]
pub enum Player {
    Own(Entrant),
    /// A command.
    Run(String),
    /// One who follows every hint.
    Coach,
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Own(entrant) => entrant.fmt(f),
            Self::Coach => f.write_str(COACH),
            Self::Run(command) => write!(f, "{RUN}{command}"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Players(pub Vec<Player>);

impl FromStr for Players {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut players, mut rest) = (Vec::new(), Some(text));
        while let Some(text) = rest.map(str::trim_start) {
            let end = if text.starts_with(RUN) { end_of_command(text)? } else { text.find(',') };
            rest = end.map(|end| &text[end + 1..]);
            let name = text[..end.unwrap_or(text.len())].trim_end();
            let is_after_command = matches!(players.last(), Some(Player::Run(_)));
            let advice = if is_after_command { "; a comma within a command goes in quotes" } else { "" };
            players.push(match name.strip_prefix(RUN) {
                Some("") => return Err(format!("{RUN} needs a command")),
                Some(command) => Player::Run(command.to_owned()),
                None if name == COACH => Player::Coach,
                None => Player::Own(name.parse().map_err(|why| format!("'{name}': {why}{advice}"))?),
            });
        }
        Ok(Self(players))
    }
}

/// The first comma that the shell would find unquoted.
fn end_of_command(text: &str) -> Result<Option<usize>, String> {
    let (mut quote, mut letters) = (None, text.char_indices());
    while let Some((index, letter)) = letters.next() {
        match (quote, letter) {
            (None, ',') => return Ok(Some(index)),
            (None | Some('"'), '\\') if cfg!(unix) => drop(letters.next()),
            (None, '"' | '\'') => quote = Some(letter),
            _ if quote == Some(letter) => quote = None,
            _ => {}
        }
    }
    quote.map_or(Ok(None), |quote| Err(format!("a command lacks its closing {quote}")))
}
