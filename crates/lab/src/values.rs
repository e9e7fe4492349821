//! The games' choices as the command line spells them, so that the games need not know of clap.

use std::ffi::OsStr;

use clap::builder::{
    EnumValueParser, PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser,
};
use clap::{Arg, Command, ValueEnum};
use engine::player::{Character, Level};
use liars::rules::{Preset, Rules};
use roller::Scoring;
use serde_json::json;

#[derive(Clone, Copy, ValueEnum)]
enum LevelName {
    Easy,
    Normal,
    Hard,
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    EnumValueParser::<LevelName>::new().map(|name| match name {
        LevelName::Easy => Level::Easy,
        LevelName::Normal => Level::Normal,
        LevelName::Hard => Level::Hard,
    })
}

pub fn character() -> impl TypedValueParser<Value = Character> {
    StringValueParser::new().try_map(|name| {
        let names = || Character::ALL.map(|character| character.name().to_lowercase()).join(", ");
        Character::called(&name).ok_or_else(|| format!("a character is one of {}", names()))
    })
}

pub fn preset() -> impl TypedValueParser<Value = Rules> {
    let names = PossibleValuesParser::new(Preset::ALL.iter().map(|preset| preset.name));
    names.map(|name| Preset::named(&name).map(|preset| preset.rules).unwrap_or_default())
}

/// A preset, and after it any options as a record has them: `wild,exact=regain,dice=3`.
#[derive(Clone)]
pub struct HouseRules;

impl TypedValueParser for HouseRules {
    type Value = Rules;

    fn parse_ref(&self, command: &Command, flag: Option<&Arg>, value: &OsStr) -> Result<Rules, clap::Error> {
        let text = StringValueParser::new().parse_ref(command, flag, value)?;
        let name = text.split(',').next().unwrap_or_default();
        let rules = preset().parse_ref(command, flag, name.as_ref())?;
        let changed = move |text: String| text.split(',').skip(1).try_fold(rules, with_option);
        StringValueParser::new().try_map(changed).parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Preset::ALL.iter().map(|preset| preset.name.into())))
    }
}

fn with_option(rules: Rules, change: &str) -> Result<Rules, String> {
    let (name, value) = change.split_once('=').ok_or("an option is written NAME=VALUE, such as exact=off")?;
    let mut options = json!(rules);
    let Some(option) = options.get_mut(name) else {
        let names = Vec::from_iter(options.as_object().into_iter().flat_map(|it| it.keys().cloned()));
        return Err(format!("an option is one of {}", names.join(", ")));
    };
    *option = value.parse().unwrap_or_else(|_| value.into());
    serde_json::from_value(options).map_err(|error| error.to_string())
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum LiarsGame {
    Duel,
    Dudo,
}

impl LiarsGame {
    /// With what `--rules` has named.
    pub fn rules(self, preset: Option<Rules>) -> Result<Rules, &'static str> {
        match self {
            Self::Duel => preset.map_or(Ok(Rules::DUEL), |_| Err("--rules is for --game dudo")),
            Self::Dudo => Ok(preset.unwrap_or_default()),
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum ScoringName {
    /// A spare pair counts as a combination of its own
    Added,
    /// One combination counts
    Single,
}

pub fn scoring() -> impl TypedValueParser<Value = Scoring> {
    EnumValueParser::<ScoringName>::new().map(|name| match name {
        ScoringName::Added => Scoring::Added,
        ScoringName::Single => Scoring::Single,
    })
}
