//! How a file of settings is read and changed, one setting at a time.

use serde_json::Value;

use super::{FORMAT, Settings};
use crate::json::{self, Mismatch, Object};

impl Settings {
    /// Takes each setting that fits, and names each that does not and so keeps its default.
    pub fn from_json(document: &Object) -> (Self, Vec<Mismatch>) {
        let mut reading = Reading { accepted: Self::default().tree(), refused: Vec::new() };
        reading.offer("", "", &document.clone().into());
        (json::lenient(&reading.accepted).unwrap_or_default(), reading.refused)
    }

    /// Writes into `document` the settings that differ from `before` and those that it lacks.
    pub fn write_changes(&self, before: &Self, document: &mut Object) {
        if json::find_key(document, "format").is_none() {
            document.insert("format".to_owned(), FORMAT.into());
        }
        let mut root = Value::Object(std::mem::take(document));
        write_changes(&self.tree(), &before.tree(), &Self::default().tree(), &mut root);
        if let Value::Object(changed) = root {
            *document = changed;
        }
    }

    /// Every setting as JSON, with `null` for those that are left to the level.
    fn tree(&self) -> Value {
        let mut tree = Value::Object(json::object_of(self));
        tree["computer"]["bluff"] = self.computer.bluff.into();
        tree["second_computer"]["bluff"] = self.second_computer.bluff.into();
        tree
    }
}

struct Reading {
    /// Always a valid tree of settings.
    accepted: Value,
    refused: Vec<Mismatch>,
}

impl Reading {
    /// `pointer` finds the setting in the tree, and `name` is what a message calls it.
    fn offer(&mut self, pointer: &str, name: &str, found: &Value) {
        match (self.accepted.pointer(pointer).cloned(), found) {
            (None, _) | (_, Value::Null) => {}
            (Some(Value::Object(group)), Value::Object(found)) => {
                for (key, value) in group.keys().filter_map(|key| Some((key, json::field(found, key)?))) {
                    self.offer(&format!("{pointer}/{key}"), format!("{name}.{key}").trim_matches('.'), value);
                }
            }
            (Some(Value::Array(_)), Value::Array(found)) => {
                for (index, value) in found.iter().enumerate() {
                    self.offer(&format!("{pointer}/{index}"), &format!("{name}[{index}]"), value);
                }
            }
            _ => {
                let mut trial = self.accepted.clone();
                if let Some(slot) = trial.pointer_mut(pointer) {
                    *slot = found.clone();
                }
                match json::lenient::<Settings>(&trial) {
                    Ok(_) => self.accepted = trial,
                    Err(mismatch) => self.refused.push(Mismatch { path: name.to_owned(), ..mismatch }),
                }
            }
        }
    }
}

/// What the file lacks gets its default, which is what it meant already.
fn write_changes(now: &Value, before: &Value, default: &Value, stored: &mut Value) {
    if stored.is_null() {
        *stored = default.clone();
    }
    match (now, stored) {
        (Value::Object(group), Value::Object(stored)) => {
            for (name, value) in group {
                let key = json::find_key(stored, name).unwrap_or(name).clone();
                write_changes(value, &before[name], &default[name], stored.entry(key).or_insert(Value::Null));
            }
        }
        (Value::Array(items), Value::Array(stored)) => {
            stored.resize(stored.len().max(items.len()), Value::Null);
            for (index, (item, stored)) in items.iter().zip(stored).enumerate() {
                write_changes(item, &before[index], &default[index], stored);
            }
        }
        (_, stored) if now != before => *stored = now.clone(),
        _ => {}
    }
}
