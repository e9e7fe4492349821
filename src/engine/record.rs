//! A match as it is stored: who played what, and every step. One envelope serves all games.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::engine::player::Player;
use crate::engine::seat::{BySeat, Seat};
use crate::json::{self, Mismatch, Object, Unreadable};

pub const FORMAT: u32 = 1;

/// Options and steps stay JSON here; `Replay::new` gives them their game's types and checks them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub format: u32,
    pub game: String,
    #[serde(default, deserialize_with = "date", skip_serializing_if = "Option::is_none")]
    pub date: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Object::is_empty")]
    pub options: Object,
    pub players: Vec<Player>,
    pub steps: Vec<Value>,
    /// Fields that this version does not know, in the shape of the file, to be written back.
    #[serde(skip)]
    pub unknown: Object,
}

impl Record {
    /// Reads the envelope. Whether the steps are legal is for the game to say.
    pub fn from_json(mut document: Object) -> Result<Self, Unreadable> {
        json::check_format(&document, FORMAT)?;
        // Options and steps are kept whole, with whatever they hold.
        let options = entry(&mut document, "options").and_then(Value::as_object_mut).map(std::mem::take);
        let steps = entry(&mut document, "steps").and_then(Value::as_array_mut).map(std::mem::take);
        let document = Value::Object(document);
        let mut record: Self = json::lenient(&document)?;
        record.game = record.game.trim().to_lowercase();
        for (index, player) in record.players.iter().enumerate() {
            if let Some(bluff @ 101..) = player.computer.and_then(|computer| computer.bluff) {
                let mismatch = Mismatch::expected(tr!("{0} to {1}", 0, 100), &bluff.into());
                return Err(mismatch.within(&format!("players[{index}].computer.bluff")).into());
            }
        }
        record.options = options.unwrap_or_default();
        if let Some(Value::Object(unknown)) = leftovers(&document, &json::object_of(&record).into()) {
            record.unknown = unknown;
        }
        record.steps = steps.unwrap_or_default();
        Ok(record)
    }

    /// The text of its file.
    pub fn to_json(&self) -> String {
        let mut document = json::object_of(self);
        graft(&mut document, &self.unknown);
        json::to_text(&document)
    }

    /// Whether this is the same match as `earlier`, and holds all that `earlier` does.
    pub fn continues(&self, earlier: &Self) -> bool {
        let same_player = |(now, then): (&Player, &Player)| {
            now.name == then.name && now.computer == then.computer && now.helped >= then.helped
        };
        (&self.game, self.date, &self.options) == (&earlier.game, earlier.date, &earlier.options)
            && self.players.len() == earlier.players.len()
            && self.players.iter().zip(&earlier.players).all(same_player)
            && self.steps.starts_with(&earlier.steps)
    }

    /// The players' names. A game may add the name of a side of its own.
    pub fn names(&self) -> BySeat<String> {
        Seat::ALL.into_iter().zip(&self.players).map(|(seat, player)| player.shown_name(seat)).collect()
    }

    pub fn player(&self, seat: impl Into<Seat>) -> Option<&Player> {
        self.players.get(seat.into().index())
    }

    /// The seats that no computer plays.
    pub fn people(&self) -> Vec<Seat> {
        let is_person = |&seat: &Seat| self.player(seat).is_some_and(|player| player.computer.is_none());
        Seat::ALL.into_iter().filter(is_person).collect()
    }
}

fn entry<'a>(document: &'a mut Object, name: &str) -> Option<&'a mut Value> {
    let key = json::find_key(document, name)?.clone();
    document.get_mut(&key)
}

/// ISO 8601. Without an offset it is local time, as a person would mean it.
fn date<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Timestamp>, D::Error> {
    let Some(text) = Option::<String>::deserialize(input)?.filter(|text| !text.trim().is_empty()) else {
        return Ok(None);
    };
    let local = |_| {
        let time: jiff::civil::DateTime = text.trim().parse()?;
        time.to_zoned_datetime(TimeZone::system()).map(|zoned| zoned.timestamp())
    };
    text.trim().parse().or_else(local).map(Some).map_err(|_: jiff::Error| {
        serde::de::Error::custom(Mismatch::expected(
            tr!("a date such as {0}", "2026-03-31T19:30:00Z"),
            &text.into(),
        ))
    })
}

/// What `found` holds beyond `understood`. In a list, `null` keeps the place of an item with nothing more.
fn leftovers(found: &Value, understood: &Value) -> Option<Value> {
    match (found, understood) {
        (Value::Object(found), Value::Object(understood)) => {
            let rest = found.iter().filter_map(|(key, value)| match json::find_key(understood, key) {
                Some(known) => Some((known.clone(), leftovers(value, &understood[known])?)),
                None => Some((key.clone(), value.clone())),
            });
            Some(rest.collect::<Object>()).filter(|rest| !rest.is_empty()).map(Value::Object)
        }
        (Value::Array(found), Value::Array(understood)) => {
            let rest: Vec<_> =
                found.iter().zip(understood).map(|(item, known)| leftovers(item, known)).collect();
            rest.iter().any(Option::is_some).then(|| rest.into())
        }
        _ => None,
    }
}

/// Puts [`leftovers`] back. A field that `document` has keeps its value.
fn graft(document: &mut Object, unknown: &Object) {
    for (key, extra) in unknown {
        let key = json::find_key(document, key).unwrap_or(key).clone();
        match (document.get_mut(&key), extra) {
            (None, _) => drop(document.insert(key, extra.clone())),
            (Some(Value::Object(inner)), Value::Object(extra)) => graft(inner, extra),
            (Some(Value::Array(items)), Value::Array(extras)) => {
                for pair in items.iter_mut().zip(extras) {
                    if let (Value::Object(inner), Value::Object(extra)) = pair {
                        graft(inner, extra);
                    }
                }
            }
            _ => {}
        }
    }
}
