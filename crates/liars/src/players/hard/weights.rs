//! The weights that ship: a file for each preset, and a general one. A file has one set, or several in a row.

use std::sync::OnceLock;

use super::network::{Block, WIDTH};
use super::rating::RATER;
use crate::rules::{Preset, Rules};

/// The reader's and the rater's, which have learned together.
pub type Set = [Block; RATER.end()];

macro_rules! files {
    ($($name:literal),*) => {
        [$(include_bytes!(concat!("../../../../../assets/strategy/", $name, "-table.bin"))),*]
    };
}

/// In the order of [`Preset::ALL`], and then the general one.
pub(super) static FILES: [&[u8]; Preset::ALL.len() + 1] =
    files!("dudo", "wild", "spot-on", "two-lives", "chui-niu", "stars", "snyd", "general");

/// The place of the preset whose practice has had rounds like those of `rules`, or else that of the general file.
pub fn place(rules: Option<Rules>) -> usize {
    let covers = |preset: Rules, rules: Rules| {
        let Rules { ones, exact, opening, hands, cost, .. } = preset;
        let (is_alike, dice) = (rules == Rules { ones, exact, opening, hands, cost, ..rules }, rules.dice);
        let has_met_cups = if preset.has_lives() { dice == preset.dice } else { dice <= preset.dice };
        is_alike && has_met_cups && rules.lives <= preset.lives && (preset.palifico || !rules.palifico)
    };
    let preset = |rules: Rules| Preset::ALL.iter().position(|it| covers(it.rules, rules));
    rules.map(Rules::in_effect).and_then(preset).unwrap_or(Preset::ALL.len())
}

/// For three or more players under `rules`. Without any, the general ones.
pub fn shipped(rules: Option<Rules>) -> &'static [Set] {
    static LOADED: [OnceLock<Vec<Block>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let place = place(rules);
    let blocks = LOADED[place].get_or_init(|| {
        let block = |bytes: &[[u8; 4]; WIDTH]| Block(bytes.map(f32::from_le_bytes));
        FILES[place].as_chunks().0.as_chunks().0.iter().map(block).collect()
    });
    blocks.as_chunks().0
}
