//! House rules that a player has saved under a name.

use engine::json::{self, Mismatch};
use engine::player::{accept_name, same_name, tidy_name};
use liars::rules::Rules;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Settings;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRules {
    pub name: String,
    pub rules: Rules,
}

impl SavedRules {
    pub const MOST: usize = 12;

    /// Takes each entry that fits, and names each that does not.
    pub(super) fn read_all(entries: &[Value]) -> (Vec<Self>, Vec<Mismatch>) {
        let (mut list, mut refused) = (Vec::<Self>::new(), Vec::new());
        for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| !entry.is_null()) {
            let cause = match Self::read(entry) {
                _ if list.len() == Self::MOST => too_many(),
                Ok(saved) if list.iter().any(|it| it.is_called(&saved.name)) => {
                    tr!("two entries have {0}", format!("\"{}\"", saved.name))
                }
                Ok(saved) => {
                    list.push(saved);
                    continue;
                }
                Err(mismatch) => mismatch.to_string(),
            };
            // A list can have any length, and each of these becomes a notice.
            if refused.len() < Self::MOST {
                refused.push(Mismatch { path: format!("[{index}]"), cause });
            }
        }
        (list, refused)
    }

    /// A slip in an option's name would have other rules played under this name.
    fn read(entry: &Value) -> Result<Self, Mismatch> {
        let saved: Self = entry.as_object().map_or_else(|| json::lenient(entry), json::proofread)?;
        Ok(Self { name: accepted(&saved.name).map_err(Mismatch::new)?, ..saved })
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        same_name(&self.name, &tidy_name(name))
    }

    /// Whether an entry of the file, sound or not, has this name.
    pub(super) fn is_namesake_of(&self, entry: &Value) -> bool {
        let name = entry.as_object().and_then(|entry| json::field(entry, "name").ok()??.as_str());
        name.is_some_and(|name| self.is_called(name))
    }
}

impl Settings {
    /// Saves the rules of Dudo as they are set, in the place of any of that name, or says why not.
    pub fn save_rules(&mut self, typed_name: &str) -> Result<(), String> {
        let saved = SavedRules { name: accepted(typed_name)?, rules: self.dudo };
        match self.saved_rules.iter().position(|it| it.is_called(&saved.name)) {
            Some(index) => self.saved_rules[index] = saved,
            None if self.saved_rules.len() >= SavedRules::MOST => return Err(too_many()),
            None => self.saved_rules.push(saved),
        }
        Ok(())
    }
}

fn accepted(typed: &str) -> Result<String, String> {
    let name = accept_name(typed, String::new())?;
    if name.is_empty() { Err(tr!("Please give these rules a name.")) } else { Ok(name) }
}

fn too_many() -> String {
    tr!("You can keep {0} sets of rules at most. Please remove one first.", SavedRules::MOST)
}
