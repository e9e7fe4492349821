//! A line of JSON as a position that can arise, and back.

use engine::json::{self, Object, Unreadable};
use engine::seat::Seat;
use liars::rules::{Bid, Bystander, Cup, LivesLost, Position, Rules};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub enum Question {
    Turn(Position),
    OutOfTurn(Bystander),
}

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
    lives: Option<Vec<u8>>,
    opener: Option<Seat>,
    seat: Option<Seat>,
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

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "snake_case")]
enum Written<'a> {
    Duel {
        hand: Cup,
        bids: &'a [Bid],
    },
    Dudo {
        options: Rules,
        dice: &'a [u8],
        #[serde(skip_serializing_if = "Option::is_none")]
        lives: Option<&'a [u8]>,
        opener: Seat,
        palifico: bool,
        hand: Cup,
        bids: &'a [Bid],
    },
}

/// No field is left to its default, so that another program needs to know none.
pub fn written(position: &Position) -> Value {
    let &Position { rules: options, ref dice, opener, palifico, hand, ref bids, .. } = position;
    let lives = options.has_lives().then(|| position.stakes());
    json!(if options.is_duel() {
        Written::Duel { hand, bids }
    } else {
        Written::Dudo { options, dice, lives: lives.as_deref(), opener, palifico, hand, bids }
    })
}

/// `None` for a blank line.
pub fn read(line: &[u8]) -> Result<Option<Question>, String> {
    let object = match json::parse(line) {
        Err(Unreadable::Empty) => return Ok(None),
        parsed => parsed.map_err(said_of_a_line)?,
    };
    let (position, seat) = match fields::<Heading>(&object)?.game {
        Name::Duel => {
            fields(&object).map(|DuelFields { hand, bids }| (Position::in_duel(hand, &bids), None))?
        }
        Name::Dudo => {
            let DudoFields { options, dice, lives, opener, seat, palifico, hand, bids } =
                fields(without_stray_options(&object)?)?;
            let lives_lost = lives.map_or(Ok(LivesLost::default()), |lives| lost(options, &dice, &lives))?;
            let opener = opener.unwrap_or(Seat::FIRST);
            (
                Position { lives_lost, opener, palifico, bids, ..Position::at_start(options, &dice, hand) },
                seat,
            )
        }
    };
    Ok(Some(match seat {
        None => position.check().map(|()| Question::Turn(position))?,
        Some(seat) => {
            let bystander = Bystander { seat, position };
            bystander.check().map(|()| Question::OutOfTurn(bystander))?
        }
    }))
}

/// From the `lives` that each seat has left.
fn lost(rules: Rules, dice: &[u8], lives: &[u8]) -> Result<LivesLost, String> {
    let is_ghost = |&seat: &usize| dice[seat] == 0 && lives[seat] > 0;
    Err(if !rules.has_lives() {
        "lives: there are none unless the option \"cost\" is \"life\"".to_owned()
    } else if lives.len() != dice.len() {
        format!("lives: it takes a number for each of the {} seats, not {}", dice.len(), lives.len())
    } else if let Some(count) = lives.iter().find(|&&count| count > rules.lives) {
        format!("lives: a seat has 0 to {}, not {count}", rules.lives)
    } else if let Some(seat) = (0..dice.len()).find(is_ghost) {
        format!("lives: seat {seat} has no dice, so it has no life")
    } else {
        return Ok(std::array::from_fn(|seat| lives.get(seat).map_or(0, |left| rules.lives - left)));
    })
}

/// Beside `options`, a rule would be passed over, and the answer be for another game.
fn without_stray_options(object: &Object) -> Result<&Object, String> {
    let options = json::field(object, "options").ok().flatten().and_then(Value::as_object);
    let is_stray = |name: &&String| {
        let Ok(Some(value)) = json::field(object, name) else { return false };
        let is_rule = json::lenient::<Rules>(&json!({*name: value})).is_ok();
        is_rule && options.is_none_or(|options| matches!(json::field(options, name), Ok(None)))
    };
    // A position's own `lives` and `opener` have values of other kinds than the options.
    let names = json::object_of(&Rules::DUDO);
    let stray = names.keys().filter(|name| !["dice", "palifico"].contains(&name.as_str())).find(is_stray);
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
