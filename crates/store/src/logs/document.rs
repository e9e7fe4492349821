//! How a log's file is read and changed.

use std::collections::BTreeMap;
use std::path::Path;

use engine::json::{self, Mismatch, Object, Unreadable};
use engine::player::{name_key, tidy_name};
use serde::Deserialize;
use serde_json::Value;

use super::Log;
use super::keys::{objects_called, proofread, rekey};
use crate::{Fault, read};

const FORMAT: u32 = 1;

pub struct Document<L> {
    fields: Object,
    /// By each profile's key.
    pub logs: BTreeMap<String, L>,
}

#[derive(Deserialize)]
struct Contents {
    #[serde(default)]
    players: Object,
}

impl<L: Log> Document<L> {
    /// A file that is not there is an empty one.
    pub fn read(directory: &Path) -> Result<Self, Fault> {
        let fields = match read::stored_document(&directory.join(L::FILE)) {
            Err(fault) if fault.is_absence() => Object::new(),
            fields => fields?,
        };
        json::check_format(&fields, FORMAT)?;
        Ok(Self::of(fields).map_err(Unreadable::from)?)
    }

    /// A field that is nearly right is refused, since its progress would be passed over.
    fn of(mut fields: Object) -> Result<Self, Mismatch> {
        proofread(&fields, &["players"])?;
        for players in objects_called(&mut fields, "players") {
            players.values_mut().filter_map(Value::as_object_mut).try_for_each(L::respell)?;
            rekey::<L>(players, |name, _| Some(name_key(&tidy_name(name))));
        }
        let log = |(key, entry): (String, Value)| {
            let log = entry.as_object().map_or_else(|| json::lenient(&entry), json::proofread);
            log.map_err(|it| it.within(&json::brief(&key)).within("players")).map(|log| (key, log))
        };
        let Contents { players } = json::lenient_object(&fields)?;
        Ok(Self { logs: players.into_iter().map(log).collect::<Result<_, _>>()?, fields })
    }

    pub fn text_with(mut self, changes: &[(String, L::Change)]) -> Result<String, Fault> {
        *place_of(&mut self.fields, "format") = FORMAT.into();
        let players = object_in(place_of(&mut self.fields, "players"));
        for (key, change) in changes {
            let log = self.logs.entry(key.clone()).or_default();
            let before = json::object_of(log).into();
            log.note(change);
            write_changes(&before, &json::object_of(log).into(), players.entry(key).or_insert(Value::Null));
        }
        json::to_text(&self.fields).map_err(Fault::Unwritable)
    }
}

/// Touches only what differs, so whatever else the file holds stays.
fn write_changes(before: &Value, now: &Value, stored: &mut Value) {
    match (before, now, stored) {
        (_, Value::Object(fields), stored) => {
            let stored = object_in(stored);
            let known = before.as_object().into_iter().flat_map(Object::keys);
            for gone in known.filter(|name| !fields.contains_key(*name)) {
                stored.retain(|key, _| !json::same_word(key, gone));
            }
            for (name, value) in fields.iter().filter(|&(name, value)| before.get(name) != Some(value)) {
                write_changes(&before[name], value, place_of(stored, name));
            }
        }
        (Value::Array(before), Value::Array(now), Value::Array(stored)) if now.starts_with(before) => {
            stored.extend_from_slice(&now[before.len()..]);
        }
        (_, _, stored) => *stored = now.clone(),
    }
}

fn place_of<'a>(object: &'a mut Object, name: &str) -> &'a mut Value {
    let key = json::sole_key(object, name);
    object.entry(key).or_insert(Value::Null)
}

fn object_in(value: &mut Value) -> &mut Object {
    match value {
        Value::Object(object) => object,
        other => {
            *other = Object::new().into();
            object_in(other)
        }
    }
}
