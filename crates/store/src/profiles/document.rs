//! How `profiles.json` is read and changed.

use std::collections::HashSet;

use engine::json::{self, Mismatch, Object, Unreadable};
use engine::player::{FACES, face_called, name_key, tidy_name};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::people::{MOST, People, Profile, key_of, profile_name, unused};

const FORMAT: u32 = 1;

#[derive(Deserialize)]
struct Contents {
    #[serde(default)]
    profiles: Vec<Entry>,
}

/// One that was added by hand needs only a name.
#[derive(Serialize, Deserialize)]
struct Entry {
    #[serde(default)]
    id: String,
    name: String,
    #[serde(default)]
    face: String,
    #[serde(default)]
    practice: String,
    #[serde(default)]
    former: Vec<String>,
    #[serde(default)]
    removed: bool,
}

impl People {
    /// A field that is nearly right is refused, since someone's past would be passed over.
    pub fn from_json(document: &Object) -> Result<Self, Unreadable> {
        json::check_format(document, FORMAT)?;
        let Contents { profiles } = json::proofread(document)?;
        check_count(profiles.len())?;
        let profile = |(index, entry): (usize, Entry)| Profile {
            name: profile_name(&entry.name),
            key: key_of(&entry.name),
            face: face_called(&entry.face).unwrap_or(FACES[index % FACES.len()]).to_owned(),
            id: entry.id.trim().to_lowercase(),
            practice: name_key(&tidy_name(&entry.practice)),
            former: entry.former.iter().map(|name| key_of(name)).collect(),
            is_removed: entry.removed,
        };
        let mut people = Self(profiles.into_iter().enumerate().map(profile).collect());
        people.tell_apart("name", |it| &mut it.key)?;
        people.tell_apart("id", |it| &mut it.id)?;
        people.tell_apart("practice", |it| &mut it.practice)?;
        Ok(people)
    }

    /// Refuses a value that two share, and makes a missing one from the name.
    fn tell_apart(&mut self, field: &str, value: fn(&mut Profile) -> &mut String) -> Result<(), Mismatch> {
        let mut taken = HashSet::new();
        for (index, value) in self.0.iter_mut().map(value).enumerate() {
            if !value.is_empty() && !taken.insert(value.clone()) {
                let cause = tr!("two entries have {0}", format!("\"{}\"", json::brief(value)));
                return Err(Mismatch { path: format!("profiles[{index}].{field}"), cause });
            }
        }
        for profile in &mut self.0 {
            if value(profile).is_empty() {
                *value(profile) = unused(&profile.key, |it| taken.contains(it));
                taken.insert(value(profile).clone());
            }
        }
        Ok(())
    }

    /// `document`, which was read as `before`, with what has changed since and what its entries lack.
    pub fn to_text(&self, before: &Self, mut document: Object) -> Result<String, Unreadable> {
        check_count(self.0.len())?;
        let format = json::sole_key(&mut document, "format");
        document.insert(format, FORMAT.into());
        let key = json::sole_key(&mut document, "profiles");
        let list = document.entry(key).or_insert(Value::Null);
        let mut entries = list.as_array_mut().map(std::mem::take).unwrap_or_default();
        entries.resize(self.0.len(), Object::new().into());
        for (index, entry) in entries.iter_mut().filter_map(Value::as_object_mut).enumerate() {
            write_changes(fields(&self.0[index]), before.0.get(index).map(fields).unwrap_or_default(), entry);
        }
        *list = entries.into();
        json::to_text(&document)
    }
}

fn check_count(count: usize) -> Result<(), Mismatch> {
    if count > MOST { Err(Mismatch::new(tr!("there can be {0} profiles at most", MOST))) } else { Ok(()) }
}

fn fields(profile: &Profile) -> Object {
    let Profile { id, name, face, practice, former, is_removed, key: _ } = profile.clone();
    json::object_of(&Entry { id, name, face, practice, former, removed: is_removed })
}

fn write_changes(now: Object, before: Object, stored: &mut Object) {
    for (name, value) in now {
        let key = json::sole_key(stored, &name);
        let is_nothing = value == false || value.as_array().is_some_and(Vec::is_empty);
        let is_lacking = stored
            .get(&key)
            .is_none_or(|it| it.is_null() || it.as_str().is_some_and(|it| it.trim().is_empty()));
        if is_nothing {
            stored.shift_remove(&key);
        } else if is_lacking || before.get(&name) != Some(&value) {
            stored.insert(key, value);
        }
    }
}
