//! A line of JSON as a position that can arise in either game of Liar's Dice.

use engine::dice::Hand;
use engine::game::Game;
use engine::json::{self, Object, Unreadable};
use engine::seat::Seat;
use liars::dudo::{self, Cup, Dudo};
use liars::duel;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

/// What the player to move knows.
pub enum Position {
    Duel(DuelPosition),
    Dudo(dudo::Position),
}

#[derive(Deserialize)]
pub struct DuelPosition {
    pub hand: Hand,
    #[serde(default)]
    pub bids: Vec<duel::Bid>,
}

#[derive(Deserialize)]
struct DudoFields {
    #[serde(default)]
    options: dudo::Options,
    dice: Vec<u8>,
    opener: Option<Seat>,
    #[serde(default)]
    palifico: bool,
    hand: Cup,
    #[serde(default)]
    bids: Vec<dudo::Bid>,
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

impl Position {
    /// `None` for a blank line.
    pub fn read(line: &[u8]) -> Result<Option<Self>, String> {
        let object = match json::parse(line) {
            Err(Unreadable::Empty) => return Ok(None),
            parsed => parsed.map_err(said_of_a_line)?,
        };
        Ok(Some(match fields::<Heading>(&object)?.game {
            Name::Duel => Self::Duel(checked_duel(fields(&object)?)?),
            Name::Dudo => Self::Dudo(checked_dudo(fields(without_stray_options(&object)?)?)?),
        }))
    }
}

/// Beside `options`, a rule would be passed over, and the answer be for another game.
fn without_stray_options(object: &Object) -> Result<&Object, String> {
    let is_stray = |name: &&str| {
        let Ok(Some(value)) = json::field(object, name) else { return false };
        let is_rule = json::lenient::<dudo::Options>(&json!({*name: value})).is_ok();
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

fn checked_duel(position: DuelPosition) -> Result<DuelPosition, String> {
    for (index, (&standing, &bid)) in (1..).zip(position.bids.iter().zip(position.bids.iter().skip(1))) {
        if bid <= standing {
            return Err(format!("bids[{index}]: {}", duel::Refusal::NotARaise { bid, standing }));
        }
    }
    Ok(position)
}

fn checked_dudo(fields: DudoFields) -> Result<dudo::Position, String> {
    let DudoFields { options, dice, opener, palifico, hand, bids } = fields;
    let (opener, dice) = (opener.unwrap_or(Seat::FIRST), dice.into_iter().collect());
    let position = dudo::Position { options, dice, opener, palifico, hand, bids };
    check_table(&position)?;
    let (terms, mut standing) = (position.terms(), None);
    for (index, &bid) in position.bids.iter().enumerate() {
        terms.check(standing, dudo::Move::Bid(bid)).map_err(|rule| format!("bids[{index}]: {rule}"))?;
        standing = Some(bid);
    }
    let mover = position.to_move();
    let (seat, has, found) = (mover.index(), position.dice[mover], hand.len());
    if found != usize::from(has) {
        return Err(format!("hand: seat {seat} is to move, and its number of dice is {has}, not {found}"));
    }
    Ok(position)
}

fn check_table(
    &dudo::Position { options, ref dice, opener, palifico, .. }: &dudo::Position,
) -> Result<(), String> {
    let (seats, still_in) = (Dudo::seats(&options), dice.iter().filter(|&&count| count > 0).count());
    let fault = if !seats.contains(&dice.len()) {
        format!("dice: a table has {} to {} seats, not {}", seats.start(), seats.end(), dice.len())
    } else if let Some(count) = dice.iter().find(|&&count| count > options.dice) {
        format!("dice: a seat has 0 to {}, not {count}", options.dice)
    } else if still_in < 2 {
        "dice: a round needs two seats with dice".to_owned()
    } else if dice.get(opener.index()).is_none_or(|&count| count == 0) {
        format!("opener: nobody is playing in seat {}", opener.index())
    } else if !palifico {
        return Ok(());
    } else if !options.palifico {
        "palifico: the options turn it off".to_owned()
    } else if dice[opener] != 1 || options.dice == 1 {
        "palifico: the opener must have just dropped to one die".to_owned()
    } else if still_in < 3 {
        "palifico: it needs three seats with dice".to_owned()
    } else {
        return Ok(());
    };
    Err(fault)
}
