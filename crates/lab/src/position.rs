//! A line of JSON as a position that can arise.

use engine::json::{self, Object, Unreadable};
use engine::seat::Seat;
use liars::rules::{Bid, Cup, Position, Rules};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

#[derive(Deserialize)]
struct DuelFields {
    hand: Cup,
    #[serde(default)]
    bids: Vec<Bid>,
}

#[derive(Deserialize)]
struct DudoFields {
    #[serde(default)]
    options: Rules,
    dice: Vec<u8>,
    opener: Option<Seat>,
    #[serde(default)]
    palifico: bool,
    hand: Cup,
    #[serde(default)]
    bids: Vec<Bid>,
}

#[derive(Deserialize)]
struct Heading {
    game: Name,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Name {
    Duel,
    Dudo,
}

/// `None` for a blank line.
pub fn read(line: &[u8]) -> Result<Option<Position>, String> {
    let object = match json::parse(line) {
        Err(Unreadable::Empty) => return Ok(None),
        parsed => parsed.map_err(said_of_a_line)?,
    };
    let position = match fields::<Heading>(&object)?.game {
        Name::Duel => fields(&object).map(|DuelFields { hand, bids }| Position::in_duel(hand, &bids))?,
        Name::Dudo => {
            let DudoFields { options, dice, opener, palifico, hand, bids } =
                fields(without_stray_options(&object)?)?;
            let opener = opener.unwrap_or(Seat::FIRST);
            Position { opener, palifico, bids, ..Position::at_start(options, &dice, hand) }
        }
    };
    position.check().map(|()| Some(position))
}

/// Beside `options`, a rule would be passed over, and the answer be for another game.
fn without_stray_options(object: &Object) -> Result<&Object, String> {
    let is_stray = |name: &&str| {
        let Ok(Some(value)) = json::field(object, name) else { return false };
        let is_rule = json::lenient::<Rules>(&json!({*name: value})).is_ok();
        is_rule && json::field(object, "options").is_ok_and(|options| options.is_none())
    };
    let stray = ["ones", "exact"].into_iter().find(is_stray);
    stray.map_or(Ok(object), |name| Err(format!("\"{name}\" belongs in \"options\"")))
}

fn fields<T: DeserializeOwned>(object: &Object) -> Result<T, String> {
    json::proofread(object).map_err(|mismatch| mismatch.to_string())
}

/// The reader's own words are for a file.
fn said_of_a_line(fault: Unreadable) -> String {
    match fault {
        Unreadable::Zeros | Unreadable::Encoding => "it is not UTF-8 text".to_owned(),
        Unreadable::TooDeep => format!("it is nested deeper than the limit of {} levels", json::MAX_DEPTH),
        Unreadable::CutOff { .. } => "it is cut off; a position is on one line".to_owned(),
        Unreadable::Syntax(why) => {
            format!("it is not valid JSON: {}", why.replace("line 1 column", "column"))
        }
        other => other.to_string(),
    }
}
