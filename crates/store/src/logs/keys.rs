//! The keys in a log's file, however an editor has spelled them.

use std::collections::HashMap;

use engine::json::{self, Mismatch, Object};
use serde_json::Value;
use serde_json::map::Entry;

use super::Log;

pub fn proofread(object: &Object, names: &[&str]) -> Result<(), Mismatch> {
    json::misspelling(object, names).map_or(Ok(()), Err)
}

pub fn objects_called<'a>(object: &'a mut Object, name: &'a str) -> impl Iterator<Item = &'a mut Object> {
    object
        .iter_mut()
        .filter(move |(key, _)| json::same_word(key, name))
        .filter_map(|(_, it)| it.as_object_mut())
}

/// Entries that come to share a key are joined. As anywhere, `null` is nothing.
pub fn rekey<L: Log>(map: &mut Object, key_of: impl Fn(&str, &Value) -> Option<String>) {
    for (key, value) in std::mem::take(map).into_iter().filter(|(_, value)| !value.is_null()) {
        match map.entry(key_of(&key, &value).unwrap_or(key)) {
            Entry::Vacant(place) => drop(place.insert(value)),
            Entry::Occupied(kept) if *kept.get() == value => {}
            Entry::Occupied(kept) => join::<L>(kept.into_mut(), value),
        }
    }
}

/// Counts add up. Of anything else, the first stays.
fn join<L: Log>(kept: &mut Value, other: Value) {
    let (Value::Object(kept), Value::Object(other)) = (kept, other) else { return };
    let letters = |key: &str| json::letters(key).collect::<String>();
    let spellings: HashMap<String, String> = kept.keys().map(|key| (letters(key), key.clone())).collect();
    for (key, value) in other {
        let word = letters(&key);
        let own = kept.entry(spellings.get(&word).unwrap_or(&key)).or_insert(Value::Null);
        match (json::lenient::<u32>(own), json::lenient::<u32>(&value)) {
            (Ok(a), Ok(b)) if L::COUNTS.iter().any(|it| json::same_word(it, &word)) => {
                *own = a.saturating_add(b).into()
            }
            _ if own.is_null() => *own = value,
            _ => join::<L>(own, value),
        }
    }
}
