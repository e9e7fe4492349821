//! What a player can set.

mod document;
mod kiosk;
mod saved_rules;
mod seats;

use std::fmt;
use std::str::FromStr;

use engine::json::{Mismatch, within};
use engine::pair::Side;
use engine::player::{Character, Computer, Level, Player, accept_name, default_name, same_name};
use engine::seat::Seat;
pub use kiosk::Kiosk;
use liars::coach::lessons;
use liars::rules::{DuelOptions, Rules};
pub use saved_rules::SavedRules;
pub use seats::{Chair, Who};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::games;

pub const FORMAT: u32 = 1;
const LONGEST_ADDRESS: usize = 300;
const FIRST_TABLE: [Who; 4] = [Who::Person, Who::Easy, Who::Normal, Who::Easy];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The one that the lobby shows.
    pub game: games::Kind,
    pub against: Against,
    /// Empty for the default name.
    #[serde(deserialize_with = "names")]
    pub names: [String; 2],
    /// The person's seat against the computer.
    pub seat: Side,
    #[serde(deserialize_with = "computer")]
    pub computer: Computer,
    /// The other computer in a match that is only watched.
    #[serde(deserialize_with = "computer")]
    pub second_computer: Computer,
    pub duel: DuelOptions,
    /// Until then, the round limit follows the points to win.
    pub round_limit_set: bool,
    pub confirm_challenge: bool,
    /// Whether a wide window keeps the log open beside the felt.
    pub pin_log: bool,
    /// Whether a `computer` without a character is its level's second.
    pub other_cast: bool,
    pub help: Help,
    pub dudo: Rules,
    pub saved_rules: Vec<SavedRules>,
    pub dudo_seats: [Chair; Seat::ALL.len()],
    /// Whether the first chair opens. If not, the first opener is drawn.
    pub dudo_fixed_order: bool,
    /// For all its computers. At 50 each level bluffs as it usually does.
    #[serde(deserialize_with = "within::<_, _, 0, 100>")]
    pub dudo_bluffing: u8,
    pub dudo_played: bool,
    pub exact_explained: bool,
    /// The one that Play online last reached.
    #[serde(deserialize_with = "server")]
    pub server: String,
    pub roller: roller::Setup,
    /// Dice Roller's.
    pub advisor: bool,
    pub hex_length: hex::LengthChoice,
    /// Until then, the lobby invites to the game's guided turn.
    pub roller_played: bool,
    pub hex_played: bool,
    pub tutorial_seen: bool,
    pub lessons_done: [bool; lessons::COUNT],
    pub theme: Theme,
    pub high_contrast: bool,
    pub accent: Rgb,
    pub die_faces: DieFaces,
    #[serde(deserialize_with = "within::<_, _, 100, 200>")]
    pub text_size: u8,
    pub reduced_motion: bool,
    #[serde(deserialize_with = "within::<_, _, 50, 200>")]
    pub animation_speed: u8,
    pub full_screen: bool,
    pub window: WindowSize,
    pub language: Language,
    #[serde(deserialize_with = "within::<_, _, 0, 100>")]
    pub music_volume: u8,
    #[serde(deserialize_with = "within::<_, _, 0, 100>")]
    pub effects_volume: u8,
    pub muted: bool,
}

impl Settings {
    /// Follows a profile to its new name. A blank `from` or `to` is the first default name.
    pub fn rename(&mut self, from: &str, to: &str) {
        let [from, to] = [from, to].map(|name| Player::person(name).shown_name(Seat::FIRST));
        let is_theirs = |name: &str, seat| same_name(&Player::person(name).shown_name(seat), &from);
        for (name, seat) in self.names.iter_mut().zip(Seat::ALL).filter(|(name, seat)| is_theirs(name, *seat))
        {
            *name = if same_name(&to, &default_name(seat)) { String::new() } else { to.clone() };
        }
        // A blank chair takes its name from `names`, as far as they go.
        let people = self.dudo_seats.iter_mut().filter(|chair| chair.who == Who::Person);
        for (chair, nth) in people.zip(Seat::ALL) {
            if (!chair.name.is_empty() || nth.index() >= self.names.len()) && is_theirs(&chair.name, nth) {
                chair.name.clone_from(&to);
            }
        }
    }

    /// The defaults where others may be waiting for the screen.
    fn for_visitors() -> Self {
        Self { full_screen: true, ..Self::default() }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: games::ALL[0].kind,
            against: Against::Computer,
            names: Default::default(),
            seat: Side::First,
            computer: Computer::default(),
            second_computer: Computer::default(),
            duel: DuelOptions::default(),
            round_limit_set: false,
            confirm_challenge: false,
            pin_log: false,
            other_cast: false,
            help: Help::default(),
            dudo: Rules::default(),
            saved_rules: Vec::new(),
            dudo_seats: Seat::ALL
                .map(|seat| Chair::of(*FIRST_TABLE.get(seat.index()).unwrap_or(&Who::Nobody))),
            dudo_fixed_order: false,
            dudo_bluffing: 50,
            dudo_played: false,
            exact_explained: false,
            server: String::new(),
            roller: roller::Setup::default(),
            advisor: false,
            hex_length: hex::LengthChoice::Brawl,
            roller_played: false,
            hex_played: false,
            tutorial_seen: false,
            lessons_done: [false; lessons::COUNT],
            theme: Theme::System,
            high_contrast: false,
            accent: Rgb(0xe9, 0xb4, 0x4c),
            die_faces: DieFaces::Pips,
            text_size: 100,
            reduced_motion: false,
            animation_speed: 100,
            full_screen: false,
            window: WindowSize { width: 1180, height: 720, maximized: false },
            language: Language::System,
            music_volume: 50,
            effects_volume: 80,
            muted: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Against {
    Computer,
    Watch,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    pub odds: bool,
    pub hint: bool,
    pub think_again: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DieFaces {
    Pips,
    Numerals,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    System,
    En,
    De,
    Es,
}

/// In logical pixels, as the window was when it was last neither maximized nor full screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    #[serde(deserialize_with = "within::<_, _, { WindowSize::LEAST as u32 }, { WindowSize::MOST as u32 }>")]
    pub width: u16,
    #[serde(deserialize_with = "within::<_, _, { WindowSize::LEAST as u32 }, { WindowSize::MOST as u32 }>")]
    pub height: u16,
    pub maximized: bool,
}

impl WindowSize {
    pub const LEAST: u16 = 480;
    pub const MOST: u16 = 8192;
}

/// Red, green and blue, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rgb(pub u8, pub u8, pub u8);

impl FromStr for Rgb {
    type Err = String;

    /// The `#` may be left out, and `#rgb` is short for `#rrggbb`.
    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.trim().strip_prefix('#').unwrap_or(text.trim());
        let digits: Option<Vec<u8>> = digits.chars().map(|c| Some(c.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self(r * 17, g * 17, b * 17)),
            Some(&[r, r2, g, g2, b, b2]) => Ok(Self(r * 16 + r2, g * 16 + g2, b * 16 + b2)),
            _ => Err(tr!("a colour is six hexadecimal digits, such as #e9b44c")),
        }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Rgb> for String {
    fn from(colour: Rgb) -> Self {
        colour.to_string()
    }
}

/// A record keeps a character that it does not know, but here it is a slip to be named.
fn computer<'de, D: Deserializer<'de>>(input: D) -> Result<Computer, D::Error> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Fields {
        level: Level,
        bluff: Option<u8>,
        character: Option<Character>,
    }
    match Fields::deserialize(input)? {
        Fields { bluff: Some(bluff @ 101..), .. } => {
            Err(D::Error::custom(Mismatch::expected(tr!("{0} to {1}", 0, 100), &bluff.into())))
        }
        Fields { level, bluff, character } => Ok(Computer { level, bluff, character }),
    }
}

fn server<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let typed = String::deserialize(input)?;
    let is_address =
        typed.len() <= LONGEST_ADDRESS && typed.trim().bytes().all(|byte| byte.is_ascii_graphic());
    if is_address {
        Ok(typed.trim().to_owned())
    } else {
        Err(D::Error::custom(tr!("that is no server's address")))
    }
}

fn names<'de, D: Deserializer<'de>>(input: D) -> Result<[String; 2], D::Error> {
    let [first, second] = <[String; 2]>::deserialize(input)?
        .map(|name| accept_name(&name, String::new()).map_err(D::Error::custom));
    Ok([first?, second?])
}
