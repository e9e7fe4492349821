//! What the operator of a kiosk can set.

use std::time::Duration;

use engine::json::{Mismatch, Unreadable, within};
use serde::Deserialize;

use super::{Language, Settings, Theme};
use crate::games;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kiosk {
    /// Never empty. The lobby opens on the first.
    pub games: Vec<games::Kind>,
    theme: Theme,
    language: Language,
    #[serde(deserialize_with = "within::<_, _, 0, 100>")]
    volume: u8,
    #[serde(deserialize_with = "within::<_, _, 10, 3600>")]
    idle_seconds: u16,
    /// How many of a visitor's matches are kept until they leave.
    #[serde(deserialize_with = "within::<_, _, 1, 200>")]
    pub history: usize,
    /// Whether visitors may open a table to their phones.
    pub phones: bool,
}

impl Default for Kiosk {
    fn default() -> Self {
        Self {
            games: games::ALL.iter().map(|game| game.kind).collect(),
            theme: Theme::Dark,
            language: Language::En,
            volume: 100,
            idle_seconds: 90,
            history: 20,
            phones: false,
        }
    }
}

impl Kiosk {
    /// One fault refuses the whole file: a default could offer what the operator meant to withhold.
    pub fn from_toml(text: &str) -> Result<Self, Unreadable> {
        let refuse = |path: String, cause: &str| Err(Mismatch { path, cause: cause.to_owned() }.into());
        let kiosk: Self = match toml::from_str(&text.to_ascii_lowercase()) {
            Ok(kiosk) => kiosk,
            Err(error) => {
                let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
                return refuse(format!("line {}", before.matches('\n').count() + 1), error.message());
            }
        };
        let games = &kiosk.games;
        if games.is_empty() || (1..games.len()).any(|index| games[..index].contains(&games[index])) {
            let names: Vec<&str> = games::ALL.iter().map(|game| game.name).collect();
            let (others, last) = (names[..names.len() - 1].join(", "), names[names.len() - 1]);
            refuse("games".into(), &format!("expected one or more of {others} and {last}, each once"))
        } else if kiosk.theme == Theme::System {
            refuse("theme".into(), "expected dark or light")
        } else if kiosk.language == Language::System {
            refuse("language".into(), "expected en, de or es")
        } else {
            Ok(kiosk)
        }
    }

    /// What each visitor starts with.
    pub fn settings(&self) -> Settings {
        Settings {
            game: self.games[0],
            theme: self.theme,
            language: self.language,
            ..Settings::for_visitors()
        }
    }

    pub fn idle_time(&self) -> Duration {
        Duration::from_secs(self.idle_seconds.into())
    }

    /// A visitor's volume, as a share of the operator's.
    pub fn scaled(&self, volume: u8) -> u8 {
        (u16::from(volume) * u16::from(self.volume)).div_ceil(100) as u8
    }
}
