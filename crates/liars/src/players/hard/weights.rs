//! The weights that ship: a set for each preset, and a general one.

use std::sync::OnceLock;

use super::network::{Block, WIDTH};
use crate::rules::{Preset, Rules};

macro_rules! files {
    ($($name:literal),*) => {
        [$(include_bytes!(concat!("../../../../../assets/strategy/", $name, "-table.bin"))),*]
    };
}

/// In the order of [`Preset::ALL`], and then the general one.
static FILES: [&[u8]; Preset::ALL.len() + 1] =
    files!("dudo", "wild", "spot-on", "two-lives", "chui-niu", "stars", "snyd", "general");

/// The place of the preset whose practice has had rounds like those of `rules`, or else that of the general set.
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

/// For three or more players under `rules`. Without any, the general set.
pub fn shipped(rules: Option<Rules>) -> &'static [Block] {
    static LOADED: [OnceLock<Vec<Block>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let place = place(rules);
    LOADED[place].get_or_init(|| {
        let numbers: Vec<f32> = FILES[place].as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        numbers.as_chunks::<WIDTH>().0.iter().copied().map(Block).collect()
    })
}
