//! Checks for the files that a designer edits, so that every fault names its field.

use engine::json::{self, Mismatch, within};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

/// [`within`], for a field that may be left out.
pub fn given<'de, D: Deserializer<'de>, const LEAST: u32, const MOST: u32>(
    input: D,
) -> Result<Option<u32>, D::Error> {
    within::<D, _, LEAST, MOST>(input).map(Some)
}

pub fn some<'de, D: Deserializer<'de>, T: Deserialize<'de>, const MOST: usize>(
    input: D,
) -> Result<Vec<T>, D::Error> {
    counted(Vec::deserialize(input)?, MOST).map_err(D::Error::custom)
}

pub fn counted<T>(items: Vec<T>, most: usize) -> Result<Vec<T>, Mismatch> {
    if (1..=most).contains(&items.len()) {
        Ok(items)
    } else {
        Err(Mismatch::new(tr!("expected a list of 1 to {0}, found one of {1}", most, items.len())))
    }
}

/// Refuses unknown fields, because a misspelt one would change the balance unnoticed.
pub fn strict<T: DeserializeOwned + Serialize>(value: &Value) -> Result<T, Mismatch> {
    let typed = json::lenient(value)?;
    check_known(value, &json::object_of(&typed).into())?;
    Ok(typed)
}

pub fn unknown_field<'a>(field: &str, known: impl Iterator<Item = &'a str>) -> Mismatch {
    let known: Vec<_> = known.collect();
    Mismatch::new(tr!("no such field; the fields are {0}", known.join(", "))).within(&format!("{field:.40}"))
}

fn check_known(found: &Value, understood: &Value) -> Result<(), Mismatch> {
    match (found, understood) {
        (Value::Object(found), Value::Object(understood)) => {
            found.iter().try_for_each(|(key, value)| match json::find_key(understood, key) {
                Some(known) => check_known(value, &understood[known]).map_err(|fault| fault.within(known)),
                None => Err(unknown_field(key, understood.keys().map(String::as_str))),
            })
        }
        (Value::Array(found), Value::Array(understood)) => {
            found.iter().zip(understood).enumerate().try_for_each(|(index, (item, known))| {
                check_known(item, known).map_err(|fault| fault.within(&format!("[{index}]")))
            })
        }
        _ => Ok(()),
    }
}
