//! Finding a field, however its name is spelled.

use serde_json::Value;

use super::lenient::whole_number;
use super::{Mismatch, Object, brief};

/// The field `name` in any spelling. `null` counts as absent, and spellings that disagree are refused.
/// Only known fields are looked up, so unknown ones may differ in nothing but case.
pub fn field<'a>(object: &'a Object, name: &str) -> Result<Option<&'a Value>, Mismatch> {
    let mut last = None;
    for (_, value) in object.iter().filter(|(key, value)| !value.is_null() && same_word(key, name)) {
        // Against its neighbour, so that no value is compared more than twice.
        if last.replace(value).is_some_and(|before| !same_value(before, value)) {
            return Err(two_values(name));
        }
    }
    Ok(last)
}

/// Like [`field`], and takes every spelling out of `object`.
pub fn take_field(object: &mut Object, name: &str) -> Result<Option<Value>, Mismatch> {
    field(object, name)?;
    let key = sole_key(object, name);
    Ok(object.shift_remove(&key).filter(|value| !value.is_null()))
}

/// The key under which `object` holds `name`. One with a value comes before one with `null`.
pub fn find_key<'a>(object: &'a Object, name: &str) -> Option<&'a String> {
    let spellings = object.iter().filter(|(key, _)| same_word(key, name));
    spellings.min_by_key(|(_, value)| value.is_null()).map(|(key, _)| key)
}

/// The key to write `name` under. Other spellings are dropped, since they would then disagree.
pub fn sole_key(object: &mut Object, name: &str) -> String {
    let kept = find_key(object, name).map_or(name, String::as_str).to_owned();
    object.retain(|key, _| *key == kept || !same_word(key, name));
    kept
}

/// An unknown field that is one slip of the finger from a missing one of `names`, or two from a long one.
pub fn misspelling(object: &Object, names: &[&str]) -> Option<Mismatch> {
    let is_near = |key: &str, name: &str| {
        let [key, name] = [key, name].map(|word| letters(word).collect::<String>());
        let slips = if name.len() < 8 { 1 } else { 2 };
        key.len().abs_diff(name.len()) <= 4 * slips && strsim::osa_distance(&key, &name) <= slips
    };
    let missing: Vec<&&str> = names.iter().filter(|name| matches!(field(object, name), Ok(None))).collect();
    object.keys().filter(|key| !names.iter().any(|name| same_word(key, name))).find_map(|key| {
        let name = missing.iter().find(|name| is_near(key, name))?;
        Some(Mismatch::new(tr!(
            "unknown field \"{0}\"; did you mean \"{1}\"?",
            brief(key).escape_debug(),
            name
        )))
    })
}

pub(super) fn two_values(name: &str) -> Mismatch {
    Mismatch::new(tr!("\"{0}\" has two different values", brief(name)))
}

/// `Points-To-Win`, `pointsToWin` and `points_to_win` are one word.
pub fn same_word(a: &str, b: &str) -> bool {
    a == b || letters(a).eq(letters(b))
}

pub fn letters(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|&c| !(c.is_whitespace() || c == '_' || c == '-')).map(|c| c.to_ascii_lowercase())
}

/// Text must match exactly, because it may be a name.
fn same_value(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same_value(a, b))
        }
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| same_value(a, b)))
        }
        (Value::Number(_), _) | (_, Value::Number(_)) if whole_number(a).is_some() => {
            whole_number(a) == whole_number(b)
        }
        _ => a == b,
    }
}
