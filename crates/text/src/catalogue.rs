//! The translations, from the same files that Slint bundles for the screens.

use std::cell::Cell;
use std::sync::OnceLock;

use icu_locale_core::{LanguageIdentifier, langid};
use polib::catalog::Catalog;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
    German,
    Spanish,
}

thread_local! {
    static CURRENT: Cell<Locale> = const { Cell::new(Locale::English) };
}

impl Locale {
    pub const ALL: [Self; 3] = [Self::English, Self::German, Self::Spanish];

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Holds for this thread alone.
    pub fn select(self) {
        CURRENT.set(self);
    }

    /// What `word` gives in this language, whichever is current.
    pub fn speak<T>(self, word: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let words = word();
        before.select();
        words
    }

    /// From a tag such as `de-AT`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|locale| locale.code() == language)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::Spanish => "es",
        }
    }

    pub(crate) fn language(self) -> LanguageIdentifier {
        match self {
            Self::English => langid!("en"),
            Self::German => langid!("de"),
            Self::Spanish => langid!("es"),
        }
    }

    /// Read on first use, and kept.
    pub(crate) fn catalogue(self) -> &'static Catalogue {
        static KEPT: [OnceLock<Catalogue>; Locale::ALL.len()] = [const { OnceLock::new() }; _];
        KEPT[self as usize].get_or_init(|| Catalogue::read(self))
    }
}

/// What a catalogue knows a text by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Text<'a> {
    pub context: Option<&'a str>,
    pub english: &'a str,
    pub plural: Option<&'a str>,
}

/// One language's translations. English has none.
pub struct Catalogue(Option<Catalog>);

impl Catalogue {
    pub fn read(locale: Locale) -> Self {
        let po: &[u8] = match locale {
            Locale::English => return Self(None),
            Locale::German => include_bytes!("../../../assets/translations/de/LC_MESSAGES/dice-duel.po"),
            Locale::Spanish => include_bytes!("../../../assets/translations/es/LC_MESSAGES/dice-duel.po"),
        };
        Self(Some(polib::po_file::parse_from_reader(po).expect("the tests parse each catalogue")))
    }

    /// The singular, and the plural if the text has one. They are English where nothing else is known.
    pub fn forms<'a>(&'a self, Text { context, english, plural }: Text<'a>) -> Vec<&'a str> {
        let found = self.0.as_ref().and_then(|catalogue| catalogue.find_message(context, english, plural));
        match found.filter(|message| message.is_translated()).map(|it| (it.msgstr(), it.msgstr_plural())) {
            Some((Ok(only), _)) => vec![only],
            Some((_, Ok(forms))) if forms.len() == 2 => vec![&forms[0], &forms[1]],
            _ => [english].into_iter().chain(plural).collect(),
        }
    }
}
