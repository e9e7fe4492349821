//! The sets of rules that have a name. Another needs an entry here, and the window a `preset-NAME` drawing.

use super::house::Rules;
use super::options::{Cost, Exact, Hands, Ones, Opener, Opening};

pub struct Preset {
    /// As `--rules` and its picture have it.
    pub name: &'static str,
    pub rules: Rules,
    pub title: fn() -> String,
    pub sentence: fn() -> String,
    /// What people call the game that it follows.
    pub known_as: fn() -> String,
    /// What it lacks of that game.
    pub leaves_out: fn() -> String,
}

const WILD: Rules = Rules { ones: Ones::Wild, palifico: false, exact: Exact::Off, ..Rules::DUDO };

impl Preset {
    pub const ALL: &[Self] = &[
        Self {
            name: "dudo",
            rules: Rules::DUDO,
            title: || tr!("Dudo"),
            sentence: || tr!("Ones are wild, exact wins a die back, and a last die brings a special round."),
            known_as: || tr!("The boxed Perudo, Cacho, Cachito"),
            leaves_out: || tr!("No pass, and no change of face in palifico"),
        },
        Self {
            name: "wild",
            rules: WILD,
            title: || tr!("Wild ones"),
            sentence: || tr!("The plain game: ones are wild, and whoever is wrong loses a die."),
            known_as: || tr!("Liar's Dice, Pirate's Dice, the game of the pirate films"),
            leaves_out: || tr!("No exact, and no wagers"),
        },
        Self {
            name: "spot-on",
            rules: Rules { ones: Ones::Plain, exact: Exact::OthersLose, ..WILD },
            title: || tr!("preset" => "Spot on"),
            sentence: || tr!("Nothing is wild, and a right call of exact costs everyone else a die."),
            known_as: || tr!("The saloon game of western video games"),
            leaves_out: || tr!("No wagers"),
        },
        Self {
            name: "two-lives",
            rules: Rules { cost: Cost::Life, lives: 2, exact: Exact::OthersLose, ..WILD },
            title: || tr!("Two lives"),
            sentence: || tr!("You keep all your dice, and are out once you have lost twice."),
            known_as: || tr!("The short game of bars and video games, such as Liar's Bar"),
            leaves_out: || tr!("No forfeits"),
        },
        Self {
            name: "chui-niu",
            rules: Rules {
                ones: Ones::UntilBid,
                opening: Opening::Heads,
                hands: Hands::Leopard,
                cost: Cost::Life,
                lives: 3,
                ..WILD
            },
            title: || tr!("Chui Niu"),
            sentence: || {
                tr!("Three lives, a bonus for five alike, and ones that are wild until someone bids them.")
            },
            known_as: || tr!("The Chinese bar game, Da Hua Shai"),
            leaves_out: || tr!("No zhai, and no doubled stakes"),
        },
        Self {
            name: "stars",
            rules: Rules { ones: Ones::Stars, cost: Cost::Difference, opener: Opener::Winner, ..WILD },
            title: || tr!("Stars"),
            sentence: || tr!("You lose as many dice as you were wrong by."),
            known_as: || tr!("The German boxed Bluff, Call My Bluff"),
            leaves_out: || tr!("No showing and rerolling"),
        },
        Self {
            name: "snyd",
            rules: Rules { dice: 4, ones: Ones::Joker, hands: Hands::Stairs, cost: Cost::Shed, ..WILD },
            title: || tr!("Snyd"),
            sentence: || tr!("Everyone but the loser puts a die away, and the first with none wins."),
            known_as: || tr!("The Danish pub game, Tænkeboks"),
            leaves_out: || tr!("No rerolling, and no round of drinks"),
        },
    ];

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|preset| preset.name == name)
    }

    /// The one that these rules are, with any number of dice.
    pub fn of(rules: Rules) -> Option<&'static Self> {
        Self::ALL.iter().find(|it| Rules { dice: rules.dice, ..it.rules }.in_effect() == rules.in_effect())
    }

    pub fn title_of(rules: Rules) -> String {
        Self::of(rules).map_or_else(|| tr!("House rules"), |preset| (preset.title)())
    }
}
