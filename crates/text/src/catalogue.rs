//! The translations, from the same files that Slint bundles for the screens.

use std::cell::Cell;
use std::ops::Range;
use std::sync::OnceLock;

use icu_locale_core::{LanguageIdentifier, langid};
use polib::message::MessageView;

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
#[derive(Default)]
pub struct Catalogue {
    /// All the words, end to end. The parser's own catalogue takes several times the room.
    words: String,
    /// In the order of their texts.
    entries: Vec<Entry>,
}

/// The context, the English singular and plural, and the translated ones. Any may be empty.
struct Entry([Range<u32>; 5]);

impl Catalogue {
    pub fn read(locale: Locale) -> Self {
        let po: &[u8] = match locale {
            Locale::English => return Self::default(),
            Locale::German => include_bytes!("../../../assets/translations/de/LC_MESSAGES/dice-duel.po"),
            Locale::Spanish => include_bytes!("../../../assets/translations/es/LC_MESSAGES/dice-duel.po"),
        };
        let parsed = polib::po_file::parse_from_reader(po).expect("the tests parse each catalogue");
        let mut messages = Vec::from_iter(parsed.messages().filter_map(parts));
        messages.sort_unstable();
        let mut words = String::with_capacity(messages.iter().flatten().map(|part| part.len()).sum());
        let mut keep = |part| {
            let start = words.len() as u32;
            words.push_str(part);
            start..words.len() as u32
        };
        let entries = messages.into_iter().map(|parts| Entry(parts.map(&mut keep))).collect();
        Self { words, entries }
    }

    /// The singular, and the plural if the text has one. They are English where nothing else is known.
    pub fn forms<'a>(&'a self, Text { context, english, plural }: Text<'a>) -> Vec<&'a str> {
        let read =
            |entry: &Entry| entry.0.each_ref().map(|it| &self.words[it.start as usize..it.end as usize]);
        let wanted = [context.unwrap_or_default(), english, plural.unwrap_or_default()];
        let found = self.entries.binary_search_by(|entry| read(entry)[..3].cmp(&wanted));
        match found.map(|place| read(&self.entries[place])) {
            Ok([.., one, many]) => [one].into_iter().chain(plural.and(Some(many))).collect(),
            Err(_) => [english].into_iter().chain(plural).collect(),
        }
    }
}

/// `None` unless the message has all its forms.
fn parts(message: &dyn MessageView) -> Option<[&str; 5]> {
    let [one, many] = match (message.msgstr(), message.msgstr_plural().map(Vec::as_slice)) {
        _ if !message.is_translated() => return None,
        (Ok(only), _) => [only, ""],
        (_, Ok([one, many])) => [one.as_str(), many],
        _ => return None,
    };
    let [context, plural] = [message.msgctxt(), message.msgid_plural().ok()].map(Option::unwrap_or_default);
    Some([context, message.msgid(), plural, one, many])
}
