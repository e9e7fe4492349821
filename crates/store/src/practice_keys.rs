//! The keys of `practice.json`, however an editor has spelled them.

use std::collections::HashMap;

use engine::json::{self, Mismatch, Object};
use engine::player::{name_key, tidy_name};
use liars::coach::{PuzzleKind, Slip};
use serde_json::Value;
use serde_json::map::Entry;

/// Gives names, kinds of drill and mistakes the keys under which they are looked up.
/// A key that is nearly right is refused, since its progress would be passed over.
pub fn respell(document: &mut Object) -> Result<(), Mismatch> {
    let kinds: Vec<&str> =
        PuzzleKind::DRILLS.into_iter().chain([PuzzleKind::Retry]).map(PuzzleKind::key).collect();
    let proofread = |object: &Object, names: &[&str]| json::misspelling(object, names).map_or(Ok(()), Err);
    let drill =
        |key: &str, _: &Value| kinds.iter().find(|kind| json::same_word(key, kind)).map(|&it| it.to_owned());
    let mistake = |_: &str, card: &Value| {
        Some(json::lenient::<Slip>(json::field(card.as_object()?, "mistake").ok()??).ok()?.key())
    };
    proofread(document, &["players"])?;
    for players in objects_called(document, "players") {
        for training in players.values_mut().filter_map(Value::as_object_mut) {
            proofread(training, &["drills", "mistakes"])?;
            for drills in objects_called(training, "drills") {
                rekey(drills, drill);
                proofread(drills, &kinds)?;
                let mut tallies = drills.values().filter_map(Value::as_object);
                tallies
                    .try_for_each(|tally| proofread(tally, &["tried", "right", "streak", "difficulty"]))?;
            }
            objects_called(training, "mistakes").for_each(|mistakes| rekey(mistakes, mistake));
        }
        rekey(players, |name, _| Some(name_key(&tidy_name(name))));
    }
    Ok(())
}

fn objects_called<'a>(object: &'a mut Object, name: &'a str) -> impl Iterator<Item = &'a mut Object> {
    object
        .iter_mut()
        .filter(move |(key, _)| json::same_word(key, name))
        .filter_map(|(_, it)| it.as_object_mut())
}

/// Entries that come to share a key are joined. As anywhere, `null` is nothing.
fn rekey(map: &mut Object, key_of: impl Fn(&str, &Value) -> Option<String>) {
    for (key, value) in std::mem::take(map).into_iter().filter(|(_, value)| !value.is_null()) {
        match map.entry(key_of(&key, &value).unwrap_or(key)) {
            Entry::Vacant(place) => drop(place.insert(value)),
            Entry::Occupied(kept) if *kept.get() == value => {}
            Entry::Occupied(kept) => join(kept.into_mut(), value),
        }
    }
}

/// Answers add up. Of anything else, the first stays.
fn join(kept: &mut Value, other: Value) {
    let (Value::Object(kept), Value::Object(other)) = (kept, other) else { return };
    let letters = |key: &str| json::letters(key).collect::<String>();
    let spellings: HashMap<String, String> = kept.keys().map(|key| (letters(key), key.clone())).collect();
    for (key, value) in other {
        let word = letters(&key);
        let own = kept.entry(spellings.get(&word).unwrap_or(&key)).or_insert(Value::Null);
        match (json::lenient::<u32>(own), json::lenient::<u32>(&value)) {
            (Ok(a), Ok(b)) if word == "tried" || word == "right" => *own = a.saturating_add(b).into(),
            _ if own.is_null() => *own = value,
            _ => join(own, value),
        }
    }
}
