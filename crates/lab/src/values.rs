//! The games' choices as the command line spells them, so that the games need not know of clap.

use clap::ValueEnum;
use clap::builder::{EnumValueParser, TypedValueParser};
use engine::player::Level;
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
