//! The values that `solve`, `bound` and `train` take.

use clap::ValueEnum;
use clap::builder::{EnumValueParser, TypedValueParser};
use liars::book::{Family, Matchup};
use liars::rules::{Ones, Rules};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum GameName {
    Duel,
    Dudo,
}

/// Whose tables `--game` and `--rules` name.
pub fn family(game: GameName, rules: Option<Rules>) -> Result<Family, &'static str> {
    match (game, rules) {
        (GameName::Duel, None) => Ok(Family::Duel),
        (GameName::Duel, Some(_)) => Err("--rules needs --game dudo"),
        (GameName::Dudo, _) => {
            let rules = rules.unwrap_or_default();
            let matchup = Matchup::of(rules, [rules.dice; 2]);
            matchup.map(|matchup| matchup.family).ok_or("Hard has no solved tables for these rules")
        }
    }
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
