//! How a file of settings is read and changed, one setting at a time.

use engine::json::{self, Mismatch, Object, Unreadable};
use serde_json::{Value, json};

use super::{FORMAT, SavedRules, Settings};

const SAVED_RULES: &str = "saved_rules";

impl Settings {
    /// Refuses a file from a newer version, and one that gives a setting two values.
    pub fn checked(document: Object) -> Result<Object, Unreadable> {
        json::check_format(&document, FORMAT)?;
        check_spellings(&document, &Self::default().tree())?;
        Ok(document)
    }

    /// Takes each setting that fits, and names each that does not and so keeps its default.
    pub fn from_json(document: Object) -> (Self, Vec<Mismatch>) {
        let default = Self::default().tree();
        let mut reading = Reading { accepted: default.clone(), refused: Vec::new() };
        let list = json::field(&document, SAVED_RULES).ok().flatten().and_then(Value::as_array);
        let (saved_rules, refused) = SavedRules::read_all(list.map_or(&[], Vec::as_slice));
        reading.offer("", "", &default, document.into());
        reading.refused.extend(refused.into_iter().map(|mismatch| mismatch.within(SAVED_RULES)));
        (Self { saved_rules, ..json::lenient(&reading.accepted).unwrap_or_default() }, reading.refused)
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
        if self.saved_rules != before.saved_rules {
            let key = json::sole_key(document, SAVED_RULES);
            write_saved_rules(&self.saved_rules, &before.saved_rules, &mut document[&key]);
        }
    }

    /// Every setting as JSON, with `null` for those that are left to the level.
    /// Saved rules go by their names and not by their places, so they are left out.
    fn tree(&self) -> Value {
        let mut tree = Value::Object(json::object_of(self));
        for (key, computer) in [("computer", self.computer), ("second_computer", self.second_computer)] {
            tree[key]["bluff"] = computer.bluff.into();
            tree[key]["character"] = json!(computer.character);
        }
        tree[SAVED_RULES] = Value::Array(Vec::new());
        tree
    }
}

struct Reading {
    /// A valid tree of settings, except while one is on trial.
    accepted: Value,
    refused: Vec<Mismatch>,
}

impl Reading {
    /// `pointer` finds the setting in the tree, and `name` is what a message calls it.
    fn offer(&mut self, pointer: &str, name: &str, default: &Value, found: Value) {
        match (default, found) {
            (_, Value::Null) => {}
            (Value::Object(group), Value::Object(mut found)) => {
                let is_unknown = |key: &&String| !group.keys().any(|known| json::same_word(key, known));
                let unknown: Object =
                    found.keys().filter(is_unknown).map(|key| (key.clone(), true.into())).collect();
                for (key, default) in group {
                    let spelling = json::find_key(&found, key).cloned();
                    let value = spelling.and_then(|key| found.swap_remove(&key)).unwrap_or_default();
                    let name = format!("{name}.{key}");
                    if let Some(slip) = value.is_null().then(|| json::misspelling(&unknown, &[key])).flatten()
                    {
                        self.refused.push(Mismatch { path: name.trim_matches('.').to_owned(), ..slip });
                    }
                    self.offer(&format!("{pointer}/{key}"), name.trim_matches('.'), default, value);
                }
            }
            (Value::Array(items), Value::Array(found)) => {
                for (index, (default, value)) in items.iter().zip(found).enumerate() {
                    self.offer(&format!("{pointer}/{index}"), &format!("{name}[{index}]"), default, value);
                }
            }
            (_, found) => {
                self.set(pointer, found);
                if let Err(mismatch) = json::lenient::<Settings>(&self.accepted) {
                    self.set(pointer, default.clone());
                    self.refused.push(Mismatch { path: name.to_owned(), ..mismatch });
                }
            }
        }
    }

    fn set(&mut self, pointer: &str, value: Value) {
        if let Some(slot) = self.accepted.pointer_mut(pointer) {
            *slot = value;
        }
    }
}

fn check_spellings(found: &Object, default: &Value) -> Result<(), Mismatch> {
    for (name, default) in default.as_object().into_iter().flatten() {
        if let Some(Value::Object(group)) = json::field(found, name)? {
            check_spellings(group, default).map_err(|mismatch| mismatch.within(name))?;
        }
    }
    Ok(())
}

/// Entries that this window has not touched stay, be they bad or another window's.
fn write_saved_rules(now: &[SavedRules], before: &[SavedRules], stored: &mut Value) {
    let mut entries = stored.as_array_mut().map(std::mem::take).unwrap_or_default();
    for gone in before.iter().filter(|old| !now.iter().any(|it| it.is_called(&old.name))) {
        entries.retain(|entry| !gone.is_namesake_of(entry));
    }
    for saved in now.iter().filter(|it| !before.contains(it)) {
        let fields = json::object_of(saved).into();
        match entries.iter_mut().find(|entry| saved.is_namesake_of(entry)) {
            Some(entry) => write_changes(&fields, &Value::Null, &fields, entry),
            None => entries.push(fields),
        }
    }
    *stored = entries.into();
}

/// What the file lacks gets its default, which is what it meant already.
fn write_changes(now: &Value, before: &Value, default: &Value, stored: &mut Value) {
    if stored.is_null() {
        *stored = default.clone();
    }
    match (now, stored) {
        (Value::Object(group), Value::Object(stored)) => {
            for (name, value) in group {
                let key = json::sole_key(stored, name);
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
