//! The values that `solve`, `bound` and `train` take.

use clap::ValueEnum;
use clap::builder::{EnumValueParser, TypedValueParser};
use liars::book::Volume;
use liars::rules::Ones;

#[derive(Clone, Copy, ValueEnum)]
enum GameName {
    Duel,
    Dudo,
}

pub fn game() -> impl TypedValueParser<Value = Volume> {
    EnumValueParser::<GameName>::new().map(|name| match name {
        GameName::Duel => Volume::Duel,
        GameName::Dudo => Volume::Dudo,
    })
}

#[derive(Clone, Copy, ValueEnum)]
enum OnesName {
    Plain,
    Wild,
    Halving,
}

pub fn ones() -> impl TypedValueParser<Value = Ones> {
    EnumValueParser::<OnesName>::new().map(|name| match name {
        OnesName::Plain => Ones::Plain,
        OnesName::Wild => Ones::Wild,
        OnesName::Halving => Ones::Halving,
    })
}

pub fn dice(text: &str) -> Result<[u8; 2], &'static str> {
    let count = |text: &str| text.trim().parse().ok().filter(|count| (1..=5).contains(count));
    let counts = text.split_once(',').and_then(|(opener, second)| Some([count(opener)?, count(second)?]));
    counts.ok_or("give two numbers of dice from 1 to 5, such as 2,1")
}
