//! The games' choices as the command line spells them, so that the games need not know of clap.

use clap::ValueEnum;
use clap::builder::{EnumValueParser, PossibleValuesParser, StringValueParser, TypedValueParser};
use engine::player::{Character, Level};
use liars::rules::{Preset, Rules};
use roller::Scoring;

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
