//! The weights that ship, in a file for each purpose. A file has one set, or several in a row.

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

/// In the order of [`Purpose::place`].
pub(super) static FILES: [&[u8]; Preset::ALL.len() + 2] =
    files!("dudo", "wild", "spot-on", "two-lives", "chui-niu", "stars", "snyd", "general", "house");

/// The rounds that a file's weights have practised.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// Three or more players under the preset with this place in [`Preset::ALL`].
    Preset(usize),
    /// Any rules, with two players or with portraits.
    General,
    /// Three or more players under other rules.
    House,
}

impl Purpose {
    /// Hard's, in a round of so many `players`.
    pub fn of(rules: Rules, players: usize) -> Self {
        let rules = rules.in_effect();
        let covers = |&Preset { rules: preset, .. }: &Preset| {
            let Rules { ones, exact, opening, hands, cost, .. } = preset;
            let (is_alike, dice) =
                (rules == Rules { ones, exact, opening, hands, cost, ..rules }, rules.dice);
            let has_met_cups = if preset.has_lives() { dice == preset.dice } else { dice <= preset.dice };
            is_alike && has_met_cups && rules.lives <= preset.lives && (preset.palifico || !rules.palifico)
        };
        if players > 2 {
            Preset::ALL.iter().position(covers).map_or(Self::House, Self::Preset)
        } else {
            Self::General
        }
    }

    pub(super) fn place(self) -> usize {
        match self {
            Self::Preset(place) => place,
            Self::General => Preset::ALL.len(),
            Self::House => Preset::ALL.len() + 1,
        }
    }

    pub(super) fn shipped(self) -> &'static [Set] {
        static LOADED: [OnceLock<Vec<Block>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        let blocks = LOADED[self.place()].get_or_init(|| {
            let block = |bytes: &[[u8; 4]; WIDTH]| Block(bytes.map(f32::from_le_bytes));
            FILES[self.place()].as_chunks().0.as_chunks().0.iter().map(block).collect()
        });
        blocks.as_chunks().0
    }
}
