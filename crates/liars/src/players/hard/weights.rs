//! The weights that ship, in a file for each purpose. A file has one set, or several in a row.

use std::sync::OnceLock;

use super::network::{Block, WIDTH};
use super::rating::RATER;
use crate::rules::{Cost, Exact, Hands, Ones, Preset, Rules};

/// The reader's and the rater's, which have learned together.
pub type Set = [Block; RATER.end()];

/// A file has each weight as a 16-bit number of these. That reaches 32, and no weight has passed 14.
const GRAIN: f32 = 1.0 / 1024.0;

macro_rules! files {
    ($($name:literal)*; $($with_crowd:literal)*) => {
        [
            $(files!($name, "-table"),)*
            $(files!($with_crowd, "-table"), files!($with_crowd, "-crowd"),)*
        ]
    };
    ($name:literal, $kind:literal) => {
        include_bytes!(concat!("../../../../../assets/strategy/", $name, $kind, ".bin"))
    };
}

/// In the order of [`Purpose::place`].
pub(super) static FILES: [&[u8]; 1 + COMMON + 2 * (1 + Preset::ALL.len())] = files!(
    "general" "wild-regain" "wild-others-lose" "wild-off" "stars-regain" "stars-others-lose" "stars-off"
    "plain-regain" "plain-others-lose" "plain-off";
    "house" "dudo" "wild" "spot-on" "two-lives" "chui-niu" "stars" "snyd"
);
const COMMON: usize = COMMON_ONES.len() * Exact::ALL.len();
/// The first stands for all the others too.
pub(super) const COMMON_ONES: [Ones; 3] = [Ones::Wild, Ones::Stars, Ones::Plain];

/// So many players can all talk up one face, so their bids deserve less trust.
pub const CROWD: usize = 5;

/// The rounds that a file's weights have practised.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// Any rules, with two players or with portraits.
    General,
    /// Three or four players under the preset with this place in [`Preset::ALL`], or else under rare house rules.
    Table(Option<usize>),
    /// A [`CROWD`] under that preset, or else under any house rules.
    Crowd(Option<usize>),
    /// Three or four under house rules with no special hands, where a loss costs one die or life. One set for
    /// all of those is easy to trick.
    Common { ones: Ones, exact: Exact },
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
        let is_common = rules.hands == Hands::None && matches!(rules.cost, Cost::Die | Cost::Life);
        match (players, Preset::ALL.iter().position(covers)) {
            (..=2, _) => Self::General,
            (CROWD.., preset) => Self::Crowd(preset),
            (_, None) if is_common => {
                Self::Common { ones: COMMON_ONES[kind_of(rules.ones)], exact: rules.exact }
            }
            (_, preset) => Self::Table(preset),
        }
    }

    fn place(self) -> usize {
        let pair = |preset: Option<usize>| COMMON + 2 * preset.map_or(0, |place| place + 1);
        match self {
            Self::General => 0,
            Self::Common { ones, exact } => 1 + Exact::ALL.len() * kind_of(ones) + exact as usize,
            Self::Table(preset) => pair(preset) + 1,
            Self::Crowd(preset) => pair(preset) + 2,
        }
    }

    pub(super) fn shipped(self) -> &'static [Set] {
        static LOADED: [OnceLock<Vec<Block>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
        let blocks = LOADED[self.place()].get_or_init(|| {
            let weight = |bytes| f32::from(i16::from_le_bytes(bytes)) * GRAIN;
            let block = |bytes: &[[u8; 2]; WIDTH]| Block(bytes.map(weight));
            FILES[self.place()].as_chunks().0.as_chunks().0.iter().map(block).collect()
        });
        blocks.as_chunks().0
    }
}

/// Its place in [`COMMON_ONES`].
fn kind_of(ones: Ones) -> usize {
    COMMON_ONES.iter().position(|&it| it == ones).unwrap_or(0)
}

/// One set, as a file holds it.
pub(super) fn packed(set: &[Block]) -> Vec<u8> {
    let weights = set.iter().flat_map(|block| block.0);
    weights.flat_map(|weight| ((weight / GRAIN).round() as i16).to_le_bytes()).collect()
}
