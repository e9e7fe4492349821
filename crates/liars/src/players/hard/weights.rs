//! The weights that ship, in a file for each purpose. A file has one set, or several in a row.

use std::sync::OnceLock;

use super::network::{Block, WIDTH};
use super::rating::RATER;
use crate::rules::{Preset, Rules};

/// The reader's and the rater's, which have learned together.
pub type Set = [Block; RATER.end()];

macro_rules! files {
    ($($name:literal),*) => {
        [
            include_bytes!("../../../../../assets/strategy/general-table.bin"),
            $(
                include_bytes!(concat!("../../../../../assets/strategy/", $name, "-table.bin")),
                include_bytes!(concat!("../../../../../assets/strategy/", $name, "-crowd.bin")),
            )*
        ]
    };
}

/// In the order of [`Purpose::place`].
pub(super) static FILES: [&[u8]; 2 * Preset::ALL.len() + 3] =
    files!("house", "dudo", "wild", "spot-on", "two-lives", "chui-niu", "stars", "snyd");

/// So many players can all talk up one face, so their bids deserve less trust.
pub const CROWD: usize = 5;

/// The rounds that a file's weights have practised.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// Any rules, with two players or with portraits.
    General,
    /// Three or more players under the preset with this place in [`Preset::ALL`], or else under house rules.
    Table(Option<usize>),
    /// The same for a [`CROWD`].
    Crowd(Option<usize>),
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
        match players {
            ..=2 => Self::General,
            3..CROWD => Self::Table(Preset::ALL.iter().position(covers)),
            _ => Self::Crowd(Preset::ALL.iter().position(covers)),
        }
    }

    fn place(self) -> usize {
        let pair = |preset: Option<usize>| 2 * preset.map_or(0, |place| place + 1);
        match self {
            Self::General => 0,
            Self::Table(preset) => pair(preset) + 1,
            Self::Crowd(preset) => pair(preset) + 2,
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
