//! Who sits in a seat, and what may be a name.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;
use unicode_segmentation::UnicodeSegmentation;

use crate::json::same_word;
use crate::seat::Seat;

/// In letters as a reader counts them: `é` is one, however it is encoded.
pub const MAX_NAME_LETTERS: usize = 20;
/// Enough for any real letter or emoji; stops a tower of combining marks.
const MAX_LETTER_CHARS: usize = 10;
const BLANK_BRAILLE: char = '\u{2800}';
/// Every word that a default name has been stored with. Records keep them, so none may be removed.
const DEFAULT_WORDS: [&str; 3] = ["player", "person", "persona"];
/// What a person can be shown as.
pub const FACES: [&str; 12] = [
    "bear", "frog", "panda", "lion", "pig", "penguin", "koala", "dog", "mouse", "monkey", "sheep", "octopus",
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub computer: Option<Computer>,
    /// Whether the coach helped this player during the match.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    /// The id of a person's profile, which outlasts their name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<String>,
    /// Show it by [`Self::known_face`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub face: Option<String>,
    /// Where they sit on the screen, if the seats were rotated to draw the opener.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Seat>,
    /// Theirs for a whole games night.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<u8>,
    /// Whether they began the match on a phone, and so are no profile, whatever their name.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub guest: bool,
}

impl Player {
    pub fn person(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// The name as it is safe to show, whatever a file held.
    pub fn shown_name(&self, seat: Seat) -> String {
        let name = tidy_name(&self.name);
        if name.is_empty() { default_name(seat) } else { shortened(&name) }
    }

    pub fn known_face(&self) -> Option<&'static str> {
        face_called(self.face.as_deref()?)
    }

    /// Equal for two players whose matches count towards one score.
    pub fn likeness(&self, seat: Seat) -> (String, bool, Option<Level>) {
        (name_key(&self.shown_name(seat)), self.guest, self.computer.map(|computer| computer.level))
    }
}

/// Lets the player in seat `opener` open. Everyone keeps their place on the screen.
pub fn rotate(players: &mut [Player], opener: usize) {
    players.iter_mut().zip(Seat::ALL).for_each(|(player, place)| player.place = Some(place));
    players.rotate_left(opener);
}

/// One of [`FACES`], however it is spelled.
pub fn face_called(word: &str) -> Option<&'static str> {
    FACES.into_iter().find(|face| same_word(word, face))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredComputer")]
pub struct Computer {
    pub level: Level,
    /// The bluffing slider, 0 to 100. `None` is the level's own default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bluff: Option<u8>,
    /// Who it is shown as. [`Self::in_character`] says whether it also plays like them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<Character>,
}

impl Computer {
    /// Whose habit it plays with. At another level than their own, a character only lends a face.
    pub fn in_character(self) -> Option<Character> {
        self.character.filter(|character| character.level() == self.level)
    }
}

impl From<Level> for Computer {
    fn from(level: Level) -> Self {
        Self { level, bluff: None, character: None }
    }
}

impl From<Character> for Computer {
    fn from(character: Character) -> Self {
        Self { level: character.level(), bluff: None, character: Some(character) }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredComputer {
    level: Option<Level>,
    bluff: Option<u8>,
    /// One that this version does not know stays in the record as an unknown field.
    character: Value,
}

impl From<StoredComputer> for Computer {
    fn from(StoredComputer { level, bluff, character }: StoredComputer) -> Self {
        let character = character.as_str().and_then(Character::called);
        Self { level: level.or(character.map(Character::level)).unwrap_or_default(), bluff, character }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Character {
    Pip,
    Juniper,
    Barnaby,
    Tilly,
    Marlow,
    Odile,
    Rufus,
    Greta,
    Vesper,
    Corvin,
    Sable,
    Hester,
}

impl Character {
    /// By level, the easiest first.
    pub const ALL: [Self; 12] = [
        Self::Pip,
        Self::Juniper,
        Self::Barnaby,
        Self::Tilly,
        Self::Marlow,
        Self::Odile,
        Self::Rufus,
        Self::Greta,
        Self::Vesper,
        Self::Corvin,
        Self::Sable,
        Self::Hester,
    ];

    /// However it is spelled.
    pub fn called(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|character| same_word(word, character.name()))
    }

    /// The same in every language, because records store it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pip => "Pip",
            Self::Juniper => "Juniper",
            Self::Barnaby => "Barnaby",
            Self::Tilly => "Tilly",
            Self::Marlow => "Marlow",
            Self::Odile => "Odile",
            Self::Rufus => "Rufus",
            Self::Greta => "Greta",
            Self::Vesper => "Vesper",
            Self::Corvin => "Corvin",
            Self::Sable => "Sable",
            Self::Hester => "Hester",
        }
    }

    pub fn level(self) -> Level {
        match self {
            Self::Pip | Self::Juniper | Self::Barnaby | Self::Tilly => Level::Easy,
            Self::Marlow | Self::Odile | Self::Rufus | Self::Greta => Level::Normal,
            Self::Vesper | Self::Corvin | Self::Sable => Level::Hard,
            Self::Hester => Level::Adaptive,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
    /// Learns the person whom it plays. A game that has no such opponent plays it as Hard.
    Adaptive,
}

impl Level {
    /// The levels that every game has.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn title(self) -> String {
        match self {
            Self::Easy => tr!("Easy"),
            Self::Normal => tr!("Normal"),
            Self::Hard => tr!("Hard"),
            Self::Adaptive => tr!("Adaptive"),
        }
    }
}

pub fn default_name(seat: Seat) -> String {
    tr!("Player {0}", seat.index() + 1)
}

/// A second Ana becomes "Ana 2".
pub fn distinct_name(name: String, taken: &[&str]) -> String {
    let stem: String = name.graphemes(true).take(MAX_NAME_LETTERS - 3).collect();
    let numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
    let is_free = |name: &String| taken.iter().all(|other| !look_alike(other, name));
    std::iter::once(name).chain(numbered).find(is_free).unwrap_or_default()
}

/// A tidy name, cut to the length that a player could have typed.
pub fn shortened(name: &str) -> String {
    match name.grapheme_indices(true).nth(MAX_NAME_LETTERS) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

/// Drops what is not text (escape codes, direction overrides) and folds white space.
pub fn tidy_name(typed: &str) -> String {
    let is_invisible = |c: char| matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{3164}' | '\u{feff}');
    let text: String =
        typed.chars().filter(|&c| c.is_whitespace() || !(c.is_control() || is_invisible(c))).collect();
    let folded = text.split_whitespace().collect::<Vec<_>>().join(" ");
    folded.graphemes(true).flat_map(|letter| letter.chars().take(MAX_LETTER_CHARS)).collect()
}

/// The name to play under, or why `typed` cannot be one. A blank one becomes `fallback`.
pub fn accept_name(typed: &str, fallback: String) -> Result<String, String> {
    let name = tidy_name(typed);
    match name.graphemes(true).count() {
        0 => Ok(fallback),
        1..=MAX_NAME_LETTERS => Ok(name),
        letters => {
            Err(tr!("A name can have {0} letters at most. This one has {1}.", MAX_NAME_LETTERS, letters))
        }
    }
}

/// The seat whose default name this is, in any language.
fn default_of(name: &str) -> Option<Seat> {
    let (word, number) = name.split_once(' ')?;
    DEFAULT_WORDS.iter().find(|known| known.eq_ignore_ascii_case(word))?;
    Seat::ALL.into_iter().find(|seat| number == (seat.index() + 1).to_string())
}

/// Equal for all names of one person: letter case does not count, nor how an accent is encoded,
/// nor a default name's language.
pub fn name_key(name: &str) -> String {
    default_of(name).map_or_else(|| folded(name), |seat| format!("player {}", seat.index() + 1))
}

fn folded(text: &str) -> String {
    text.to_lowercase().nfc().collect()
}

pub fn same_name(a: &str, b: &str) -> bool {
    name_key(a) == name_key(b)
}

/// Whether a reader could take one for the other, as a Latin Ana for a Cyrillic one, or Bill for BiII.
pub fn look_alike(a: &str, b: &str) -> bool {
    let shape = |name: &str| {
        let letters: String =
            skeleton(&name.nfkc().collect::<String>()).filter(|&c| c != BLANK_BRAILLE).collect();
        tidy_name(&letters).to_lowercase()
    };
    same_name(a, b) || shape(a) == shape(b) || shape(&a.to_lowercase()) == shape(&b.to_lowercase())
}

/// A default name in the current language, and any other as it is.
pub fn local_name(name: &str) -> String {
    default_of(name).map_or_else(|| name.to_owned(), default_name)
}

/// Whether a search for `typed` finds `name`. A default name is found in every language.
pub fn name_contains(name: &str, typed: &str) -> bool {
    let wanted = folded(typed.trim());
    match default_of(name) {
        Some(seat) => {
            DEFAULT_WORDS.iter().any(|word| format!("{word} {}", seat.index() + 1).contains(&wanted))
        }
        None => folded(name).contains(&wanted),
    }
}

#[cfg(test)]
mod tests {
    use text::Locale;

    use super::*;

    #[test]
    fn a_default_name_is_one_person_in_every_language() {
        let released = ["Player 1", "Person 1", "Persona 1"];
        for locale in [Locale::German, Locale::Spanish, Locale::English] {
            locale.select();
            let today = default_name(Seat::FIRST);
            for stored in released {
                assert!(same_name(stored, &today) && name_contains(stored, &today), "{stored}, {today}");
                assert_eq!(local_name(stored), today);
            }
        }
        for other in ["Person 2", "Person 01", "Person 10", "Personal 1"] {
            assert!(!same_name(other, "Player 1") && !name_contains(other, "player 1"), "{other}");
        }
        assert!(name_contains("Person 2", " PLAY") && name_contains("Zoë", "OË"));
    }

    #[test]
    fn names_that_a_reader_could_confuse_look_alike_and_others_do_not() {
        assert!(same_name("Zoë", "ZOE\u{308}") && name_contains("Zoe\u{308}", "oë"));
        for (a, b) in [
            ("Zoë", "Zoe\u{308}"),
            ("Ana", "\u{410}na"),
            ("ANA", "\u{430}na"),
            ("Bill", "BiII"),
            ("Bo", "Ｂｏ"),
            ("Bo", "B\u{200d}o\u{ad}"),
            ("Bo", "Bo \u{2800}"),
        ] {
            assert!(look_alike(a, b), "{a}, {b}");
        }
        for (a, b) in [("Zoë", "Zoe"), ("Ana", "Anna"), ("Ana", "Ana 2"), ("李", "季")] {
            assert!(!look_alike(a, b), "{a}, {b}");
        }
    }

    #[test]
    fn names_are_tidied_and_otherwise_kept() {
        for (typed, name) in [
            ("", "Default"),
            (" \t\u{200b} ", "Default"),
            ("  Zoë \n Ann ", "Zoë Ann"),
            ("\u{1b}[31mRed\u{202e}", "[31mRed"),
            ("Дарья 李", "Дарья 李"),
            ("=1+1", "=1+1"),
        ] {
            assert_eq!(accept_name(typed, "Default".into()).unwrap(), name);
        }
    }

    #[test]
    fn length_is_counted_in_letters() {
        assert!(accept_name(&"e\u{301}".repeat(20), String::new()).is_ok());
        assert!(accept_name(&"x".repeat(21), String::new()).unwrap_err().contains("has 21"));
    }

    #[test]
    fn a_stored_name_is_cut_for_showing() {
        let shown = Player::person(&"x".repeat(999)).shown_name(Seat::FIRST);
        assert_eq!(shown, format!("{}…", "x".repeat(20)));
        assert_eq!(Player::person(" ").shown_name(Seat::ALL[1]), "Player 2");
    }
}
