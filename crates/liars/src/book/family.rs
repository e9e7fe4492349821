//! The rounds between two players that are solved, apart from their cups, and the files that hold them.

use crate::rules::{Cost, Exact, Hands, Ones, Preset, Rules, Terms};

/// Each is named after a preset, and serves all rules under which two players have the same round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Duel,
    Dudo,
    Wild,
    SpotOn,
    TwoLives,
    ChuiNiu,
    Stars,
    Snyd,
}

impl Family {
    /// That of a round for two on these `terms`.
    pub(super) fn of(terms: Terms, cost: Cost) -> Option<Self> {
        let hands = if terms.most() == terms.dice { Hands::None } else { terms.hands };
        Some(match (terms.ones, terms.exact, hands, terms.least_opening, cost == Cost::Difference) {
            (Ones::Plain, Exact::Off, Hands::None, 1, false) => Self::Duel,
            (Ones::Halving, Exact::Off, Hands::None, 1, false) => Self::Dudo,
            (Ones::Wild, Exact::Off, Hands::None, 1, false) => Self::Wild,
            (Ones::Plain, Exact::OthersLose, Hands::None, 1, false) => Self::SpotOn,
            (Ones::Wild, Exact::OthersLose, Hands::None, 1, false) => Self::TwoLives,
            (Ones::UntilBid, Exact::Off, Hands::Leopard, 2, false) => Self::ChuiNiu,
            (Ones::Stars, Exact::Off, Hands::None, 1, true) => Self::Stars,
            (Ones::Joker, Exact::Off, Hands::Stairs, 1, false) => Self::Snyd,
            _ => return None,
        })
    }

    /// As `--rules` has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Duel => "duel",
            Self::Dudo => "dudo",
            Self::Wild => "wild",
            Self::SpotOn => "spot-on",
            Self::TwoLives => "two-lives",
            Self::ChuiNiu => "chui-niu",
            Self::Stars => "stars",
            Self::Snyd => "snyd",
        }
    }

    pub fn rules(self) -> Rules {
        Preset::named(self.name()).map_or(Rules::DUEL, |preset| preset.rules)
    }

    /// Whether dice count one by one all through a round, and a challenge wins it or loses it.
    pub fn is_simple(self) -> bool {
        matches!(self, Self::Duel | Self::Dudo | Self::Wild)
    }

    pub fn volume(self) -> Volume {
        match self {
            Self::Duel => Volume::Duel,
            Self::Dudo | Self::Wild => Volume::Dudo,
            Self::SpotOn => Volume::SpotOn,
            Self::TwoLives => Volume::TwoLives,
            Self::ChuiNiu => Volume::ChuiNiu,
            Self::Stars => Volume::Stars,
            Self::Snyd => Volume::Snyd,
        }
    }
}

/// The families that are trained together, into one file. A file names its volume by its place here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Volume {
    Duel,
    Dudo,
    SpotOn,
    TwoLives,
    ChuiNiu,
    Stars,
    Snyd,
}

impl Volume {
    pub const ALL: [Self; 7] =
        [Self::Duel, Self::Dudo, Self::SpotOn, Self::TwoLives, Self::ChuiNiu, Self::Stars, Self::Snyd];

    /// In the order of the file's pages.
    pub(super) fn families(self) -> &'static [Family] {
        match self {
            Self::Duel => &[Family::Duel],
            Self::Dudo => &[Family::Dudo, Family::Wild],
            Self::SpotOn => &[Family::SpotOn],
            Self::TwoLives => &[Family::TwoLives],
            Self::ChuiNiu => &[Family::ChuiNiu],
            Self::Stars => &[Family::Stars],
            Self::Snyd => &[Family::Snyd],
        }
    }

    pub(super) fn title(self) -> String {
        match self {
            Self::Duel => "Dice Duel".to_owned(),
            _ => Preset::title_of(self.families()[0].rules()),
        }
    }

    /// The length of the run that makes the shipped file.
    pub fn usual_stages(self) -> u32 {
        if self == Self::Duel { 150 } else { 32 }
    }
}
