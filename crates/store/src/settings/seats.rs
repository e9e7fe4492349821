//! Who sat at the table of Dudo.

use engine::player::accept_name;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chair {
    pub who: Who,
    /// A person's, or a computer's character. Empty for the default.
    #[serde(deserialize_with = "name")]
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Nobody,
    Person,
    Easy,
    Normal,
    Hard,
    Adaptive,
}

impl Chair {
    pub fn of(who: Who) -> Self {
        Self { who, name: String::new() }
    }
}

fn name<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    accept_name(&String::deserialize(input)?, String::new()).map_err(D::Error::custom)
}
