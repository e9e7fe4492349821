//! Fields that this version does not know, on their way from a file back into it.
//! They can be most of a file, so they are moved or borrowed, and not copied.

use std::collections::HashMap;

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::fields::letters;
use super::{Object, find_key};

/// What `found` holds beyond `understood`, or `null` if that is nothing.
pub fn leftovers(found: Value, understood: &Value) -> Value {
    let (Value::Object(found), Value::Object(understood)) = (found, understood) else { return Value::Null };
    let mut rest = Object::with_capacity(found.len());
    for (key, value) in found {
        match find_key(understood, &key) {
            Some(known) => match leftovers(value, &understood[known]) {
                Value::Null => None,
                inner => rest.insert(known.clone(), inner),
            },
            None => rest.insert(key, value),
        };
    }
    if rest.is_empty() { Value::Null } else { rest.into() }
}

/// Writes `known` with its [`leftovers`] put back. A field that `known` has keeps its value.
pub struct Grafted<'a> {
    pub known: &'a Value,
    pub leftovers: &'a Value,
}

impl Serialize for Grafted<'_> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        let (Value::Object(fields), Value::Object(rest)) = (self.known, self.leftovers) else {
            return self.known.serialize(output);
        };
        let known =
            fields.iter().map(|(key, known)| (key, Grafted { known, leftovers: &self.leftovers[key] }));
        let unknown = rest.iter().filter(|(key, _)| find_key(fields, key).is_none());
        let unknown = unknown.map(|(key, known)| (key, Grafted { known, leftovers: &Value::Null }));
        output.collect_map(known.chain(unknown))
    }
}

/// Adds to `kept` the fields of `other` that it has in no spelling, at any depth.
pub fn absorb(kept: &mut Value, other: &Value) {
    match (kept, other) {
        (Value::Object(kept), Value::Object(other)) => absorb_fields(kept, other),
        (Value::Array(kept), Value::Array(other)) if kept.len() == other.len() => {
            kept.iter_mut().zip(other).for_each(|(kept, other)| absorb(kept, other));
        }
        _ => {}
    }
}

pub fn absorb_fields(kept: &mut Object, other: &Object) {
    if kept == other {
        return;
    }
    // A field in two spellings is left alone: adding to one would set it against the other.
    let mut keys = HashMap::<String, Option<String>>::new();
    for key in kept.keys() {
        keys.entry(letters(key).collect()).and_modify(|only| *only = None).or_insert(Some(key.clone()));
    }
    for (key, value) in other {
        match keys.get_mut(&letters(key).collect::<String>()).map(Option::take) {
            Some(Some(own)) => absorb(&mut kept[&own], value),
            Some(None) => {}
            None => drop(kept.insert(key.clone(), value.clone())),
        }
    }
}
